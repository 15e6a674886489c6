import DisplayList
import Interpreter
import ViewLayout

/// `Canvas`, and `GraphicsContext`, which holds a `CanvasContext`.
enum Canvases {
  /// Each clip or filter nests the picture one level deeper.
  private static let mostEffects = 32

  static let tables: [LibraryTable] =
    [
      .swiftUI("enum ColorRenderingMode", source: "case nonLinear, linear, extendedLinear"),
      .swiftUI(
        "struct Canvas: View",
        [
          .view(
            """
            init(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, \
            rendersAsynchronously: Bool = false, renderer: (inout GraphicsContext, CGSize) -> Void)
            """, canvas)
        ]),
      .swiftUI("struct GraphicsContext", settings + drawing + [.source(conveniences), .source(resolving)]),
    ] + CanvasStyles.tables

  private static func canvas(_ use: Use) -> View {
    use.builder.countLeaf(in: use.environment)
    return .shape { frame in
      guard let renderer = use["renderer"] else { return [] }
      let bounds = Rect(origin: .zero, size: frame.size)
      let items = try CanvasContext(use: use, frame: bounds).layer(drawnBy: renderer.value, given: frame.size)
      let clipped = Item.group([.group(items, .isolate)], .clip(Path(bounds)))
      return [.group([clipped], .transform(Transform(tx: frame.minX, ty: frame.minY)))]
    }
  }

  private static let settings: [Binding] = [
    property("opacity: Double", get: { .double($0.opacity) }, set: { $0.opacity = try $1.value.asDouble }),
    property(
      "blendMode: BlendMode", get: { .enumCase($0.blendMode.position, payload: nil) },
      set: { $0.blendMode = try ($1.value.casePosition, $1.caseName) }),
    property(
      "transform: CGAffineTransform",
      get: { context in
        let own = context.transform
        return .record(.make([own.a, own.b, own.c, own.d, own.tx, own.ty].map(Value.double)))
      }, set: { $0.transform = try $1.value.asTransform }),
    .native("var environment: EnvironmentValues") { .wrapping(try $0.canvas.environment) },
    .native("var clipBoundingRect: CGRect") { Value(try $0.canvas.frame) },
    effect("func _clip(to path: Path, isEvenOdd: Bool, isInverse: Bool)") { context, call in
      var path = try call[0].asPath.applying(context.transform)
      try call.budget.charge(path.elements.count)
      guard try call[2].asBool else { return .clip(path, isEvenOdd: try call[1].asBool) }
      path.append(Path(context.frame))
      return .clip(path, isEvenOdd: true)
    },
    effect("func clipToLayer(opacity: Double = 1, content: (inout GraphicsContext) -> Void)") { context, call in
      let layer = Item.group(try context.layer(drawnBy: call[1]), .transform(context.transform))
      return .mask([.group([layer], .opacity(try call[0].asDouble))])
    },
    effect("func addFilter(_ filter: _CanvasFilter)") { context, call in
      guard let filter = context.use.builder.use(of: call.argument(0), in: context.environment) else {
        context.use.note(.ignored, "a filter of a canvas is ignored")
        return nil
      }
      return try CanvasStyles.effect(of: filter)
    },
  ]

  private static let drawing: [Binding] = [
    operation("func fill(_ path: Path, with shading: _Shading, style: FillStyle = FillStyle())") { context, call in
      let path = try call[0].asPath
      try call.budget.charge(path.elements.count)
      let fill = try context.fill(of: call.argument(1))
      let isEvenOdd = try call[2].field(0).asBool
      try context.draw(fill.items(filling: path, isEvenOdd: isEvenOdd, over: context.frame, in: context.environment))
    },
    operation("func stroke(_ path: Path, with shading: _Shading, style: StrokeStyle)") { context, call in
      let path = try call[0].asPath
      try call.budget.charge(path.elements.count)
      let paint = try context.fill(of: call.argument(1)).paint(over: context.frame, in: context.environment)
      try context.draw([.stroke(path, paint, call[2].asStroke)])
    },
    operation("func drawLayer(content: (inout GraphicsContext) -> Void)") { context, call in
      try context.draw([.group(context.layer(drawnBy: call[0]), .isolate)])
    },
    operation("func _draw(_ view: any View, _ shading: _Shading?, in rect: CGRect)") { context, call in
      let view = try context.view(of: call.argument(0), shading: call.argument(1).content)
      try context.draw(view, in: call[2].asRect, alignment: .topLeading)
    },
    .native("func _size(of view: any View, for proposal: ProposedViewSize) -> CGSize") { call in
      let context = try call.canvas
      return Value(try context.size(of: context.view(of: call.argument(0), shading: nil), for: call[1].asProposal))
    },
  ]

