import Catalog
import PlainText

/// The parameters of a query, in their order and with those that are repeated.
package typealias QueryPairs = [(name: String, value: String)]

// An address holds a state's events in their order, as in `tap=Name&set=Ann&tap=Save&scroll=300`.
extension Sketch.Event {
  static let parameterNames = ["tap", "set", "scroll"]
  /// An open page adds where each control last stood, as in `places=0/3/417,,2/3/9051`, with one entry for each event.
  static let placesName = "places"

  static func all(in query: QueryPairs) throws(ListQuery.Invalid) -> [Self] {
    let written = query.filter { parameterNames.contains($0.name) }
    guard written.count <= most else { throw .init(message: "A sketch takes at most \(most) events.") }
    let places =
      query.first { $0.name == placesName }?.value.split(separator: ",", omittingEmptySubsequences: false) ?? []
    var events: [Self] = []
    for (index, (name, value)) in written.enumerated() {
      switch name {
      case "tap": events.append(.tap(value, place: places.dropFirst(index).first.flatMap(Sketch.Target.Place.init)))
      case "set": events.append(.set(value))
      default: events.append(try scroll(value))
      }
    }
    return events
  }

  var parameter: (name: String, value: String) {
    switch self {
    case .tap(let name, _): ("tap", name)
    case .set(let value): ("set", value)
    case .scroll(let offset, let scroller): ("scroll", String(Int(offset)) + (scroller == 1 ? "" : "#\(scroller)"))
    }
  }

  private static func scroll(_ value: String) throws(ListQuery.Invalid) -> Self {
    guard let match = value.wholeMatch(of: /([0-9]{1,7})(?:#([1-9][0-9]?))?/), let offset = Double(match.1) else {
      throw .init(message: "scroll must be a whole number of points, such as 300, or 300#2 for the second scroll view.")
    }
    return .scroll(to: offset, scroller: match.2.flatMap { Int($0) } ?? 1)
  }
}

extension Sketch.Target.Place {
  fileprivate init?(_ written: Substring) {
    let numbers = written.split(separator: "/").compactMap { Int($0) }
    guard numbers.count >= 2 else { return nil }
    self.init(position: numbers[0], count: numbers[1], neighbours: Array(numbers.dropFirst(2)))
  }

  var written: String { ([position, count] + neighbours).map(String.init).joined(separator: "/") }
}
