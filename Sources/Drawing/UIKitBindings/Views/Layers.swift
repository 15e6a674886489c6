import Interpreter

/// Core Animation's layers. `LayerPainter` reads them.
enum Layers {
  static let tables: [LibraryTable] = [
    .uiKit("class CALayer: NSObject", geometry, look, contents, hierarchy),
    .uiKit("class CAShapeLayer: CALayer", shape),
    .uiKit("class CAGradientLayer: CALayer", gradient),
    .uiKit("enum CALayerCornerCurve", "case circular, continuous"),
    .uiKit(
      "enum CALayerContentsGravity",
      """
      case resize, resizeAspect, resizeAspectFill, center, top, bottom, left, right
      case topLeft, topRight, bottomLeft, bottomRight
      """),
    .uiKit("enum CAShapeLayerFillRule", "case nonZero, evenOdd"),
    .uiKit("enum CAGradientLayerType: Int", "case axial, radial, conic"),
    .uiKitOptions(
      "CACornerMask",
      ["layerMinXMinYCorner": 1, "layerMaxXMinYCorner": 2, "layerMinXMaxYCorner": 4, "layerMaxXMaxYCorner": 8]),
    .uiKit(
      "struct CATransform3D", "let _flat: CGAffineTransform\ninit(_flat: CGAffineTransform) { self._flat = _flat }"),
    .uiKitGlobals(globals),
  ]

  private static let globals = """
    typealias CAShapeLayerLineCap = CGLineCap
    typealias CAShapeLayerLineJoin = CGLineJoin
    var CATransform3DIdentity: CATransform3D { CATransform3D(_flat: .identity) }
    func CATransform3DMakeAffineTransform(_ flat: CGAffineTransform) -> CATransform3D { CATransform3D(_flat: flat) }
    func CATransform3DMakeScale(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
      CATransform3D(_flat: CGAffineTransform(scaleX: x, y: y))
    }
    func CATransform3DMakeTranslation(_ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
      CATransform3D(_flat: CGAffineTransform(translationX: x, y: y))
    }
    func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
      guard x == 0, y == 0 else { return _unknown("a layer is turned in depth") }
      return CATransform3D(_flat: CGAffineTransform(rotationAngle: z < 0 ? -angle : angle))
    }
    func CATransform3DConcat(_ first: CATransform3D, _ second: CATransform3D) -> CATransform3D {
      CATransform3D(_flat: first._flat.concatenating(second._flat))
    }
    func CATransform3DScale(_ base: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
      CATransform3DConcat(CATransform3DMakeScale(x, y, z), base)
    }
    func CATransform3DTranslate(_ base: CATransform3D, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
      CATransform3DConcat(CATransform3DMakeTranslation(x, y, z), base)
    }
    func CATransform3DRotate(
      _ base: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
    ) -> CATransform3D {
      CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), base)
    }
    """

  private static let geometry = """
    weak var _view: UIView? = nil
    var _bounds = CGRect.zero
    var _position = CGPoint.zero
    var _affine = CGAffineTransform.identity
    var _needsLayout = true
    var anchorPoint = CGPoint(x: 0.5, y: 0.5)
    var zPosition: CGFloat = 0
    required override init() { super.init() }
    init(layer: Any) { super.init() }
    init?(coder: NSCoder) { super.init() }
    var bounds: CGRect {
      get { _bounds }
      set { _move(to: _position, bounds: _known(newValue, or: _bounds)) }
    }
    var position: CGPoint {
      get { _position }
      set { _move(to: _known(newValue, or: _position), bounds: _bounds) }
    }
    var _plainFrame: CGRect {
      let size = _bounds.size
      return CGRect(
        origin: CGPoint(x: _position.x - anchorPoint.x * size.width, y: _position.y - anchorPoint.y * size.height),
        size: size)
    }
    var frame: CGRect {
      get {
        guard !_affine.isIdentity else { return _plainFrame }
        return _plainFrame.offsetBy(dx: -_position.x, dy: -_position.y).applying(_affine).offsetBy(
          dx: _position.x, dy: _position.y)
      }
      set {
        var given = _known(newValue, or: _plainFrame)
        if given.isNull { given = .zero }
        let place = CGPoint(x: given.minX + anchorPoint.x * given.width, y: given.minY + anchorPoint.y * given.height)
        _move(to: place, bounds: CGRect(origin: _bounds.origin, size: CGSize(width: given.width, height: given.height)))
      }
    }
    func _move(to place: CGPoint, bounds: CGRect) {
      guard place != _position || bounds != _bounds else { return }
      let old = _bounds.size
      _position = place
      _bounds = bounds
      _needsLayout = true
      _view?._frameDidChange(from: old)
    }
    var transform: CATransform3D {
      get { CATransform3D(_flat: _affine) }
      set { _affine = _known(newValue._flat, or: .identity) }
    }
    func affineTransform() -> CGAffineTransform { _affine }
    func setAffineTransform(_ transform: CGAffineTransform) { _affine = _known(transform, or: .identity) }
    /// Where the origin of its own coordinates lies in those of its topmost ancestor.
    var _offset: CGPoint {
      guard let outer = superlayer?._offset else { return .zero }
      return CGPoint(x: outer.x + _plainFrame.minX - _bounds.minX, y: outer.y + _plainFrame.minY - _bounds.minY)
    }
    func convert(_ point: CGPoint, to other: CALayer?) -> CGPoint {
      let target = other?._offset ?? .zero
      return CGPoint(x: point.x + _offset.x - target.x, y: point.y + _offset.y - target.y)
    }
    func convert(_ point: CGPoint, from other: CALayer?) -> CGPoint {
      let source = other?._offset ?? .zero
      return CGPoint(x: point.x + source.x - _offset.x, y: point.y + source.y - _offset.y)
    }
    """

