import SwiftUI

/// How far along a goal is, as a ring around a percentage.
///
/// storyshelf:status beta
public struct ProgressRing: View {
  let value: Double
  let tone: Tone
  let diameter: CGFloat

  /// Creates a ring.
  ///
  /// - Parameters:
  ///   - value: The share that is done, from 0 to 1.
  ///   - tone: The colour of the ring.
  ///   - diameter: The width and height, in points.
  public init(value: Double, tone: Tone = .info, diameter: CGFloat = 80) {
    self.value = value
    self.tone = tone
    self.diameter = diameter
  }

  public var body: some View {
    ZStack {
      Circle().stroke(tone.color.opacity(0.14), lineWidth: 8)
      Circle()
        .trim(from: 0, to: value)
        .stroke(tone.color, style: StrokeStyle(lineWidth: 8, lineCap: .round))
        .rotationEffect(.degrees(-90))
      Text(value, format: .percent).font(.headline)
    }
    .padding(Spacing.tight)
    .frame(width: diameter, height: diameter)
  }
}

#Preview("Start to finish", traits: .sizeThatFitsLayout) {
  HStack(spacing: Spacing.large) {
    ProgressRing(value: 0.25, tone: .caution)
    ProgressRing(value: 0.7)
    ProgressRing(value: 1, tone: .positive)
  }
  .padding()
}
