import Catalog
import InterfaceBuilder
import PlainText
import XML

/// Gives the shapes of AppKit's views in one appearance and language, and the marks of any view that is hidden, empty or
/// varied. The numbers in its extensions are lengths in points that imitate the system's controls.
struct Painter {
  /// The grey of what the wireframe says itself, such as a class's name. It can be read on white and on black.
  static let note: RGBA = 0x8585_8CFF
  /// The same grey, thinned for outlines.
  static let faint: RGBA = 0x8585_8C66
  /// The same grey, thinned further for fills.
  static let wash: RGBA = 0x8585_8C24
  static let white: RGBA = 0xFFFF_FFFF
  private static let badgeFill: RGBA = 0x5856_D6FF

  let resources: SceneResources
  let setting: Wireframe.Setting
  let root: IBElement
  /// Whether the views are in a `UIKitPicture`, and so need only their marks.
  var hasPicture = false

  var isMac: Bool { root.platform == .macOS }
  var usualFont: StoredFont { StoredFont(size: 13) }

  func shapes(of box: Box) -> [Shape] {
    guard box.view.frame != nil else { return row(box) }
    guard !box.frame.isEmpty else { return [] }
    guard !box.isHidden else {
      return [.box(box.frame, stroke: Self.faint, isDashed: true)] + corner("hidden", of: box.frame)
    }
    let element = box.view.element
    let content = isMac ? appKitShapes(of: box) ?? [] : []
    let showsContent = !content.isEmpty || (hasPicture && element.showsOwnContent)
    let isBlank = !showsContent && !box.showsXib && element.isEmptyBox && !element.has("key", "contentView")
    return (hasPicture ? edge(of: box) : background(of: box)) + content + (isBlank ? blank(box) : [])
      + (element.variationKeys.isEmpty ? [] : badge(on: box.frame))
  }

  /// Gives a system colour by its name, such as `label`, in the painter's appearance.
  func system(_ name: String) -> RGBA { AdaptiveColour(system: name).map(pick) ?? Self.note }

  /// Gives the value of a `<color>`. Where an asset or a system colour is not known, the value that Xcode kept of it
  /// serves for both appearances.
  func colour(_ element: IBElement?) -> RGBA? {
    guard let element, let stored = StoredColour(element) else { return nil }
    func kept(_ name: String) -> RGBA? {
      let copy = element.resource(named: name)?.child(named: "color")
      return StoredColour.components(of: copy ?? element)
    }
    return switch stored {
    case .fixed(let value): value
    case .system(let name): AdaptiveColour(system: name).map(pick) ?? kept(name)
    case .asset(let name): resources.colour(named: name, in: setting.language).map(pick) ?? kept(name)
    }
  }

  func tint(of box: Box) -> RGBA { colour(box.tint) ?? system("tint") }

  /// Gives the view's background colour, unless that is clear.
  func visibleBackground(of box: Box) -> RGBA? {
    colour(box.view.child(key: "backgroundColor")).flatMap { $0.alpha > 0 ? $0 : nil }
  }

  func translated(_ text: ShownText?) -> String? {
    guard let text else { return nil }
    let tables = setting.language.flatMap { resources.strings[$0] } ?? []
    return (tables.lazy.compactMap { $0.value[text.key] }.first ?? text.string).nonEmpty
  }

  func text(
    _ string: String?, _ font: StoredFont, _ fill: RGBA, in frame: Frame, anchor: TextLine.Anchor = .start,
    lines: Int? = 1,
    isAtTop: Bool = false
  ) -> [Shape] {
    guard let string, frame.width > 1 else { return [] }
    var font = font
    // The frames were solved for the file's own language. A longer translation would widen them, so it is not cut.
    let smallest = setting.language == nil ? font.size : font.size / 2
    let shrinkStep = 0.85
    while true {
      let broken = TextLine.lines(of: string, font: font, in: frame, anchor: anchor, mostLines: lines, isAtTop: isAtTop)
      guard broken.last?.isCut == true, font.size * shrinkStep >= smallest else {
        return broken.map { .text($0, font: font, fill: fill) }
      }
      font.size *= shrinkStep
    }
  }

  func anchor(_ alignment: String?) -> TextLine.Anchor {
    switch alignment {
    case "center": .middle
    case "right": .end
    default: .start
    }
  }

