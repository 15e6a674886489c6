import MeridianKit
import SwiftUI

/// What a traveller needs at the gate, on one card.
struct BoardingPass: View {
  /// Whether the flight keeps to its schedule.
  enum Status {
    /// Boarding starts as printed.
    case onTime
    /// Boarding starts later than printed.
    case delayed
  }

  /// The code of the airport of departure.
  let origin: String
  /// The code of the airport of arrival.
  let destination: String
  /// When boarding starts, in the airport's time.
  let boarding: String
  /// Picks the badge in the corner.
  var status: Status = .onTime

  var body: some View {
    VStack(spacing: Spacing.large) {
      HStack {
        Text("Flight MR 204").font(.subheadline).foregroundStyle(.secondary)
        Spacer()
        status == .onTime ? Badge("On time", tone: .positive) : Badge("Delayed", tone: .caution)
      }
      HStack {
        Text(origin).font(.largeTitle.bold())
        Spacer()
        Image(systemName: "airplane").font(.title3).foregroundStyle(Color.brand)
        Spacer()
        Text(destination).font(.largeTitle.bold())
      }
      Hairline()
      HStack {
        field("Boarding", boarding)
        Spacer()
        field("Gate", "B12")
        Spacer()
        field("Seat", "14A")
      }
    }
    .card()
  }

  private func field(_ title: String, _ value: String) -> some View {
    VStack(alignment: .leading) {
      Text(title).font(.footnote).foregroundStyle(.secondary)
      Text(value).font(.title3.bold())
    }
  }
}

struct BoardingPass_Previews: PreviewProvider {
  static var previews: some View {
    Group {
      BoardingPass(origin: "CPH", destination: "LIS", boarding: "09:10")
        .padding()
        .previewDisplayName("On time")
      BoardingPass(origin: "CPH", destination: "LIS", boarding: "09:35", status: .delayed)
        .padding()
        .previewDisplayName("Running late")
    }
    .previewLayout(.sizeThatFits)
  }
}
