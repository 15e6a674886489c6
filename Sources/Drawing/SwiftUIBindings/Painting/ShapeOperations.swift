import DisplayList
import Interpreter
import ViewLayout

/// What can be done to any shape: filling and stroking it, and making another shape of it.
enum ShapeOperations {
  static let tables: [LibraryTable] = [
    .swiftUI("extension Shape", painting + reshaping),
    .swiftUI("struct _ShapeView: View", painting),
    .swiftUI("struct StrokeStyle: Equatable", source: strokeStyle),
    .swiftUI(
      "struct FillStyle: Equatable",
      source: "var isEOFilled: Bool\ninit(eoFill: Bool = false, antialiased: Bool = true) { isEOFilled = eoFill }"),
    LibraryTable("enum CGLineCap", module: "CoreGraphics", [.source("case butt, round, square")]),
    LibraryTable("enum CGLineJoin", module: "CoreGraphics", [.source("case miter, round, bevel")]),
  ]

  private static let strokeStyle = """
    var lineWidth: CGFloat
    var lineCap: CGLineCap
    var lineJoin: CGLineJoin
    var miterLimit: CGFloat
    var dash: [CGFloat]
    var dashPhase: CGFloat
    init(
      lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
      dash: [CGFloat] = [], dashPhase: CGFloat = 0
    ) {
      self.lineWidth = lineWidth
      self.lineCap = lineCap
      self.lineJoin = lineJoin
      self.miterLimit = miterLimit
      self.dash = dash
      self.dashPhase = dashPhase
    }
    """

  private static let painting: [Binding] = [
    layer("func fill(_ content: $Style, style: FillStyle = FillStyle())\nfunc fill(style: FillStyle = FillStyle())") {
      outline, fill, use in outline.filled(with: fill, isEvenOdd: try use.isEvenOdd("style"), in: use.environment)
    },
    layer(strokeDeclarations("stroke")) { outline, fill, use in
      outline.stroked(try use.stroke(), with: fill, in: use.environment)
    },
    layer(
      strokeDeclarations("strokeBorder") + """

        func strokeBorder(lineWidth: CGFloat = 1, antialiased: Bool = true)
        func strokeBorder(style strokeStyle: StrokeStyle, antialiased: Bool = true)
        """
    ) { outline, fill, use in
      let stroke = try use.stroke()
      return outline.inset(by: stroke.width / 2).stroked(stroke, with: fill, in: use.environment)
    },
  ]

  private static let reshaping: [Binding] = [
    changing("func stroke(lineWidth: CGFloat = 1)\nfunc stroke(style strokeStyle: StrokeStyle)") { use in
      let stroke = try use.stroke()
      return { path, _ in path.stroked(stroke) }
    },
    changing("func trim(from start: CGFloat = 0, to end: CGFloat = 1)") { use in
      let start = try use.number("start") ?? 0
      let end = try use.number("end") ?? 1
      return { path, _ in path.trimmed(from: start, to: end) }
    },
    transforming(
      "func offset(x: CGFloat = 0, y: CGFloat = 0)\nfunc offset(_ point: CGSize)\nfunc offset(_ point: CGPoint)"
    ) { use in
      let offset = try use.coordinates()
      return Transform(tx: offset.x, ty: offset.y)
    },
    transforming(
      "func scale(_ scale: CGFloat, anchor: UnitPoint = .center)\nfunc scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)"
    ) { try $0.scaling() },
    transforming("func rotation(_ angle: Angle, anchor: UnitPoint = .center)") {
      Transform(rotation: try $0.angle("angle") ?? 0)
    },
    changing("func transform(_ transform: CGAffineTransform)") { use in
      let transform = try use.read("transform") { try $0.value.asTransform } ?? .identity
      return { path, _ in path.applying(transform) }
    },
    .shape("func size(width x: CGFloat, height y: CGFloat) -> _Shape\nfunc size(_ point: CGSize) -> _Shape") { use in
      let corner = try use.coordinates()
      let outline = try use.receiverOutline()
      return Outline { _, _ in try outline.path(in: Rect(x: 0, y: 0, width: corner.x, height: corner.y)) }
    },
  ]

  private static func strokeDeclarations(_ name: String) -> String {
    """
    func \(name)(_ content: $Style, lineWidth: CGFloat = 1, antialiased: Bool = true)
    func \(name)(_ content: $Style, style strokeStyle: StrokeStyle, antialiased: Bool = true)
    """
  }

  /// Paints a shape, over what earlier calls have painted of it.
  private static func layer(_ declarations: String, _ paint: @escaping @Sendable (Outline, Fill, Use) throws -> View)
    -> Binding
  {
    let meaning = Meaning.views { use in
      var shape = use.call.receiver
      while shape.type.nominal?.name == "_ShapeView", let earlier = shape.recordedCall { shape = earlier.receiver }
      let outline = try use.builder.outline(of: shape, in: use.environment)
      let view = try paint(outline, use.fill("content") ?? use.environment.foreground, use)
      use.builder.countLeaf(in: use.environment)
      return use.call.receiver.type === shape.type ? [view] : try use.base().map { $0.overlay(view) }
    }
    return Binding(declarations, giving: "_ShapeView", meaning)
  }

  private static func changing(
    _ declarations: String, _ change: @escaping @Sendable (Use) throws -> (Path, Rect) throws -> Path
  ) -> Binding {
    Binding(declarations, giving: "_Shape", .shape { try $0.receiverOutline().changed(change($0)) })
  }

  private static func transforming(_ declarations: String, _ make: @escaping @Sendable (Use) throws -> Transform)
    -> Binding
  {
    changing(declarations) { use in
      let transform = try make(use)
      let anchor = try use.point("anchor") ?? .middle
      return { path, rect in path.applying(transform.about(rect.point(at: anchor))) }
    }
  }
}

extension Value {
  package var asStroke: Stroke {
    get throws {
      let caps: [Stroke.Cap] = [.butt, .round, .square]
      let joins: [Stroke.Join] = [.miter, .round, .bevel]
      var stroke = try Stroke(width: number(0), cap: caps[field(1).casePosition], join: joins[field(2).casePosition])
      stroke.miterLimit = try number(3)
      stroke.dash = try field(4).asArray.map { try $0.asDouble }
      stroke.dashPhase = try number(5)
      return stroke
    }
  }
}
