import Evaluation

let shapeViews = table([
  "Rectangle RoundedRectangle UnevenRoundedRectangle Capsule Ellipse Circle ContainerRelativeShape": { use in
    [try use.sketcher.shape(.term(use.term), use) { [use.environment.ink.background] }]
  },
  "Canvas Path Map Chart": { [$0.sketcher.standIn(for: $0.term.name).filling()] },
])

extension Sketcher {
  /// The `border-radius` that gives a shape. Nil for one that is not known.
  func corners(of shape: Value, _ outer: Use) throws -> String? {
    guard let term = shape.unwrapped.term else { return nil }
    if let base = term.base ?? term.parts.first { return try evaluator.nested { try corners(of: base, outer) } }
    let use = Use(term, outer.environment, self)
    switch (term.name == "init" ? term.typeName ?? "" : term.name).lowercased() {
    case "capsule": return "9999px"
    case "circle", "ellipse": return "50%"
    case "rectangle", "rect", "roundedrectangle", "unevenroundedrectangle", "containerrelativeshape":
      if let radius = try use.number("cornerRadius") ?? use.inner("cornerSize")?.number("width") { return radius.px }
      return try ["topLeading", "topTrailing", "bottomTrailing", "bottomLeading"].map {
        (try use.number($0 + "Radius") ?? 0).px
      }.joined(separator: " ")
    default: return nil
    }
  }

  /// A shape fills what it is offered, and a circle the largest square in that.
  func shape(_ value: Value, _ use: Use, style: () throws -> [String]) throws -> Node {
    guard let corners = try corners(of: value, use) else {
      return Node.one(try nodes(value, in: use.environment), in: use.environment)
    }
    tally.drawn += 1
    let chain = sequence(first: value.unwrapped.term) { $0?.base?.term }.compactMap(\.self)
    var drawn = Node("shape", style: try style() + ["border-radius:" + corners]).filling()
    guard chain.last?.name.lowercased() == "circle" else { return drawn }
    if let trim = chain.first(where: { $0.name == "trim" }).map({ Use($0, use.environment, self) }) {
      let (from, to) = ((try trim.number("from") ?? 0).plain, (try trim.number("to") ?? 1).plain)
      drawn.style.append("mask:conic-gradient(from 90deg,#0000 \(from)turn,#000 0 \(to)turn,#0000 0)")
    }
    return Node("round", [drawn.filling(width: false, height: false)]).filling().with { $0.traits.aspect = 1 }
  }
}
