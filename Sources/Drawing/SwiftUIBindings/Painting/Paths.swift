import DisplayList
import Interpreter

/// `Path`, which holds a display list's path.
enum Paths {
  static let tables: [LibraryTable] = [
    .swiftUI("struct Path: Shape", building + reading + [.source(conveniences)]),
    LibraryTable(globalsOf: "CoreGraphics", [.source("typealias CGPath = Path")]),
  ]

  private static let building: [Binding] = [
    .native("init()") { _ in .wrapping(Path()) },
    .native("init(_ rect: CGRect)") { .wrapping(Path(try $0[0].asRect)) },
    .native("init(ellipseIn rect: CGRect)") { .wrapping(Path(ellipseIn: try $0[0].asRect)) },
    changing("func move(to end: CGPoint)") { $0.move(to: try $1[0].asPoint) },
    changing("func addLine(to end: CGPoint)") { $0.addLine(to: try $1[0].asPoint) },
    changing("func addQuadCurve(to end: CGPoint, control: CGPoint)") { path, call in
      path.elements.append(try .quadCurve(call[0].asPoint, control: call[1].asPoint))
    },
    changing("func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint)") { path, call in
      path.elements.append(try .curve(call[0].asPoint, control1: call[1].asPoint, control2: call[2].asPoint))
    },
    changing("func closeSubpath()") { path, _ in path.elements.append(.close) },
    changing("func addArc(center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool)") {
      path, call in
      try path.addArc(
        centre: call[0].asPoint, radius: call[1].asDouble, startAngle: call[2].number(0), endAngle: call[3].number(0),
        clockwise: call[4].asBool)
    },
    changing("func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat)") { path, call in
      try path.addArc(tangent1: call[0].asPoint, tangent2: call[1].asPoint, radius: call[2].asDouble)
    },
    changing("func addPath(_ other: Path, transform: CGAffineTransform = .identity)") { path, call in
      let other = try call[0].asPath
      try call.budget.charge(4 * other.elements.count)
      path.append(other.applying(try call[1].asTransform))
    },
  ]

  private static let reading: [Binding] = [
    deriving("var boundingRect: CGRect") { path, _ in Value(path.bounds) },
    deriving("var currentPoint: CGPoint?") { path, _ in .optional(path.currentPoint.map(Value.init)) },
    deriving("var isEmpty: Bool") { path, _ in .bool(path.elements.isEmpty) },
    deriving("func applying(_ transform: CGAffineTransform) -> Path") { .wrapping($0.applying(try $1[0].asTransform)) },
    deriving("func trimmedPath(from: CGFloat, to: CGFloat) -> Path") { path, call in
      .wrapping(try path.trimmed(from: call[0].asDouble, to: call[1].asDouble))
    },
    deriving("func strokedPath(_ style: StrokeStyle) -> Path") { path, call in
      let stroked = path.stroked(try call[0].asStroke)
      try call.budget.charge(4 * stroked.elements.count)
      return .wrapping(stroked)
    },
  ]

  private static let conveniences = """
    init(_ build: (inout Path) -> Void) {
      var path = Path()
      build(&path)
      self = path
    }
    init(_ path: Path) { self = path }
    init(roundedRect rect: CGRect, cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
      self = RoundedRectangle(cornerRadius: cornerRadius, style: style).path(in: rect)
    }
    init(roundedRect rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
      self = RoundedRectangle(cornerSize: cornerSize, style: style).path(in: rect)
    }
    init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
      self = UnevenRoundedRectangle(cornerRadii: cornerRadii, style: style).path(in: rect)
    }
    var cgPath: Path { self }
    func path(in rect: CGRect) -> Path { self }
    func offsetBy(dx: CGFloat, dy: CGFloat) -> Path { applying(CGAffineTransform(translationX: dx, y: dy)) }
    mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
      addPath(Path(rect), transform: transform)
    }
    mutating func addRects(_ rects: [CGRect]) { for rect in rects { addRect(rect) } }
    mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
      addPath(Path(ellipseIn: rect), transform: transform)
    }
    mutating func addRoundedRect(in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
      addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style))
    }
    mutating func addLines(_ points: [CGPoint]) {
      guard let first = points.first else { return }
      move(to: first)
      for point in points.dropFirst() { addLine(to: point) }
    }
    mutating func addRelativeArc(center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle) {
      addArc(center: center, radius: radius, startAngle: startAngle, endAngle: startAngle + delta, clockwise: delta < .zero)
    }
    """

  /// Each change copies the path, and is charged for that.
  private static func changing(
    _ declaration: String, _ change: @escaping @Sendable (inout Path, NativeCall) throws -> Void
  )
    -> Binding
  {
    .native("mutating " + declaration) { call in
      var path = try call.receiver.asPath
      try call.budget.charge(10 + path.elements.count / 4)
      try change(&path, call)
      call.receiver = .wrapping(path)
      return .void
    }
  }

  private static func deriving(_ declaration: String, _ derive: @escaping @Sendable (Path, NativeCall) throws -> Value)
    -> Binding
  {
    .native(declaration) { call in
      let path = try call.receiver.asPath
      try call.budget.charge(20 * path.elements.count)
      return try derive(path, call)
    }
  }
}

extension Value {
  package var asPath: Path { get throws { try asNative(Path.self) } }
}
