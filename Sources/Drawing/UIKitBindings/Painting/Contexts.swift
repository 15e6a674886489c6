import Interpreter

/// `CGContext`, which gathers marks, and the renderers that make images of them.
enum Contexts {
  static let tables: [LibraryTable] = [
    .uiKit("final class CGContext", state, paths, painting),
    .uiKit("enum CGPathDrawingMode", "case fill, eoFill, stroke, fillStroke, eoFillStroke"),
    .uiKit("enum CGPathFillRule", "case winding, evenOdd"),
    .uiKit(
      "enum CGBlendMode",
      """
      case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference
      case exclusion, hue, saturation, color, luminosity, clear, copy, sourceIn, sourceAtop, destinationIn, destinationOver
      """),
    .uiKit("final class CGGradient", gradient),
    .uiKitOptions("CGGradientDrawingOptions", ["drawsBeforeStartLocation": 1, "drawsAfterEndLocation": 2]),
    .uiKit("class UIGraphicsImageRenderer: NSObject", renderer),
    .uiKit("class UIGraphicsImageRendererFormat: NSObject", format),
    .uiKit("final class UIGraphicsImageRendererContext", rendererContext),
    .uiKit(
      "extension UIColor",
      """
      func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(_current) }
      func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(_current) }
      /// Outside a view's own methods the current traits are the screen's, which are light.
      var _current: CGColor { resolvedColor(with: _Traits.current ?? UITraitCollection(userInterfaceStyle: .light)).cgColor }
      func set() {
        setFill()
        setStroke()
      }
      """),
    .uiKit("extension UIImage", images),
    .uiKitGlobals(functions),
  ]

  private static let state = """
    struct _State {
      var transform = CGAffineTransform.identity
      var fill: CGColor = CALayer._black
      var stroke: CGColor = CALayer._black
      var style = StrokeStyle()
      var alpha: CGFloat = 1
      var blendMode = CGBlendMode.normal
      var shadow: (colour: CGColor, blur: CGFloat, offset: CGSize)? = nil
      /// Each of these keeps a part of a mark.
      var clips: [(_Mark) -> _Mark] = []
    }
    static var _open: [CGContext] = []
    let _bounds: CGRect
    var _marks: [_Mark] = []
    var _state = _State()
    var _saved: [_State] = []
    init(_size size: CGSize) { _bounds = CGRect(origin: .zero, size: size) }
    var ctm: CGAffineTransform { _state.transform }
    func saveGState() { _saved.append(_state) }
    func restoreGState() { _state = _saved.popLast() ?? _state }
    func concatenate(_ transform: CGAffineTransform) { _state.transform = transform.concatenating(_state.transform) }
    func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }
    func setFillColor(_ color: CGColor) { _state.fill = color }
    func setStrokeColor(_ color: CGColor) { _state.stroke = color }
    func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
      setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }
    func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
      setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }
    func setLineWidth(_ width: CGFloat) { _state.style.lineWidth = width }
    func setLineCap(_ cap: CGLineCap) { _state.style.lineCap = cap }
    func setLineJoin(_ join: CGLineJoin) { _state.style.lineJoin = join }
    func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
      _state.style.dashPhase = phase
      _state.style.dash = lengths
    }
    func setAlpha(_ alpha: CGFloat) { _state.alpha = alpha }
    func setBlendMode(_ mode: CGBlendMode) { _state.blendMode = mode }
    func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
      _state.shadow = color.map { ($0, blur, offset) }
    }
    func setShouldAntialias(_ flag: Bool) {}
    func setMiterLimit(_ limit: CGFloat) { _state.style.miterLimit = limit }
    func setFillColor(gray: CGFloat, alpha: CGFloat) { setFillColor(CGColor(gray: gray, alpha: alpha)) }
    func setStrokeColor(gray: CGFloat, alpha: CGFloat) { setStrokeColor(CGColor(gray: gray, alpha: alpha)) }
    var interpolationQuality: _Outside? = nil
    func setAllowsAntialiasing(_ flag: Bool) {}
    """

