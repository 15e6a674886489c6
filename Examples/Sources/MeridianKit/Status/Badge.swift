import SwiftUI

/// A word or two of status beside the thing it describes.
///
/// A badge cannot be tapped. For a message that needs a sentence, use a ``Banner``.
public struct Badge: View {
  let text: String
  let tone: Tone
  let isProminent: Bool

  /// Creates a badge.
  ///
  /// - Parameters:
  ///   - text: The status. It must make sense without its colour.
  ///   - tone: What the status means.
  ///   - isProminent: Fills the badge, so that it stands out on a picture.
  public init(_ text: String, tone: Tone = .info, isProminent: Bool = false) {
    self.text = text
    self.tone = tone
    self.isProminent = isProminent
  }

  public var body: some View {
    Text(text)
      .font(.footnote.weight(.semibold))
      .foregroundStyle(isProminent ? Color.surface : tone.color)
      .padding(.horizontal, 10)
      .padding(.vertical, Spacing.tight)
      .background(tone.color.opacity(isProminent ? 1 : 0.14), in: .capsule)
  }
}

#Preview("Every tone", traits: .sizeThatFitsLayout) {
  HStack(spacing: Spacing.small) {
    Badge("New")
    Badge("On time", tone: .positive)
    Badge("Delayed", tone: .caution)
    Badge("Cancelled", tone: .critical)
  }
  .padding()
}

#Preview("Prominent", traits: .sizeThatFitsLayout) {
  HStack(spacing: Spacing.small) {
    Badge("Top pick", isProminent: true)
    Badge("2 seats left", tone: .critical, isProminent: true)
  }
  .padding()
}
