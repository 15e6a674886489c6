import DisplayList
import Interpreter
import Styles

/// Gradients, which are both shape styles and views.
enum Gradients {
  typealias Stops = [(colour: Colour, location: Double)]

  static let tables: [LibraryTable] =
    [.swiftUI("struct Gradient: ShapeStyle, Hashable", source: gradient), .swiftUI("struct AnyGradient: ShapeStyle")]
    + kind("LinearGradient", member: "linearGradient", ["startPoint: UnitPoint, endPoint: UnitPoint"], linear)
    + kind(
      "RadialGradient", member: "radialGradient", ["center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat"],
      radial)
    + kind(
      "EllipticalGradient", member: "ellipticalGradient",
      ["center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5"], elliptical)
    + kind(
      "AngularGradient", member: "angularGradient",
      ["center: UnitPoint, angle: Angle = .zero", "center: UnitPoint, startAngle: Angle, endAngle: Angle"], angular)

  private static let gradient = """
    struct Stop: Hashable {
      var color: Color
      var location: CGFloat
      init(color: Color, location: CGFloat) {
        self.color = color
        self.location = location
      }
    }
    var stops: [Stop]
    init(stops: [Stop]) { self.stops = stops }
    init(colors: [Color]) {
      stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(1, colors.count - 1))) }
    }
    """

  /// A bare `Gradient` runs from top to bottom.
  static func downwards(_ gradient: TypedValue) throws -> Fill { downwards(try stops(gradient.value.field(0))) }

  /// A colour's `gradient` is a little lighter at the top.
  static func shading(_ fill: Fill) -> Fill {
    guard let colour = fill.plainColour, colour.light.chain.last != Colour.accentName else { return fill }
    let lighter = colour.changing { side in
      for channel in 0..<3 { side.channels[channel] += (1 - side.channels[channel]) * 0.2 }
      side.chain = []
    }
    return downwards([(lighter, 0), (colour, 1)])
  }

  private static func downwards(_ stops: Stops) -> Fill {
    Fill(.gradient(stops) { .linear($1, start: $0.origin, end: Point(x: $0.minX, y: $0.maxY)) })
  }

  /// Declares a type of gradient, and the static member that makes it. Each takes its colours in three ways.
  private static func kind(
    _ type: String, member: String, _ geometries: [String],
    _ place: @escaping @Sendable (Use) throws -> (Rect, [Paint.Stop]) -> Paint
  ) -> [LibraryTable] {
    func bindings(gradient: String, _ declare: (String) -> String) -> [Binding] {
      let colours = [gradient, "colors: [Color]", "stops: [Gradient.Stop]"]
      let declarations = geometries.flatMap { geometry in colours.map { declare("\($0), \(geometry)") } }
      return [.style(declarations.joined(separator: "\n")) { Fill(.gradient(try stops(of: $0), try place($0))) }]
    }
    return [
      .swiftUI("struct \(type): ShapeStyle, View", bindings(gradient: "gradient: Gradient") { "init(\($0))" }),
      .swiftUI(
        "extension ShapeStyle where Self == \(type)",
        bindings(gradient: "_ gradient: Gradient") { "static func \(member)(\($0)) -> \(type)" }),
    ]
  }

  private static func stops(of use: Use) throws -> Stops {
    guard let colours = try use["colors"]?.value.asArray else {
      return try stops(use["stops"]?.value ?? use["gradient"]?.value.field(0) ?? .array([]))
    }
    return try colours.enumerated().map {
      (try $1.asNative(Colour.self), Double($0) / Double(max(1, colours.count - 1)))
    }
  }

  private static func stops(_ array: Value) throws -> Stops {
    try array.asArray.map { (try $0.field(0).asNative(Colour.self), try $0.number(1)) }
  }

  private static func linear(_ use: Use) throws -> (Rect, [Paint.Stop]) -> Paint {
    let start = try use.point("startPoint") ?? .zero
    let end = try use.point("endPoint") ?? Point(x: 0, y: 1)
    return { frame, stops in .linear(stops, start: frame.point(at: start), end: frame.point(at: end)) }
  }

  private static func radial(_ use: Use) throws -> (Rect, [Paint.Stop]) -> Paint {
    let centre = try use.point("center") ?? .middle
    let start = try use.number("startRadius") ?? 0
    let end = try use.number("endRadius") ?? 100
    return { frame, stops in
      .radial(stops, centre: frame.point(at: centre), startRadius: start, endRadius: end, aspect: 1)
    }
  }

  private static func elliptical(_ use: Use) throws -> (Rect, [Paint.Stop]) -> Paint {
    let centre = try use.point("center") ?? .middle
    let start = try use.number("startRadiusFraction") ?? 0
    let end = try use.number("endRadiusFraction") ?? 0.5
    return { frame, stops in
      .radial(
        stops, centre: frame.point(at: centre), startRadius: start * frame.width, endRadius: end * frame.width,
        aspect: frame.height / frame.width)
    }
  }

  private static func angular(_ use: Use) throws -> (Rect, [Paint.Stop]) -> Paint {
    let centre = try use.point("center") ?? .middle
    let start = try use.angle("startAngle") ?? use.angle("angle") ?? 0
    let end = try use.angle("endAngle") ?? start + 2 * .pi
    return { frame, stops in .angular(stops, centre: frame.point(at: centre), startAngle: start, endAngle: end) }
  }
}
