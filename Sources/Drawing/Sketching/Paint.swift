import Catalog
import Evaluation
import Foundation
import PlainText

/// A colour or a gradient, in CSS.
struct Paint {
  static let label = Paint(system: "label")
  static let secondary = Paint(system: "secondaryLabel")
  static let separator = Paint(system: "separator")
  static let unknownFill = Paint(system: "systemFill")
  static let white = Paint(system: "white")

  /// For a gradient, its first.
  let colour: String
  private var gradient: String?

  init(_ value: AdaptiveColour) {
    colour = value.light == value.dark ? value.light.hex : "light-dark(\(value.light.hex),\(value.dark.hex))"
  }

  init(system name: String) { self.init(AdaptiveColour(system: name) ?? AdaptiveColour(0)) }

  fileprivate init(colour: String, gradient: String? = nil) { (self.colour, self.gradient) = (colour, gradient) }

  var background: String { "background:" + (gradient ?? colour) }

  func faded(to share: Double) -> Paint {
    Paint(colour: "color-mix(in srgb,\(colour) \((max(0, min(1, share)) * 100).plain)%,transparent)")
  }
}

extension Sketcher {
  private static let namedStyles = [
    "primary": "label", "secondary": "secondaryLabel", "tertiary": "tertiaryLabel", "quaternary": "quaternaryLabel",
    "background": "systemBackground", "separator": "separator", "placeholder": "placeholderText", "link": "link",
    "fill": "systemFill", "bar": "secondarySystemBackground",
  ]

  /// Nil when the value is not a colour or a style that is known.
  func paint(_ value: Value, in environment: Environment) throws -> Paint? {
    if case .colour(let colour, _) = value.unwrapped { return Paint(colour.value) }
    guard let term = value.unwrapped.term else { return nil }
    return try evaluator.nested {
      let use = Use(term, environment, self)
      let base = try term.base.flatMap { try paint($0, in: environment) }
      switch term.name {
      case Term.guess: return try paint(term.parts[0], in: environment)
      case "accentColor", "accent", "tint", "tintColor": return environment.tint
      case "foreground": return environment.ink
      case "opacity", "withAlphaComponent": return try base?.faded(to: use.number() ?? 1)
      case "gradient": return base
      case "secondary" where base != nil, "tertiary" where base != nil: return base?.faded(to: 0.6)
      case "Color", "UIColor":
        return try term.call?.arguments.first.flatMap { try paint(use.value($0.value, as: "UIColor"), in: environment) }
      case "LinearGradient", "linearGradient", "RadialGradient", "radialGradient", "AngularGradient":
        return try gradient(use)
      case _ where term.name.hasSuffix("Material"): return Paint(system: "secondarySystemBackground").faded(to: 0.85)
      default: return term.isConstant ? Self.namedStyles[term.name].map(Paint.init(system:)) : nil
      }
    }
  }

  private func gradient(_ use: Use) throws -> Paint? {
    let source = try use.inner("gradient") ?? use.inner(nil) ?? use
    let stops = try source.list("stops", of: nil).compactMap(\.term).map { Use($0, use.environment, self) }
    let paints =
      try source.list("colors", of: "Color").map { try paint($0, in: use.environment) }
      + stops.map { try $0.paint("color") }
    let places = try stops.map { " \(((try $0.number("location") ?? 0) * 100).plain)%" } + paints.map { _ in "" }
    let known = zip(paints, places).compactMap { paint, place in paint.map { $0.colour + place } }
    guard let first = paints.first??.colour, known.count == paints.count else { return nil }
    guard use.term.name.lowered.hasPrefix("linear") else {
      return Paint(
        colour: first,
        gradient: "\(use.term.name.hasPrefix("Angular") ? "conic" : "radial")-gradient(\(known.joined(separator: ",")))"
      )
    }
    let points = try ["startPoint", "endPoint"].map { label -> (x: Double, y: Double) in
      let (place, shares) = (Alignment(try use.name(label)), ["start": 0.0, "end": 1])
      return (
        try use.inner(label)?.number("x") ?? shares[place.horizontal] ?? 0.5,
        try use.inner(label)?.number("y") ?? shares[place.vertical] ?? 0.5
      )
    }
    let angle = atan2(points[1].x - points[0].x, points[0].y - points[1].y) * 180 / .pi
    return Paint(colour: first, gradient: "linear-gradient(\(angle.plain)deg,\(known.joined(separator: ",")))")
  }
}
