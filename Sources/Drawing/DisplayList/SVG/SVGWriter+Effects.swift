extension SVGWriter {
  /// librsvg refuses a document with more than 50 nested layers. Deeper groups are drawn without their effects.
  private static let deepestGroup = 40
  /// A wider blur looks much the same, and costs far more.
  static let widestBlur = 250.0

  private static let blendModes = [
    "multiply": "multiply", "screen": "screen", "overlay": "overlay", "darken": "darken", "lighten": "lighten",
    "colorDodge": "color-dodge", "colorBurn": "color-burn", "softLight": "soft-light", "hardLight": "hard-light",
    "difference": "difference", "exclusion": "exclusion", "hue": "hue", "saturation": "saturation", "color": "color",
    "luminosity": "luminosity", "plusLighter": "screen", "plusDarker": "multiply",
  ]

  mutating func markup(_ items: [Item], with effect: Effect, at place: Place) -> String {
    // An effect on nothing must leave no definition behind, or two documents that look the same would differ.
    guard !items.allSatisfy(\.isClear) else { return "" }
    switch effect {
    case .transform(let transform):
      var moved = place
      moved.pending = transform.then(place.pending)
      moved.toDocument = transform.then(place.toDocument)
      guard moved.pending.isVisible, let inverse = transform.inverted else { return "" }
      moved.visible = place.visible.applying(inverse)
      return markup(items, at: moved)
    case .opacity(let share) where !(share > 0): return ""
    case .blend("destinationOut"): return ""
    case .opacity(let share) where share >= 1: return markup(items, at: place)
    case .blur(let radius) where !(radius > 0): return markup(items, at: place)
    case .shadow(let colour, _, let offset) where !(colour.alpha > 0 && offset.isFinite):
      return markup(items, at: place)
    case .colourMatrix(let values) where values.count != 20: return markup(items, at: place)
    case .blend(let name) where Self.blendModes[name] == nil: return markup(items, at: place)
    case _ where place.depth >= Self.deepestGroup: return markup(items, at: place)
    default: break
    }
    var inside = place.inside
    guard let attributes = attributes(for: effect, on: items, at: &inside) else { return "" }
    let content = if case .isolate = effect { isolated(items, at: inside) } else { markup(items, at: inside) }
    return content.isEmpty ? "" : "<g\(SVGText.transform(place.pending))\(attributes)>\(content)</g>"
  }

  /// Writes the attributes of a group, and adjusts what is visible inside it. It returns nil if nothing is.
  private mutating func attributes(for effect: Effect, on items: [Item], at place: inout Place) -> String? {
    switch effect {
    case .transform: return ""
    case .opacity(let share): return " opacity='\(SVGText.number(share))'"
    case .isolate: return " style='isolation:isolate'"
    case .blend(let name): return " style='mix-blend-mode:\(Self.blendModes[name] ?? "normal")'"
    case .clip(let path, let isEvenOdd):
      guard let visible = place.visible.intersection(path.bounds) else { return nil }
      place.visible = visible
      return clip(path, isEvenOdd: isEvenOdd)
    case .mask(let shapes):
      guard let region = shapes.bounds?.intersection(place.visible)?.inset(by: -1) else { return nil }
      place.visible = region
      var apart = place
      apart.earlier = nil
      let content = markup(shapes, at: apart)
      return content.isEmpty ? nil : mask(content, over: region)
    case .colourMatrix(let values):
      return filter("<feColorMatrix values='\(SVGText.numbers(values, places: 4))'/>", over: items.bounds, at: place)
    case .blur(let asked):
      let radius = min(asked, Self.widestBlur)
      place.visible = place.visible.inset(by: -Item.blurReach * radius)
      let region = items.bounds.flatMap(Effect.blur(radius: radius).bounds(ofContent:))
      return filter("<feGaussianBlur stdDeviation='\(SVGText.number(radius))'/>", over: region, at: place)
    case .shadow(let colour, let asked, let offset):
      let radius = asked > 0 ? min(asked, Self.widestBlur) : 0
      let casting = place.visible.offset(x: -offset.x, y: -offset.y).inset(by: -Item.blurReach * radius)
      place.visible = place.visible.union(casting)
      let region = items.bounds.flatMap(Effect.shadow(colour, radius: radius, offset: offset).bounds(ofContent:))
      return filter(Self.shadowSteps(colour, radius: radius, offset: offset), over: region, at: place)
    }
  }

  /// These steps do what `feDropShadow` does, which the librsvg of Debian 12 lacks.
  private static func shadowSteps(_ colour: SolidColour, radius: Double, offset: Point) -> String {
    let blur = radius > 0 ? "<feGaussianBlur stdDeviation='\(SVGText.number(radius))'/>" : ""
    let shift = "<feOffset in='SourceAlpha' dx='\(SVGText.number(offset.x))' dy='\(SVGText.number(offset.y))'/>"
    let tint = "<feColorMatrix values='\(SVGText.numbers(colour.tintMatrix, places: 4))'/>"
    return shift + blur + tint + "<feComposite in='SourceGraphic'/>"
  }

  mutating func clip(_ path: Path, isEvenOdd: Bool = false) -> String {
    let shape = "<path d='\(SVGText.data(path))'\(isEvenOdd ? " clip-rule='evenodd'" : "")/>"
    return " clip-path='url(#\(definitions.define("clipPath", "", content: shape)))'"
  }

  mutating func mask(_ content: String, over region: Rect, type: String = "alpha") -> String {
    let attributes = " maskUnits='userSpaceOnUse' mask-type='\(type)'\(SVGText.frame(region))"
    return " mask='url(#\(definitions.define("mask", attributes, content: content)))'"
  }

  mutating func filter(_ steps: String, over bounds: Rect?, at place: Place) -> String? {
    guard let region = bounds?.intersection(place.visible)?.inset(by: -1) else { return nil }
    let attributes = " filterUnits='userSpaceOnUse' color-interpolation-filters='sRGB'\(SVGText.frame(region))"
    return " filter='url(#\(definitions.define("filter", attributes, content: steps)))'"
  }

  /// SVG has no `destinationOut`, so the items that erase become a mask over all items up to the last of them.
  private mutating func isolated(_ items: [Item], at place: Place) -> String {
    let erasers = items.map(\.erasingPart)
    guard let last = erasers.lastIndex(where: { $0 != nil }) else { return markup(items, at: place) }
    let erased = Array(items[...last])
    guard let region = erased.bounds?.intersection(place.visible)?.inset(by: -1) else {
      return markup(items, at: place)
    }
    var apart = place.inside
    apart.earlier = nil
    let holes = markup(erasers.compactMap { $0 }, with: .tint(.black), at: apart)
    let attributes = mask("<rect\(SVGText.frame(region)) fill='#fff'/>\(holes)", over: region, type: "luminance")
    return "<g\(attributes)>\(markup(erased, at: place.inside))</g>\(markup(Array(items[(last + 1)...]), at: place))"
  }
}

extension Item {
  /// What the item erases from the isolated group around it.
  fileprivate var erasingPart: Item? {
    switch self {
    case .group(let items, .blend("destinationOut")): return .group(items, .opacity(1))
    case .group(_, .isolate): return nil
    case .group(let items, let effect):
      let parts = items.compactMap(\.erasingPart)
      return parts.isEmpty ? nil : .group(parts, effect)
    default: return nil
    }
  }
}

extension Item {
  fileprivate var isClear: Bool {
    switch self {
    case .fill(_, .colour(let colour), _): !(colour.alpha > 0)
    case .group(let items, _): items.allSatisfy(\.isClear)
    default: false
    }
  }
}
