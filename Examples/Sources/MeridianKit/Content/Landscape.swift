import SwiftUI

/// An illustration for a destination that has no photograph.
///
/// It fills the space it is given, and looks the same in light and dark appearance.
public struct Landscape: View {
  /// The light that the scene is drawn in.
  public enum Mood {
    /// Peach and plum, for coasts and cities.
    case sunset
    /// Ice blue, for mountains.
    case alpine
    /// Mint and pine, for islands and forests.
    case forest
  }

  /// The light that the scene is drawn in.
  let mood: Mood

  public init(_ mood: Mood = .sunset) {
    self.mood = mood
  }

  public var body: some View {
    Canvas { context, size in
      let sun = CGRect(x: size.width * 0.7 - 22, y: size.height * 0.34 - 22, width: 44, height: 44)
      context.fill(Path(ellipseIn: sun), with: .color(.white.opacity(0.85)))
      for (heights, color) in zip(Self.ridges, colors.dropFirst()) {
        let peaks = heights.enumerated().map { CGPoint(x: size.width * Double($0) / 6, y: size.height * $1) }
        let base = [CGPoint(x: size.width, y: size.height), CGPoint(x: 0, y: size.height)]
        context.fill(Path { $0.addLines(peaks + base) }, with: .color(color))
      }
    }
    .background(colors[0])
    .accessibilityHidden(true)
  }

  private static let ridges: [[Double]] = [
    [0.62, 0.42, 0.3, 0.52, 0.62, 0.46, 0.58],
    [0.56, 0.7, 0.6, 0.74, 0.58, 0.7, 0.64],
    [0.86, 0.78, 0.88, 0.8, 0.9, 0.82, 0.74],
  ]

  /// The sky, then the ridges from far to near.
  private var colors: [Color] {
    let values: [Int] =
      switch mood {
      case .sunset: [0xFFC9A3, 0xF58A7E, 0xB9548A, 0x5B3480]
      case .alpine: [0xC5E4FB, 0x8AB8EE, 0x5580D6, 0x2C448F]
      case .forest: [0xD3F2DC, 0x86D1B0, 0x3A9F8A, 0x1B6060]
      }
    return values.map {
      Color(red: Double($0 >> 16) / 255, green: Double($0 >> 8 & 0xFF) / 255, blue: Double($0 & 0xFF) / 255)
    }
  }
}

#Preview("Moods", traits: .sizeThatFitsLayout) {
  HStack(spacing: Spacing.small) {
    Landscape(.sunset)
    Landscape(.alpine)
    Landscape(.forest)
  }
  .frame(height: 140)
  .padding()
}