  private static let look = """
    /// A view's colour stays dynamic here.
    var _background: UIColor? = nil
    /// Whether its background was set on it, and not on its view.
    var _ownsBackground = false
    var backgroundColor: CGColor? {
      get { _background?.cgColor }
      set {
        _background = newValue.map { UIColor(cgColor: $0) }
        _ownsBackground = true
      }
    }
    var isHidden = false
    var opacity: Float = 1
    var masksToBounds = false
    var mask: CALayer? = nil
    var cornerRadius: CGFloat = 0
    var cornerCurve = CALayerCornerCurve.circular
    var maskedCorners = CACornerMask(rawValue: 15)
    var borderWidth: CGFloat = 0
    var borderColor: CGColor? = CALayer._black
    var shadowColor: CGColor? = CALayer._black
    var shadowOpacity: Float = 0
    var shadowOffset = CGSize(width: 0, height: -3)
    var shadowRadius: CGFloat = 3
    var shadowPath: CGPath? = nil
    var name: String? = nil
    var contentsScale: CGFloat = 1
    var rasterizationScale: CGFloat = 1
    var shouldRasterize = false
    var needsDisplayOnBoundsChange = false
    var allowsEdgeAntialiasing = false
    var speed: Float = 1
    var beginTime: CFTimeInterval = 0
    var timeOffset: CFTimeInterval = 0
    var isOpaque = false
    var allowsGroupOpacity = true
    var drawsAsynchronously = false
    var actions: _Outside? = nil
    static let _black = CGColor(gray: 0, alpha: 1)
    var _marks: [_Mark] {
      let context = CGContext(_size: _bounds.size)
      _attempt { draw(in: context) }
      return _contentMarks + context._marks + (_view?._marks ?? [])
    }
    func draw(in context: CGContext) {}
    func render(in context: CGContext) {
      _view?.layoutIfNeeded()
      context._add(_Mark.layer(self))
    }
    func setNeedsDisplay() {}
    func displayIfNeeded() {}
    func presentation() -> Self? { self }
    func animationKeys() -> [String]? { nil }
    func add(_ animation: _Outside, forKey key: _Outside) {}
    func animation(forKey key: String) -> CAAnimation? { nil }
    func removeAnimation(forKey key: _Outside) {}
    func removeAllAnimations() {}
    """

  /// Core Animation names its edges with the y axis pointing up, so on iOS its top is the bottom.
  private static let contents = """
    var contents: Any? = nil
    var contentsGravity = CALayerContentsGravity.resize
    var _contentMarks: [_Mark] {
      guard _isKnownOrPassedOver(contents), let image = contents as? CGImage else { return [] }
      let modes: [CALayerContentsGravity: UIView.ContentMode] = [
        .resizeAspect: .scaleAspectFit, .resizeAspectFill: .scaleAspectFill, .center: .center, .top: .bottom,
        .bottom: .top, .left: .left, .right: .right, .topLeft: .bottomLeft, .topRight: .bottomRight,
        .bottomLeft: .topLeft, .bottomRight: .topRight,
      ]
      return [_ReadyImage(image).mark(in: _bounds, mode: modes[contentsGravity] ?? .scaleToFill)]
    }
    """

