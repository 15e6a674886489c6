import Catalog
import DisplayList
import SwiftUIBindings
import ViewLayout

extension DesignFlaws {
  /// This is what WCAG asks of large text. Its 4.5 for small text would fail the system's own blue and secondary label.
  private static let leastContrast = 3.0
  private static let smallestTarget = 44.0
  /// A control this wide is a row, which takes its height from the list that the app puts it in.
  private static let narrowestRow = 300.0
  /// The system's own blue has this much on its own grey button, and so what comes as near is let through.
  private static let slack = 0.1
  /// Text with less contrast than this cannot be made out at all.
  private static let invisibleContrast = 1.2
  /// The system sizes and colours these, and what is inside them.
  private static let systemViews: Set = [
    "NavigationBar", "TabBar", "UINavigationBar", "UITabBar", "UIToolbar", "UISearchBar", "UISegmentedControl",
    "UIStepper", "UIDatePicker", "UITextField", "TextField", "SecureField", "Picker", "DatePicker", "Stepper", "Chart",
  ]
  private static let scrollViews = ["ScrollView", "List", "Form", "TabView", "CollectionView", "TableView", "TextView"]
  /// These are faint by design.
  private static let faintColours = Set(
    ["tertiaryLabel", "quaternaryLabel"].compactMap(AdaptiveColour.init(system:)).flatMap { [$0.light, $0.dark] })

  init(of drawing: Drawing, screenWidth: Double) {
    self.init()
    let log = PaintLog(drawing)
    let runs = log.letters.filter { $0.context.text != nil && Self.place(of: $0.context) != nil && log.isInSight($0) }
    hasText = !log.letters.isEmpty
    isTooWide = drawing.size.width > screenWidth || log.letters.contains { Self.liesBeside(drawing.root.frame, $0) }
    for run in runs {
      if let flaw = Self.lowContrast(of: run, in: log) { add(flaw, at: run.context) }
      let isOutside = Self.liesBeside(drawing.root.frame, run)
      if isOutside || Self.isCutOff(run) { add(.cutOff, at: run.context) }
    }
    addOverlaps(among: runs)
    for actor in log.actors where actor.context.clip.holds(actor.frame.centre) {
      inspect(actor.node, frame: actor.frame, in: actor.context)
    }
  }

  private mutating func add(_ flaw: Flaw, at context: PaintLog.Context) {
    if let place = Self.place(of: context) { flaws.append((flaw, place)) }
  }

  /// This is nil for a view that rests on a guess, or that is the system's.
  private static func place(of context: PaintLog.Context) -> Place? {
    guard !context.origins.contains(where: { $0.isMarked || systemViews.contains($0.type) }),
      let origin = context.origins.last, let file = origin.file, let line = origin.line
    else { return nil }
    return Place(file: file, line: line)
  }

  /// The text must be faint at its start, its middle and its end.
  private static func lowContrast(of run: PaintLog.Letters, in log: PaintLog) -> Flaw? {
    guard let ink = run.colour, ink.alpha > 0, !run.context.roles.contains(.disabled), !faintColours.contains(RGBA(ink))
    else { return nil }
    let backgrounds = run.samples.map { log.colour(at: $0, under: run.depth) }
    guard let background = backgrounds[0], backgrounds.allSatisfy({ $0 == background }) else { return nil }
    let text = RGBA(ink.over(background))
    // Nobody overlooks white text on a white screen, so the view is meant for a backdrop that its preview leaves out.
    let white = RGBA(SolidColour.white)
    let isOnBareScreen = log.coats[..<run.depth].dropFirst().allSatisfy { !$0.covers(run.samples[0]) }
    if isOnBareScreen, [text, RGBA(background)].allSatisfy({ $0.contrast(with: white) < invisibleContrast }) {
      return nil
    }
    return text.contrast(with: RGBA(background)) < leastContrast - slack
      ? .lowContrast(text: text, background: RGBA(background)) : nil
  }

  /// A letter that lies mostly outside a clip of the app's own is lost too.
  private static func isCutOff(_ run: PaintLog.Letters) -> Bool {
    run.context.roles.contains(.truncated)
      || !scrolls(run) && run.boxes.contains { run.context.ownClip?.holds($0.centre) == false }
  }

