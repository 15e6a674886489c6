import Catalog

extension Sketch {
  /// A picture is cut only if it is at least this high, in points, and only to a band of at most this share of it.
  private static let lowestScreen = 500.0
  private static let largestShare = 0.6
  private static let margin = 48.0

  /// The stretch from top to bottom that holds all the content of a mostly empty screen. A tile shows only that, since
  /// the whole screen would look blank there.
  var filledBand: ClosedRange<Double>? {
    guard height >= Self.lowestScreen else { return nil }
    let frames = allViews.filter(isContent).map(\.frame)
    guard let top = frames.map(\.y).min(), let bottom = frames.map({ $0.y + $0.height }).max() else { return nil }
    let start = max(0, top - Self.margin)
    let end = min(height, bottom + Self.margin)
    return start < end && end - start <= Self.largestShare * height ? start...end : nil
  }

  /// A colour that fills the screen is only its background.
  private func isContent(_ view: View) -> Bool {
    guard view.children.isEmpty else { return view.text != nil }
    let fillsScreen = view.frame.height >= Self.largestShare * height
    return view.type != "Spacer" && !(fillsScreen && view.colour != nil)
  }
}