  private static let hierarchy = """
    var _sublayers: [CALayer] = []
    weak var superlayer: CALayer? = nil
    var sublayers: [CALayer]? {
      get { _sublayers.isEmpty ? nil : _sublayers }
      set {
        for layer in _sublayers { layer.superlayer = nil }
        _sublayers = []
        for layer in newValue ?? [] { addSublayer(layer) }
      }
    }
    func addSublayer(_ layer: CALayer) { _insert(layer) { _sublayers.count } }
    func insertSublayer(_ layer: CALayer, at index: UInt32) { _insert(layer) { min(Int(index), _sublayers.count) } }
    func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
      _insert(layer) { _sublayers.firstIndex { $0 === sibling } ?? 0 }
    }
    func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
      _insert(layer) { _sublayers.firstIndex { $0 === sibling }.map { $0 + 1 } ?? _sublayers.count }
    }
    func replaceSublayer(_ old: CALayer, with new: CALayer) {
      insertSublayer(new, above: old)
      old.removeFromSuperlayer()
    }
    func _insert(_ layer: CALayer, at position: () -> Int) {
      guard _isKnownOrPassedOver(layer) else { return }
      layer.removeFromSuperlayer()
      let index = position()
      _sublayers.insert(layer, at: index)
      layer.superlayer = self
    }
    func removeFromSuperlayer() {
      superlayer?._sublayers.removeAll { $0 === self }
      superlayer = nil
    }
    func setNeedsLayout() { _needsLayout = true }
    func layoutIfNeeded() { _layOutSublayers() }
    func layoutSublayers() {}
    func _layOutSublayers() {
      if _needsLayout { _attempt { layoutSublayers() } }
      _needsLayout = false
      guard _sublayers.count != _view?._subviews.count else { return }
      for layer in _sublayers where layer._view == nil { layer._layOutSublayers() }
    }
    """

  private static let shape = """
    var path: CGPath? = nil
    var fillColor: CGColor? = CALayer._black
    var fillRule = CAShapeLayerFillRule.nonZero
    var strokeColor: CGColor? = nil
    var strokeStart: CGFloat = 0
    var strokeEnd: CGFloat = 1
    var lineWidth: CGFloat = 1
    var lineCap = CGLineCap.butt
    var lineJoin = CGLineJoin.miter
    var miterLimit: CGFloat = 10
    var lineDashPattern: [NSNumber]? = nil
    var lineDashPhase: CGFloat = 0
    override var _marks: [_Mark] {
      guard _isKnownOrPassedOver(path), let path else { return super._marks }
      let dashes = (lineDashPattern ?? []).map { CGFloat($0.doubleValue) }
      let style = StrokeStyle(
        lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit, dash: dashes,
        dashPhase: lineDashPhase)
      let stroked = strokeStart <= 0 && strokeEnd >= 1 ? path : path.trimmedPath(from: strokeStart, to: strokeEnd)
      return [
        _Mark.fill(path, with: fillColor, isEvenOdd: fillRule == .evenOdd),
        _Mark.stroke(stroked, with: strokeColor, style: style),
      ]
        + super._marks
    }
    """

  /// A gradient is laid over a unit square, which is then stretched over the bounds.
  private static let gradient = """
    var colors: [Any]? = nil
    var locations: [NSNumber]? = nil
    var startPoint = CGPoint(x: 0.5, y: 0)
    var endPoint = CGPoint(x: 0.5, y: 1)
    var type = CAGradientLayerType.axial
    override var _marks: [_Mark] {
      let places = (locations ?? []).map { CGFloat($0.doubleValue) }
      let unit = _Mark.gradient(
        colors ?? [], at: places, kind: type.rawValue, from: startPoint, to: endPoint,
        over: CGRect(x: 0, y: 0, width: 1, height: 1))
      let outline = Path(roundedRect: _bounds, cornerRadius: cornerRadius, style: .circular)
      let stretched = unit.applying(
        CGAffineTransform(a: _bounds.width, b: 0, c: 0, d: _bounds.height, tx: _bounds.minX, ty: _bounds.minY))
      return [stretched.clipped(to: outline)] + super._marks
    }
    """
}
