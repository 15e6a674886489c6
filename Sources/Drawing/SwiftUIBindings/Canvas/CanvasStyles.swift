import DisplayList
import Interpreter
import Styles

/// The shadings and filters of a `GraphicsContext`. Unlike a view's gradients, these are placed in points.
enum CanvasStyles {
  static let tables: [LibraryTable] = [
    .swiftUI("struct _Shading", shadings),
    .swiftUI("struct _CanvasFilter", [.option(filters)]),
  ]

  private static let shadings: [Binding] = [
    .style("static var foreground: _Shading") { $0.environment.foreground },
    .style("static func color(_ style: Color) -> _Shading\nstatic func style(_ style: any ShapeStyle) -> _Shading") {
      try $0.fill("style") ?? .placeholder
    },
    .source(
      """
      static func color(red: Double, green: Double, blue: Double, opacity: Double = 1) -> _Shading {
        color(Color(red: red, green: green, blue: blue, opacity: opacity))
      }
      static func color(white: Double, opacity: Double = 1) -> _Shading { color(Color(white: white, opacity: opacity)) }
      """),
    gradient("linearGradient", "startPoint: CGPoint, endPoint: CGPoint") { use in
      let start = try use.point("startPoint") ?? .zero
      let end = try use.point("endPoint") ?? .zero
      return { .linear($0, start: start, end: end) }
    },
    gradient("radialGradient", "center: CGPoint, startRadius: CGFloat, endRadius: CGFloat") { use in
      let centre = try use.point("center") ?? .zero
      let start = try use.number("startRadius") ?? 0
      let end = try use.number("endRadius") ?? 0
      return { .radial($0, centre: centre, startRadius: start, endRadius: end, aspect: 1) }
    },
    gradient("conicGradient", "center: CGPoint, angle: Angle = .zero") { use in
      let centre = try use.point("center") ?? .zero
      let start = try use.angle("angle") ?? 0
      return { .angular($0, centre: centre, startAngle: start, endAngle: start + 2 * .pi) }
    },
  ]

  private static let filters = """
    static func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> _CanvasFilter
    static func blur(radius: CGFloat) -> _CanvasFilter
    static func hueRotation(_ angle: Angle) -> _CanvasFilter
    """

  static func effect(of filter: Use) throws -> Effect {
    let radius = try filter.number("radius") ?? 0
    switch filter.name {
    case "blur": return .blur(radius: radius)
    case "hueRotation": return .hueRotation(try filter.angle("angle") ?? 0)
    default:
      let colour = try filter.colour("color") ?? SolidColour.black.opacity(0.33)
      return .shadow(colour, radius: radius, offset: try filter.coordinates())
    }
  }

  private static func gradient(
    _ name: String, _ geometry: String, _ place: @escaping @Sendable (Use) throws -> ([Paint.Stop]) -> Paint
  ) -> Binding {
    .style("static func \(name)(_ gradient: Gradient, \(geometry)) -> _Shading") { use in
      guard case .gradient(let stops, _) = try use.fill("gradient")?.kind else { return .placeholder }
      let paint = try place(use)
      return Fill(.gradient(stops) { paint($1) })
    }
  }
}
