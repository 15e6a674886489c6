import MeridianKit
import SwiftUI

/// The last step before paying: who is going, and what it costs.
public struct BookingScreen: View {
  let farePerGuest: Int
  @State private var adults = 2
  @State private var children = 0

  /// Creates the screen.
  ///
  /// - Parameter farePerGuest: The return fare, in whole euros.
  public init(farePerGuest: Int) {
    self.farePerGuest = farePerGuest
  }

  public var body: some View {
    VStack(alignment: .leading, spacing: Spacing.large) {
      Text("Your trip").font(.largeTitle.bold())
      DestinationCard(name: "Madeira", detail: "Portugal, 4 h 50 min", fare: "€\(farePerGuest)", mood: .forest)
      VStack(spacing: Spacing.medium) {
        GuestStepper("Adults", detail: "Ages 13 and up", count: $adults, in: 1...8)
        Hairline()
        GuestStepper("Children", detail: "Ages 2 to 12", count: $children)
      }
      .card(.flat)
      Banner("Free cancellation", message: "Change your mind until 10 May.", tone: .positive)
      Spacer()
      Button("Pay €\(farePerGuest * (adults + children))") {}
        .buttonStyle(.primary)
    }
    .padding()
    .background(Color(.systemGroupedBackground))
  }
}

#Preview("Ready to pay") {
  BookingScreen(farePerGuest: 168)
}
