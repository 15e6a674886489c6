import SwiftUI

/// A message about the trip that stays in view until it no longer applies.
///
/// Say what happened in the title, and what it means for the traveller in the message.
///
/// - Note: Show one banner at a time. For a single word of status, use a ``Badge``.
public struct Banner: View {
  let title: String
  let message: String
  let tone: Tone

  /// Creates a banner.
  ///
  /// - Parameters:
  ///   - title: What happened.
  ///   - message: What follows from it, in one sentence.
  ///   - tone: Picks the colour and the symbol.
  public init(_ title: String, message: String, tone: Tone = .info) {
    self.title = title
    self.message = message
    self.tone = tone
  }

  public var body: some View {
    HStack(alignment: .top, spacing: Spacing.medium) {
      Image(systemName: tone.symbol).font(.title3).foregroundStyle(tone.color)
      VStack(alignment: .leading, spacing: 2) {
        Text(title).font(.headline)
        Text(message).font(.subheadline).foregroundStyle(.secondary)
      }
      Spacer(minLength: 0)
    }
    .padding(Spacing.large)
    .background(tone.color.opacity(0.14), in: .rect(cornerRadius: Radius.control))
  }
}

#Preview("Booking confirmed", traits: .sizeThatFitsLayout) {
  Banner("You are going to Lisbon", message: "Your tickets are in the Trips tab.", tone: .positive)
    .padding()
}

#Preview("Flight delayed", traits: .sizeThatFitsLayout) {
  Banner("Delayed by 25 minutes", message: "Boarding now starts at 09:35.", tone: .caution)
    .padding()
}

/// An error always says how to recover.
#Preview("Payment failed", traits: .sizeThatFitsLayout) {
  Banner("Payment declined", message: "Try another card to keep your seats.", tone: .critical)
    .padding()
}