  /// Outlines and names a view that only code fills, so that it is not taken for a gap.
  func blank(_ box: Box) -> [Shape] {
    let element = box.view.element
    let isPlain =
      element.isNamed("view") || element.isNamed("customView") || element.isNamed("stackView") || element.isNamed("box")
    let isColourBlock = isPlain && element.customClass == nil && visibleBackground(of: box) != nil
    guard !isColourBlock else { return [] }
    let name = element.customClass ?? element["userLabel"] ?? (isPlain ? nil : element.kindInWords)
    let font = StoredFont(size: min(max(9, box.frame.width / 24), 20, box.frame.height * 0.7))
    let fits = box.frame.height >= 12 && box.frame.width >= 44
    return [.box(box.frame.inset(x: 0.5, y: 0.5), stroke: Self.faint, isDashed: true)]
      + (fits ? text(name, font, Self.note, in: box.frame.inset(x: 3, y: 0), anchor: .middle) : [])
  }

  private func pick(_ colour: AdaptiveColour) -> RGBA { setting.isDark ? colour.dark : colour.light }

  private func background(of box: Box) -> [Shape] {
    let fill = visibleBackground(of: box)
    let border = box.view.runtimeNumber("borderWidth").flatMap { $0 > 0 ? $0 : nil }
    guard fill != nil || border != nil else { return [] }
    let radius = min(max(0, box.view.runtimeNumber("cornerRadius") ?? 0), box.frame.width / 2, box.frame.height / 2)
    return [.box(box.frame, radius: radius, fill: fill, stroke: border == nil ? nil : Self.note, width: border ?? 1)]
  }

  /// A custom class gives a button its look in code, and its edge is all that the file can tell of that.
  private func edge(of box: Box) -> [Shape] {
    let element = box.view.element
    guard element.isNamed("button"), element.customClass != nil, element.showsOwnContent else { return [] }
    return [.box(box.frame, radius: 2, stroke: Self.faint)]
  }

  private func corner(_ words: String, of frame: Frame) -> [Shape] {
    guard frame.width >= 40, frame.height >= 12 else { return [] }
    return text(words, StoredFont(size: 8), Self.note, in: frame.inset(x: 3, y: 1), anchor: .end, isAtTop: true)
  }

  /// Draws a plus sign, with which Xcode too marks a view that varies by size class.
  private func badge(on frame: Frame) -> [Shape] {
    let disc = Frame(x: max(frame.x, frame.maxX - 14), y: frame.y, width: 14, height: 14)
    return [
      .box(disc, radius: 7, fill: Self.badgeFill),
      .line([(disc.x + 4, disc.midY), (disc.maxX - 4, disc.midY)], stroke: Self.white, width: 1.5),
      .line([(disc.midX, disc.y + 4), (disc.midX, disc.maxY - 4)], stroke: Self.white, width: 1.5),
    ]
  }

  /// Draws one object of a scene that is shown as a tree.
  private func row(_ box: Box) -> [Shape] {
    let element = box.view.element
    let frame = box.frame
    guard !element.isOn("isSeparatorItem") else {
      return [.line([(frame.x, frame.midY), (frame.maxX, frame.midY)], stroke: Self.wash)]
    }
    let font = StoredFont(size: 12, weight: 500)
    let kind = element.customClass ?? element.kindInWords
    let gap = font.width(of: kind.unicodeScalars) * 1.1 + 8
    let rest = Frame(x: frame.x + gap, y: frame.y, width: frame.width - gap, height: frame.height)
    return text(kind, font, Self.note, in: frame)
      + text(translated(element.shownText) ?? element.caption, StoredFont(size: 13), system("label"), in: rest)
      + (element.variationKeys.isEmpty ? [] : badge(on: frame.inset(x: 0, y: 4)))
  }
}

extension IBElement {
  /// These views of UIKit can be seen whatever they are given.
  private static let controls: Set = [
    "switch", "slider", "progressView", "activityIndicatorView", "segmentedControl", "stepper", "pageControl",
    "datePicker", "searchBar", "navigationBar", "toolbar", "tabBar",
  ]

  fileprivate var showsOwnContent: Bool {
    Self.controls.contains(name) || shownText != nil || placeholderText != nil || imageName != nil
  }

  /// Finds what Xcode kept of an image or a colour in the `<resources>` of this element's file.
  func resource(named name: String) -> IBElement? { tree.root.items(of: "resources").first { $0["name"] == name } }
}
