import MeridianKit
import SwiftUI

/// The first screen of the app: search, filters and places to go.
public struct ExploreScreen: View {
  @State private var query = ""
  @State private var wantsCoast = false
  @State private var wantsPeaks = false
  @State private var wantsDirect = true

  public init() {}

  public var body: some View {
    ScrollView {
      VStack(alignment: .leading, spacing: Spacing.large) {
        HStack {
          Text("Explore").font(.largeTitle.bold())
          Spacer()
          Avatar("AB")
        }
        SearchField(text: $query)
        HStack(spacing: Spacing.small) {
          FilterChip("Direct", systemImage: "airplane", isOn: $wantsDirect)
          FilterChip("Coast", systemImage: "sun.max.fill", isOn: $wantsCoast)
          FilterChip("Peaks", systemImage: "mountain.2.fill", isOn: $wantsPeaks)
        }
        DestinationCard(name: "Lisbon", detail: "Portugal, 3 h 40 min", fare: "€129", highlight: "Top pick")
        DestinationCard(name: "Innsbruck", detail: "Austria, 1 h 50 min", fare: "€94", mood: .alpine)
      }
      .padding()
    }
    .background(Color(.systemGroupedBackground))
  }
}

#Preview("Browsing") {
  ExploreScreen()
}