  private static let paths = """
    var _path = Path()
    func beginPath() { _path = Path() }
    func closePath() { _path.closeSubpath() }
    \(MutablePaths.additions(to: "_path"))
    func _clip(to path: Path, isEvenOdd: Bool) {
      let placed = path.applying(ctm)
      _state.clips.append { $0.clipped(to: placed, isEvenOdd: isEvenOdd) }
    }
    func clip(to rect: CGRect) { _clip(to: Path(rect), isEvenOdd: false) }
    func clip(using rule: CGPathFillRule = .winding) {
      _clip(to: _path, isEvenOdd: rule == .evenOdd)
      beginPath()
    }
    func clip(to rect: CGRect, mask: CGImage) {
      let shape = mask._upsideDown(in: rect).applying(ctm)
      _state.clips.append { $0.masked(by: shape) }
    }
    """

  private static let painting = """
    func _add(_ drawn: _Mark) {
      var mark = ctm.isIdentity ? drawn : drawn.applying(ctm)
      if let shadow = _state.shadow {
        mark = mark.shadowed(by: shadow.colour, blur: shadow.blur, offset: shadow.offset)
      }
      for clip in _state.clips { mark = clip(mark) }
      if _state.alpha < 1 { mark = mark.faded(to: _state.alpha) }
      switch _state.blendMode {
      case .normal, .copy: _marks.append(mark)
      case .destinationOver: _marks.insert(mark, at: 0)
      case .sourceIn: _marks = [mark.masked(by: _whole)]
      case .sourceAtop: _marks.append(mark.masked(by: _whole))
      case .destinationIn: _marks = [_whole.masked(by: mark)]
      case .clear: _passOver("only a filled path can be cleared")
      default: _marks.append(mark.blended(by: String(describing: _state.blendMode)))
      }
    }
    var _whole: _Mark { _Mark.group(_marks, in: _bounds) }
    func _erase(_ path: Path) {
      var rest = Path(_bounds)
      rest.addPath(path, transform: ctm)
      if !_marks.isEmpty { _marks = [_whole.clipped(to: rest, isEvenOdd: true)] }
    }
    func _fill(_ path: Path, isEvenOdd: Bool = false) {
      if _state.blendMode == .clear {
        _erase(path)
      } else {
        _add(_Mark.fill(path, with: _state.fill, isEvenOdd: isEvenOdd))
      }
    }
    func _stroke(_ path: Path, style: StrokeStyle) { _add(_Mark.stroke(path, with: _state.stroke, style: style)) }
    func clear(_ rect: CGRect) { _erase(Path(rect)) }
    func fill(_ rect: CGRect) { _fill(Path(rect)) }
    func fillEllipse(in rect: CGRect) { _fill(Path(ellipseIn: rect)) }
    func stroke(_ rect: CGRect) { _stroke(Path(rect), style: _state.style) }
    func stroke(_ rect: CGRect, width: CGFloat) { _stroke(Path(rect), style: StrokeStyle(lineWidth: width)) }
    func strokeLineSegments(between points: [CGPoint]) {
      beginPath()
      for start in stride(from: 0, to: points.count - 1, by: 2) {
        addLines(between: [points[start], points[start + 1]])
      }
      strokePath()
    }
    func strokeEllipse(in rect: CGRect) { _stroke(Path(ellipseIn: rect), style: _state.style) }
    func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .evenOdd ? .eoFill : .fill) }
    func strokePath() { drawPath(using: .stroke) }
    func drawPath(using mode: CGPathDrawingMode) {
      if mode != .stroke { _fill(_path, isEvenOdd: mode == .eoFill || mode == .eoFillStroke) }
      if mode != .fill, mode != .eoFill { _stroke(_path, style: _state.style) }
      beginPath()
    }
    func draw(_ image: CGImage, in rect: CGRect) { _add(image._upsideDown(in: rect)) }
    func drawLinearGradient(_ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions) {
      _add(
        _Mark.gradient(
          gradient.colours, at: gradient.places, kind: 0, from: start, to: end, over: _bounds.applying(ctm.inverted())))
    }
    """

