import Catalog
import DisplayList
import PlainText
import ViewLayout

/// The controls and scroll views of one layout, under the names by which events find them.
struct Screenful {
  struct Control {
    let touchable: Touchable
    let title: String
    /// The title, and a number after it for each but the first control of that title.
    let name: String
    let identity: String
    let place: Sketch.Target.Place
    fileprivate let reachable: Reachable
  }

  /// The title of a row that is one long text is cut to this many characters.
  private static let longestTitle = 60
  /// An error names no more controls than this.
  private static let mostNamed = 20

  let controls: [Control]
  let scrollers: [(position: ScrollPosition, frame: Rect)]

  init(_ root: Placed) {
    let all = root.reachables
    scrollers = all.compactMap { reachable in
      guard let position = reachable.responder as? ScrollPosition, position.limit > 0 else { return nil }
      return reachable.frame.map { (position, $0) }
    }
    let touchables = Self.withoutDoubles(all.compactMap { each in (each.responder as? Touchable).map { ($0, each) } })
    let titles = touchables.map(Self.title)
    let names = Self.numbered(titles)
    let entriesByLine = Dictionary(grouping: touchables.filter { $0.0.set != nil }) { $0.0.location?.description }
    controls = touchables.enumerated().map { position, pair in
      let line = pair.0.set == nil ? nil : pair.0.location?.description
      return Control(
        touchable: pair.0, title: titles[position], name: names[position],
        identity: (entriesByLine[line]?.count == 1 ? line : nil) ?? names[position],
        place: Sketch.Target.Place(position, among: names), reachable: pair.1)
    }
  }

  /// Each title but the first of its kind gets a number. One that is another control's title is passed over.
  private static func numbered(_ titles: [String]) -> [String] {
    let taken = Set(titles)
    var counts: [String: Int] = [:]
    return titles.map { title in
      var number = counts[title, default: 0] + 1
      while number > 1, taken.contains("\(title)#\(number)") { number += 1 }
      counts[title] = number
      return number == 1 ? title : "\(title)#\(number)"
    }
  }

  /// Finds a control by its name, or else by any text inside it.
  func control(named name: String) -> Control? {
    controls.first { $0.name == name }
      ?? controls.first { control in
        let reachable = control.reachable
        return reachable.texts.contains(name) || reachable.label == name || reachable.imageName == name
      }
  }

  func control(at place: Sketch.Target.Place) -> Control? {
    place.holds(among: controls.map(\.name)) ? controls[place.position] : nil
  }

  /// A clause that says which controls there are.
  var listing: String {
    guard !controls.isEmpty else { return "the screen has no controls" }
    let names = controls.prefix(Self.mostNamed).map { "“\($0.name)”" }.joined(separator: ", ")
    return "the screen has " + names + (controls.count > Self.mostNamed ? " and more" : "")
  }

  /// The scroll views come first, since their content lies on them.
  var targets: [Sketch.Target] {
    let scrolling = scrollers.enumerated().map { index, scroller in
      let position = scroller.position
      let kind = Sketch.Target.Kind.scroller(
        isVertical: position.axis == .vertical, offset: position.offset, limit: position.limit)
      return Sketch.Target(
        name: String(index + 1), identity: String(index + 1), title: "Scroll view", kind: kind,
        frame: .init(scroller.frame),
        place: .init(position: index, count: scrollers.count))
    }
    return scrolling
      + controls.compactMap { control in
        control.reachable.frame.map {
          Sketch.Target(
            name: control.name, identity: control.identity, title: control.title, kind: control.touchable.kind,
            frame: .init($0),
            place: control.place)
        }
      }
  }

  private static func title(of touchable: Touchable, _ reachable: Reachable) -> String {
    let words = reachable.label ?? touchable.name ?? reachable.texts.first ?? reachable.imageName ?? ""
    return String(words.split(whereSeparator: \.isWhitespace).joined(separator: " ").prefix(longestTitle)).nonEmpty
      ?? touchable.kind.plainName
  }

  /// A style may put a button of its own inside the one that it styles. The inner one gets the touch.
  private static func withoutDoubles(_ all: [(Touchable, Reachable)]) -> [(Touchable, Reachable)] {
    all.indices.filter { index in
      guard index + 1 < all.count, let frame = all[index].1.frame else { return true }
      return all[index + 1].1.frame != frame || all[index + 1].1.texts != all[index].1.texts
    }.map { all[$0] }
  }
}

extension Sketch.Target.Kind {
  /// What a control is called that has no words of its own.
  fileprivate var plainName: String {
    switch self {
    case .toggle: "Switch"
    case .option: "Option"
    default: "Button"
    }
  }
}

extension Sketch.View.Frame {
  package init(_ rect: Rect) { self.init(x: rect.minX, y: rect.minY, width: rect.width, height: rect.height) }
}
