import DisplayList
import Interpreter
import Styles
import ViewLayout

/// `MeshGradient`, roughly: its patches have straight sides, and it is drawn only as a view.
enum MeshGradients {
  /// Strips of this many to a patch are too narrow to be told apart.
  private static let strips = 24
  /// Meshes in apps have at most a few dozen points.
  private static let mostPoints = 256

  static let tables: [LibraryTable] = [
    LibraryTable("struct SIMD2<Scalar>: ExpressibleByArrayLiteral", [.source(vector)]),
    .swiftUI(
      "struct MeshGradient: View, ShapeStyle",
      [
        .view(
          """
          init(width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear, \
          smoothsColors: Bool = true)
          """, mesh)
      ]),
  ]

  private static let vector = """
    var x: Scalar
    var y: Scalar
    init(x: Scalar, y: Scalar) {
      self.x = x
      self.y = y
    }
    init(_ x: Scalar, _ y: Scalar) { self.init(x: x, y: y) }
    init(arrayLiteral scalars: Scalar...) { self.init(x: scalars[0], y: scalars[1]) }
    """

  private struct Vertex {
    let point: Point
    let colour: SolidColour

    func towards(_ other: Vertex, by share: Double) -> Vertex {
      func mixed(_ channel: KeyPath<SolidColour, Double>) -> Double {
        colour[keyPath: channel] * (1 - share) + other.colour[keyPath: channel] * share
      }
      let mix = SolidColour(red: mixed(\.red), green: mixed(\.green), blue: mixed(\.blue), alpha: mixed(\.alpha))
      return Vertex(point: point.towards(other.point, by: share), colour: mix)
    }
  }

  private static func mesh(_ use: Use) throws -> View {
    let width = try use.integer("width") ?? 0
    let points = try use["points"]?.value.asArray.map { try $0.asPoint } ?? []
    let colours = try use["colors"]?.value.asArray.map { use.environment.colour(try $0.asNative(Colour.self)) } ?? []
    let count = min(points.count, colours.count)
    guard width >= 2, width < count, count <= mostPoints else {
      throw Abandon("the mesh has too few or too many points")
    }
    let background = try use.colour("background") ?? .clear
    use.builder.countLeaf(in: use.environment)
    return .shape { frame in
      try use.builder.interpreter.budget.charge(count * strips * 10)
      let vertices = zip(points, colours).map { Vertex(point: frame.point(at: $0), colour: $1) }
      let corners = (0..<count - width - 1).filter { $0 % width < width - 1 }
      let patches = corners.flatMap { corner in patch([0, 1, width, width + 1].map { vertices[corner + $0] }) }
      return [.group([.fill(Path(frame), .colour(background))] + patches, .clip(Path(frame)))]
    }
  }

  /// - Parameter corners: The top two and then the bottom two, each from the left.
  private static func patch(_ corners: [Vertex]) -> [Item] {
    func ends(at step: Double) -> (left: Vertex, right: Vertex) {
      let share = step / Double(strips)
      return (corners[0].towards(corners[2], by: share), corners[1].towards(corners[3], by: share))
    }
    return (0..<strips).flatMap { strip -> [Item] in
      let top = ends(at: Double(strip))
      let middle = ends(at: Double(strip) + 0.5)
      let bottom = ends(at: Double(strip) + 1)
      let path = Path([
        .move(top.left.point), .line(top.right.point), .line(bottom.right.point), .line(bottom.left.point), .close,
      ])
      let stops = [Paint.Stop(middle.left.colour, at: 0), Paint.Stop(middle.right.colour, at: 1)]
      let paint = Paint.linear(stops, start: middle.left.point, end: middle.right.point)
      // The stroke covers the seam between two strips. It would show as a line where they are translucent.
      let isOpaque = stops.allSatisfy { $0.colour.alpha > 0.99 }
      return [.fill(path, paint)] + (isOpaque ? [.stroke(path, paint, Stroke(width: 1, join: .round))] : [])
    }
  }
}
