import DisplayList
import Foundation
import Interpreter
import ViewLayout

/// The modifiers that change how a view is painted, and leave its layout alone.
enum EffectModifiers {
  static let tables: [LibraryTable] = [
    .modifiers(general + transforms + colours),
    .swiftUI(
      "enum BlendMode",
      source: """
        case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference
        case exclusion, hue, saturation, color, luminosity, sourceAtop, destinationOver, destinationOut
        case plusDarker, plusLighter
        """),
  ]

  private static let general: [Binding] = [
    .modifier("@_disfavoredOverload func opacity(_ opacity: Double)") { view, use in
      let opacity = try use.number("opacity") ?? 1
      return opacity > 0 ? view.fadingEachPart(to: opacity) : view.hidden()
    },
    .modifier("func hidden()") { view, _ in view.hidden() },
    .modifier("func compositingGroup()") { view, _ in view.effect(.isolate) },
    .modifier("func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)") { view, use in
      let offset = try use.coordinates()
      let colour = try use.colour("color") ?? SolidColour.black.opacity(0.33)
      return view.shadow(colour, radius: try use.number("radius") ?? 0, x: offset.x, y: offset.y)
    },
    .modifier("func blur(radius: CGFloat, opaque: Bool = false)") { view, use in
      guard let radius = try use.number("radius"), radius > 0 else { return view }
      return view.effect(.blur(radius: radius))
    },
    .modifier("@_disfavoredOverload func blendMode(_ mode: BlendMode)") { view, use in
      try use.caseName("mode").map { view.effect(.blend($0)) } ?? view
    },
  ]

  private static let transforms: [Binding] = [
    .modifier(
      """
      func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center)
      func scaleEffect(_ point: CGSize, anchor: UnitPoint = .center)
      func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)
      """
    ) { view, use in try view.transform(use.scaling(), anchor: use.point("anchor") ?? .middle) },
    .modifier("func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center)") { view, use in
      try view.transform(Transform(rotation: use.angle("angle") ?? 0), anchor: use.point("anchor") ?? .middle)
    },
    .modifier(
      """
      func rotation3DEffect(_ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, \
      anchorZ: CGFloat = 0, perspective: CGFloat = 1)
      """
    ) { view, use in try view.transform(flattenedRotation(of: use), anchor: use.point("anchor") ?? .middle) },
    .modifier("func transformEffect(_ transform: CGAffineTransform)") { view, use in
      try use.read("transform") { view.transform(try $0.value.asTransform, anchor: .zero) } ?? view
    },
    .modifier("func flipsForRightToLeftLayoutDirection(_ isEnabled: Bool)") { view, use in
      try use.flag("isEnabled") == true ? view.flipsForRightToLeft() : view
    },
  ]

  private static let colours: [Binding] = [
    filter("func saturation(_ amount: Double)") { ColourMatrix.saturation(try $0.number("amount") ?? 1) },
    filter("func grayscale(_ amount: Double)") { ColourMatrix.saturation(1 - (try $0.number("amount") ?? 0)) },
    filter("func brightness(_ amount: Double)") { ColourMatrix.linear(slope: 1, offset: try $0.number("amount") ?? 0) },
    filter("func contrast(_ amount: Double)") { use in
      let amount = try use.number("amount") ?? 1
      return ColourMatrix.linear(slope: amount, offset: (1 - amount) / 2)
    },
    filter("func colorInvert()") { _ in ColourMatrix.linear(slope: -1, offset: 1) },
    filter("func colorMultiply(_ color: Color)") { ColourMatrix.multiplying(by: try $0.colour("color") ?? .white) },
  ]

  private static func filter(_ declaration: String, _ matrix: @escaping @Sendable (Use) throws -> [Double]) -> Binding {
    .modifier(declaration) { view, use in view.effect(.colourMatrix(try matrix(use))) }
  }

  /// A rotation in space, as it is seen from far away.
  private static func flattenedRotation(of use: Use) throws -> Transform {
    let angle = try use.angle("angle") ?? 0
    let axis = try use.read("axis") { axis in try (0..<3).map(axis.value.number) } ?? [0, 0, 1]
    let length = axis.reduce(0) { $0 + $1 * $1 }.squareRoot()
    guard length > 0 else { return .identity }
    if abs(sin(angle)) > 0.01, axis[0] != 0 || axis[1] != 0 {
      use.note(.ignored, "the perspective of `rotation3DEffect` is ignored")
    }
    let x = axis[0] / length
    let y = axis[1] / length
    let z = axis[2] / length
    let rest = 1 - cos(angle)
    return Transform(
      a: cos(angle) + x * x * rest, b: x * y * rest + z * sin(angle),
      c: x * y * rest - z * sin(angle), d: cos(angle) + y * y * rest)
  }
}

/// The matrices of `Effect.colourMatrix`.
private enum ColourMatrix {
  private static let keptAlpha: [Double] = [0, 0, 0, 1, 0]
  /// How much red, green and blue each add to brightness.
  private static let luminance = [0.2126, 0.7152, 0.0722]

  static func saturation(_ amount: Double) -> [Double] {
    var matrix: [Double] = []
    for channel in 0..<3 {
      var row = luminance.map { $0 * (1 - amount) }
      row[channel] += amount
      matrix += row + [0, 0]
    }
    return matrix + keptAlpha
  }

  static func linear(slope: Double, offset: Double) -> [Double] {
    [slope, 0, 0, 0, offset, 0, slope, 0, 0, offset, 0, 0, slope, 0, offset] + keptAlpha
  }

  static func multiplying(by colour: SolidColour) -> [Double] {
    [colour.red, 0, 0, 0, 0, 0, colour.green, 0, 0, 0, 0, 0, colour.blue, 0, 0, 0, 0, 0, colour.alpha, 0]
  }
}

extension Use {
  /// The arguments `scale`, or `point`, or `x` and `y`.
  func scaling() throws -> Transform {
    let both = try number("scale") ?? 1
    let factors = try point("point") ?? Point(x: number("x") ?? both, y: number("y") ?? both)
    return Transform(scaleX: factors.x, y: factors.y)
  }
}
