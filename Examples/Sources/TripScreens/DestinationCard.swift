import MeridianKit
import SwiftUI

/// A place to go, with its picture and lowest fare.
struct DestinationCard: View {
  /// The city or region.
  let name: String
  /// The country and the length of the flight.
  let detail: String
  /// The lowest return fare, formatted for the traveller's currency.
  let fare: String
  /// The illustration at the top.
  var mood: Landscape.Mood = .sunset
  /// A reason to look, shown on the picture.
  var highlight: String? = nil

  var body: some View {
    VStack(spacing: 0) {
      Landscape(mood)
        .frame(height: 150)
        .overlay(alignment: .topLeading) {
          if let highlight { Badge(highlight, isProminent: true).padding(Spacing.medium) }
        }
      HStack {
        VStack(alignment: .leading) {
          Text(name).font(.headline)
          Text(detail).font(.subheadline).foregroundStyle(.secondary)
        }
        Spacer()
        Text(fare).font(.title3.bold()).foregroundStyle(Color.brand)
      }
      .padding(Spacing.large)
    }
    .card(padding: 0)
  }
}

#Preview("Featured", traits: .sizeThatFitsLayout) {
  DestinationCard(name: "Lisbon", detail: "Portugal, 3 h 40 min", fare: "€129", highlight: "Top pick")
    .padding()
}

#Preview("Mountains", traits: .sizeThatFitsLayout) {
  DestinationCard(name: "Innsbruck", detail: "Austria, 1 h 50 min", fare: "€94", mood: .alpine)
    .padding()
}
