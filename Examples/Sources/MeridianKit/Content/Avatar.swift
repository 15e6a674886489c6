import SwiftUI

/// A traveller's initials in a coloured circle.
public struct Avatar: View {
  /// The diameter, in points.
  public enum Size: CGFloat {
    /// In a line of text.
    case small = 32
    /// In rows and bars.
    case medium = 44
    /// At the top of a profile.
    case large = 64
  }

  let initials: String
  let size: Size
  let tint: Color

  /// Creates an avatar.
  ///
  /// - Parameters:
  ///   - initials: One or two letters.
  ///   - size: How large the circle is. It does not follow Dynamic Type.
  ///   - tint: The colour of the circle.
  public init(_ initials: String, size: Size = .medium, tint: Color = .brand) {
    self.initials = initials
    self.size = size
    self.tint = tint
  }

  public var body: some View {
    Text(initials)
      .font(.system(size: size.rawValue * 0.38, weight: .semibold))
      .foregroundStyle(.white)
      .frame(width: size.rawValue, height: size.rawValue)
      .background(tint.gradient, in: .circle)
  }
}

#Preview("Three sizes", traits: .sizeThatFitsLayout) {
  HStack(spacing: Spacing.large) {
    Avatar("AB", size: .small, tint: .orange)
    Avatar("CD", tint: .pink)
    Avatar("EF", size: .large)
  }
  .padding()
}
