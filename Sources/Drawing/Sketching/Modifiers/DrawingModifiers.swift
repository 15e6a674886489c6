import Evaluation

let drawingModifiers = table([
  "background overlay": { use in
    let (isBehind, alignment) = (use.term.name == "background", try use.name("alignment"))
    let layers = try isBehind ? use.sketcher.uncounted(use.layers) : use.layers()
    return try use.each { $0.layered(layers, isBehind: isBehind, alignment: alignment) }
  },
  "fill": { use in try use.shape { [(try use.paint() ?? use.environment.ink).background] } },
  "stroke strokeBorder": { use in
    let style = try use.inner("style")
    let width = try use.number("lineWidth") ?? style?.number("lineWidth") ?? 1
    let line =
      "border:\(width.px) \(style?["dash"] == nil ? "solid" : "dashed") \((try use.paint() ?? use.environment.ink).colour)"
    // A stroke lies half outside its shape.
    let outline = try use.shape { [line] + (use.term.name == "stroke" ? ["--outset:" + (width / 2).px] : []) }
    return use.term.base?.term?.name == "fill" ? try use.each { $0.layered(outline, isBehind: false) } : outline
  },
  "trim inset": { use in try use.shape(.term(use.term)) { [use.environment.ink.background] } },
  "cornerRadius": { use in
    let radius = try use.number() ?? 0
    return try use.each { $0.wrapped("overflow:clip", "border-radius:" + radius.px) }
  },
  "clipShape mask clipped": { use in
    let corners =
      try use.value(nil, as: "Shape").map { try use.sketcher.corners(of: $0, use) }
      ?? (use.term.name == "clipped" ? "0" : nil)
    if corners == nil { use.sketcher.note(ignored: "`.\(use.term.name)`") }
    return try use.each { node in corners.map { node.wrapped("overflow:clip", "border-radius:" + $0) } ?? node }
  },
  "border": { use in
    let line = "border:\((try use.number("width") ?? 1).px) solid \((try use.paint() ?? .label).colour)"
    return try use.each { $0.layered([Node("shape", style: [line]).filling()], isBehind: false) }
  },
  "shadow": { use in
    let colour = try use.paint("color")?.colour ?? "#00000055"
    let lengths = try ["x", "y", "radius"].map { (try use.number($0) ?? 0).px }.joined(separator: " ")
    return try use.each { $0.wrapped("filter:drop-shadow(\(lengths) \(colour))") }
  },
  "opacity": { use in
    guard let share = try use.number() else { return try use.base() }
    return try (share > 0 ? use.base() : use.sketcher.uncounted { try use.base() }).map {
      $0.wrapped("opacity:" + share.plain)
    }
  },
  "hidden": { use in try use.sketcher.uncounted { try use.each { $0.wrapped("visibility:hidden") } } },
  "blur": { use in
    try use.number("radius").map { radius in try use.each { $0.wrapped("filter:blur(\(radius.px))") } } ?? use.base()
  },
  "scaleEffect": { use in
    let (x, y) = try (use.number("x") ?? use.number() ?? 1, use.number("y") ?? use.number() ?? 1)
    return try use.each { $0.wrapped("scale:\(x.plain) \(y.plain)") }
  },
  "rotationEffect": { use in
    let angle = try use.inner(nil)
    let amount = try angle?.arguments.first.flatMap { try angle?.number($0.value) } ?? 0
    let unit = angle?.term.name == "radians" || angle?["radians"] != nil ? "rad" : "deg"
    return try use.each { $0.wrapped("rotate:" + amount.plain + unit) }
  },
  "renderingMode": { use in
    let isTemplate = try use.name() == "template"
    return try use.each {
      $0.with { $0.classes = $0.classes.filter { $0 != "template" } + (isTemplate ? ["template"] : []) }
    }
  },
  "glassEffect": { use in
    let corners = try use.value("in", as: "Shape").flatMap { try use.sketcher.corners(of: $0, use) } ?? "9999px"
    use.sketcher.note(standIn: "a flat fill for glass")
    return try use.each { $0.wrapped(Paint(system: "tertiarySystemFill").background, "border-radius:" + corners) }
  },
])

extension Use {
  fileprivate func shape(_ value: Value? = nil, style: () throws -> [String]) throws -> [Node] {
    guard let shape = value ?? term.base, try sketcher.corners(of: shape, self) != nil else { return try base() }
    return [try sketcher.shape(shape, self, style: style)]
  }

  /// A style, a style in a shape, or views. They are offered the size of what they are laid on.
  /// Only decoration is missing where one cannot be drawn, so it is left out.
  func layers() throws -> [Node] {
    let failed = sketcher.tally.undrawn
    defer { sketcher.tally.undrawn = failed }
    let inner = environment.with { ($0.axis, $0.hasWidth, $0.hasHeight) = (nil, true, true) }
    if let outline = try value("in", as: "Shape") {
      let fill = try paint() ?? Paint(system: "systemBackground")
      return [try sketcher.shape(outline, self) { [fill.background] }]
    }
    guard let first = self[nil] else { return try content(in: inner).filter { $0.classes != ["unknown"] } }
    let layer = try value(first, as: "Color")
    guard !layer.isVague else {
      sketcher.note(ignored: "`.\(term.name)(\(excerpt(first)))`")
      return []
    }
    return try sketcher.nodes(layer, in: inner).filter { $0.classes != ["unknown"] }
  }
}