  private static let conveniences = """
    typealias Shading = _Shading
    typealias Filter = _CanvasFilter
    typealias BlendMode = SwiftUI.BlendMode
    struct ClipOptions: OptionSet {
      \(GeometryTypes.optionSetMembers(["inverse": 1]))
    }
    mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }
    mutating func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    mutating func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    mutating func rotate(by angle: Angle) { concatenate(CGAffineTransform(rotationAngle: angle.radians)) }
    mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
      _clip(to: path, isEvenOdd: style.isEOFilled, isInverse: options.contains(.inverse))
    }
    func stroke(_ path: Path, with shading: _Shading, lineWidth: CGFloat = 1) {
      stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }
    """

  private static let resolving = """
    struct ResolvedText {
      let _text: Text
      let _context: GraphicsContext
      var shading: _Shading = .foreground
      init(_text: Text, _context: GraphicsContext) {
        self._text = _text
        self._context = _context
      }
      func measure(in size: CGSize) -> CGSize { _context._size(of: _text, for: ProposedViewSize(size)) }
    }
    struct ResolvedImage {
      let _image: Image
      let size: CGSize
      var shading: _Shading? = nil
      init(_image: Image, size: CGSize) {
        self._image = _image
        self.size = size
      }
    }
    func resolve(_ shading: _Shading) -> _Shading { shading }
    func resolve(_ text: Text) -> ResolvedText { ResolvedText(_text: text, _context: self) }
    func resolve(_ image: Image) -> ResolvedImage {
      ResolvedImage(_image: image, size: _size(of: image, for: .unspecified))
    }
    func _box(_ size: CGSize, at point: CGPoint, _ anchor: UnitPoint) -> CGRect {
      CGRect(origin: CGPoint(x: point.x - size.width * anchor.x, y: point.y - size.height * anchor.y), size: size)
    }
    func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }
    func draw(_ text: ResolvedText, in rect: CGRect) { _draw(text._text, text.shading, in: rect) }
    func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
      draw(resolve(text), at: point, anchor: anchor)
    }
    func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
      draw(text, in: _box(_size(of: text._text, for: .unspecified), at: point, anchor))
    }
    func draw(_ image: Image, in rect: CGRect) { draw(resolve(image), in: rect) }
    func draw(_ image: ResolvedImage, in rect: CGRect) { _draw(image._image.resizable(), image.shading, in: rect) }
    func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
      draw(resolve(image), at: point, anchor: anchor)
    }
    func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
      _draw(image._image, image.shading, in: _box(image.size, at: point, anchor))
    }
    """

  private static func property(
    _ declaration: String, get: @escaping @Sendable (CanvasContext) -> Value,
    set: @escaping @Sendable (inout CanvasContext, TypedValue) throws -> Void
  ) -> Binding {
    let entry = LibraryTable.Entry.native(
      "var " + declaration, .constantTime, get: { get(try $0.canvas) },
      set: { call in
        var context = try call.canvas
        try set(&context, TypedValue(call[0], call.resultType))
        call.receiver = .wrapping(context)
      })
    return .entries([entry])
  }

  /// A method that draws. One whose arguments are not known draws nothing, which is noted.
  private static func operation(
    _ declaration: String, _ run: @escaping @Sendable (CanvasContext, NativeCall) throws -> Void
  )
    -> Binding
  {
    let entry = LibraryTable.Entry.native(declaration, .storesArguments) { call in
      let context = try call.canvas
      _ = try context.use.builder.attempt(in: context.environment) { try run(context, call) }
      return .void
    }
    return .entries([entry])
  }

  /// A method that changes how all later things are drawn.
  private static func effect(
    _ declaration: String, _ make: @escaping @Sendable (CanvasContext, NativeCall) throws -> Effect?
  )
    -> Binding
  {
    operation("mutating " + declaration) { context, call in
      guard context.effects.count < mostEffects else { throw Abandon("a canvas has too many clips and filters") }
      var changed = context
      if let effect = try make(context, call) { changed.effects.append(effect) }
      call.receiver = .wrapping(changed)
    }
  }
}

extension NativeCall {
  fileprivate var canvas: CanvasContext { get throws { try receiver.asNative(CanvasContext.self) } }

  fileprivate func argument(_ position: Int) -> TypedValue { TypedValue(self[position], type(of: position)) }
}
