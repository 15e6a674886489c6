import SwiftUI

/// A row that counts travellers of one kind.
///
/// Each button dims at its end of the range, so the count is always one that can be booked.
///
/// storyshelf:tags form
public struct GuestStepper: View {
  let title: String
  let detail: String
  @Binding var count: Int
  let range: ClosedRange<Int>

  /// Creates a stepper.
  ///
  /// - Parameters:
  ///   - title: Who is counted, in the plural.
  ///   - detail: Who qualifies.
  ///   - count: How many are travelling.
  ///   - range: The counts that can be booked.
  public init(_ title: String, detail: String, count: Binding<Int>, in range: ClosedRange<Int> = 0...8) {
    self.title = title
    self.detail = detail
    self._count = count
    self.range = range
  }

  public var body: some View {
    HStack(spacing: Spacing.medium) {
      VStack(alignment: .leading) {
        Text(title).font(.headline)
        Text(detail).font(.subheadline).foregroundStyle(.secondary)
      }
      Spacer()
      step(by: -1, symbol: "minus")
      Text("\(count)").font(.headline).monospacedDigit()
      step(by: 1, symbol: "plus")
    }
  }

  private func step(by amount: Int, symbol: String) -> some View {
    Button(amount < 0 ? "Fewer" : "More", systemImage: symbol) { count += amount }
      .labelStyle(.iconOnly)
      .buttonStyle(.bordered)
      .buttonBorderShape(.circle)
      .tint(.brand)
      .disabled(!range.contains(count + amount))
  }
}

#Preview("Two adults", traits: .sizeThatFitsLayout) {
  GuestStepper("Adults", detail: "Ages 13 and up", count: .constant(2), in: 1...8)
    .padding()
}

#Preview("At the minimum", traits: .sizeThatFitsLayout) {
  GuestStepper("Children", detail: "Ages 2 to 12", count: .constant(0))
    .padding()
}