  private static func liesBeside(_ picture: Rect, _ run: PaintLog.Letters) -> Bool {
    !scrolls(run) && run.boxes.contains { !(picture.minX...picture.maxX).contains($0.centre.x) }
  }

  private static func scrolls(_ run: PaintLog.Letters) -> Bool {
    run.context.origins.contains { origin in scrollViews.contains(where: origin.type.hasSuffix) }
  }

  /// Two texts overlap where the middles of several letters of one lie on letters of the other.
  private mutating func addOverlaps(among runs: [PaintLog.Letters]) {
    let areas = runs.map { Rect(around: $0.boxes.flatMap(\.corners)) ?? .zero }
    for (upper, run) in runs.enumerated() {
      for lower in 0..<upper
      where runs[lower].context.text != run.context.text && areas[lower].intersection(areas[upper]) != nil {
        let hits = run.boxes.count { box in runs[lower].boxes.contains { $0.holds(box.centre) } }
        // A copy that lies right on a text is its shadow or its outline.
        let isCopy = run.boxes.count == runs[lower].boxes.count && hits == run.boxes.count
        if hits >= 2, !isCopy, let other = Self.place(of: runs[lower].context) {
          add(.overlap(with: other), at: run.context)
        }
      }
    }
  }

  private mutating func inspect(_ node: Placed, frame: Rect, in context: PaintLog.Context) {
    let shorter = min(frame.width, frame.height)
    let isSmall = (1..<Self.smallestTarget - 0.5).contains(shorter) && frame.width < Self.narrowestRow
    if node.roles.contains(.tapTarget), isSmall, !node.displayList.isEmpty {
      add(.smallTarget(width: Int(frame.width.rounded()), height: Int(frame.height.rounded())), at: context)
    }
    guard !context.roles.contains(.described), frame.width > 0, frame.height > 0 else { return }
    if node.roles.contains(.button) {
      if !node.speaks, node.showsPicture { add(.unlabelledButton, at: context) }
    } else if !context.roles.contains(.button), !context.origins.contains(where: { Self.combiners.contains($0.type) }) {
      add(.unlabelledImage, at: context)
    }
  }

  /// A screen reader says these as a whole, by their text.
  private static let combiners: Set = ["Label", "NavigationLink", "Toggle", "Menu", "ContentUnavailableView"]
}

extension PaintLog {
  /// Whether the run is within the picture, and nothing is painted over it.
  fileprivate func isInSight(_ run: Letters) -> Bool {
    let seen = run.boxes.map(\.centre).filter(run.context.clip.holds)
    guard let first = seen.first, let last = seen.last else { return false }
    return [first, last].allSatisfy { point in !coats[run.depth...].contains { $0.covers(point) } }
  }

  /// The opaque colour that some of the coats give at a point. It is nil if that is not one that is known.
  fileprivate func colour(at point: Point, under depth: Int) -> SolidColour? {
    var above: [SolidColour] = []
    for coat in coats[..<depth].reversed() where coat.covers(point) {
      guard let colour = coat.colour else { return nil }
      guard colour.alpha < 1 else { return above.reversed().reduce(colour) { $1.over($0) } }
      above.append(colour)
    }
    return nil
  }
}

extension PaintLog.Letters {
  fileprivate var samples: [Point] { [0, boxes.count / 2, boxes.count - 1].map { boxes[$0].centre } }
}

extension SolidColour {
  fileprivate func over(_ opaque: SolidColour) -> SolidColour {
    func mix(_ own: Double, _ other: Double) -> Double { own * alpha + other * (1 - alpha) }
    return SolidColour(red: mix(red, opaque.red), green: mix(green, opaque.green), blue: mix(blue, opaque.blue))
  }
}

extension Placed {
  fileprivate var speaks: Bool {
    text?.isEmpty == false || accessibilityLabel != nil || roles.contains(.described)
      || children.contains(where: \.speaks)
  }

  /// A view of UIKit does not say whether its image is the app's own, so its items tell.
  fileprivate var showsPicture: Bool {
    roles.contains(.picture) || origin?.type == "UIImageView" && displayList.hasImage
      || children.contains(where: \.showsPicture)
  }
}

extension [Item] {
  fileprivate var hasImage: Bool {
    contains { item in
      switch item {
      case .image: true
      case .group(let inner, .mask(let mask)): inner.hasImage || mask.hasImage
      case .group(let inner, _): inner.hasImage
      default: false
      }
    }
  }
}