  private static let gradient = """
    let colours: [Any]
    let places: [CGFloat]
    init?(colorsSpace: _Outside, colors: [Any], locations: [CGFloat]?) {
      colours = colors
      places = locations ?? []
    }
    """

  private static let renderer = """
    let format: UIGraphicsImageRendererFormat
    let _bounds: CGRect
    init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
      _bounds = bounds
      self.format = format
      super.init()
    }
    convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
      self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }
    func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
      UIGraphicsBeginImageContext(_bounds.size)
      defer { UIGraphicsEndImageContext() }
      let context = UIGraphicsGetCurrentContext()!
      context.translateBy(x: -_bounds.minX, y: -_bounds.minY)
      format.bounds = _bounds
      actions(UIGraphicsImageRendererContext(context, format))
      return UIGraphicsGetImageFromCurrentImageContext()!
    }
    """

  private static let format = """
    var bounds = CGRect.zero
    var scale = UIScreen.main.scale
    var opaque = false
    var preferredRange: _Outside? = nil
    convenience init(for traits: UITraitCollection) { self.init() }
    static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
    static func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
    """

  private static let rendererContext = """
    let cgContext: CGContext
    let format: UIGraphicsImageRendererFormat
    init(_ context: CGContext, _ format: UIGraphicsImageRendererFormat) {
      cgContext = context
      self.format = format
    }
    func fill(_ rect: CGRect) { cgContext.fill(rect) }
    func fill(_ rect: CGRect, blendMode: CGBlendMode) { UIRectFillUsingBlendMode(rect, blendMode) }
    func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
    """

  /// A `CGImage` is the `UIImage` that it comes from. Core Graphics draws one from the bottom up.
  private static let images = """
    var cgImage: CGImage? { self }
    init(cgImage: CGImage) { self = cgImage }
    func _upsideDown(in rect: CGRect) -> _Mark {
      _ReadyImage(self).mark(in: rect).applying(
        CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: rect.minY + rect.maxY))
    }
    enum Orientation { case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored }
    var imageOrientation: Orientation { .up }
    var imageRendererFormat: UIGraphicsImageRendererFormat { .default() }
    init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
      if orientation != .up { _passOver("an image that is turned or mirrored is not known") }
      self = cgImage
    }
    func draw(at point: CGPoint, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
      draw(in: CGRect(origin: point, size: size), blendMode: blendMode, alpha: alpha)
    }
    func draw(in rect: CGRect, blendMode: CGBlendMode = .normal, alpha: CGFloat = 1) {
      guard let context = UIGraphicsGetCurrentContext() else { return }
      context.saveGState()
      context.setBlendMode(blendMode)
      context.setAlpha(alpha)
      context._add(_ReadyImage(self, tint: UIColor(cgColor: context._state.fill)).mark(in: rect))
      context.restoreGState()
    }
    """

  private static let functions = """
    typealias CGImage = UIImage
    typealias CFArray = [Any]
    func UIGraphicsPushContext(_ context: CGContext) { CGContext._open.append(context) }
    func UIGraphicsPopContext() { _ = CGContext._open.popLast() }
    func UIGraphicsGetCurrentContext() -> CGContext? { CGContext._open.last }
    func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsPushContext(CGContext(_size: size)) }
    func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
      UIGraphicsBeginImageContext(size)
    }
    func UIGraphicsEndImageContext() { UIGraphicsPopContext() }
    func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
      UIGraphicsGetCurrentContext().map { UIImage(_mark: $0._whole.clipped(to: Path($0._bounds))) }
    }
    func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }
    func UIRectFrame(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1) }
    func UIRectClip(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.clip(to: rect) }
    func UIRectFillUsingBlendMode(_ rect: CGRect, _ mode: CGBlendMode) {
      guard let context = UIGraphicsGetCurrentContext() else { return }
      context.saveGState()
      context.setBlendMode(mode)
      context.fill(rect)
      context.restoreGState()
    }
    func CGSizeMake(_ width: CGFloat, _ height: CGFloat) -> CGSize { CGSize(width: width, height: height) }
    func CGPointMake(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }
    func CGRectMake(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
      CGRect(x: x, y: y, width: width, height: height)
    }
    """
}
