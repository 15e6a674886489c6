import Interpreter

/// `UIView`: its geometry, its look and its place in the hierarchy. Its other duties have files of their own.
enum Views {
  static let tables: [LibraryTable] = [
    .uiKit(
      "class UIView: UIResponder, _Embeddable", types, making, geometry, look, hierarchy, ViewLayoutCycle.members,
      ViewInsets.members, ViewTraits.members, ViewConstraints.members, ViewDecoding.members, Interaction.viewMembers,
      Animations.viewMembers, natives: LayoutEngine.natives),
    .uiKit(
      "final class _UnknownView: UIView",
      """
      var cause: Any = 0
      override var intrinsicContentSize: CGSize { CGSize(width: 88, height: 44) }
      override var _marks: [_Mark] { [_Mark.standIn(for: cause, in: bounds)] }
      """),
  ]

  private static let types = """
    enum ContentMode: Int, CaseIterable {
      case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
      case topLeft, topRight, bottomLeft, bottomRight
    }
    enum TintAdjustmentMode { case automatic, normal, dimmed }
    struct AutoresizingMask: OptionSet {
      \(optionMembers([
        "flexibleLeftMargin": 1, "flexibleWidth": 2, "flexibleRightMargin": 4, "flexibleTopMargin": 8,
        "flexibleHeight": 16, "flexibleBottomMargin": 32,
      ]))
    }
    """

  private static let making = """
    let layer: CALayer
    class var layerClass: AnyClass { CALayer.self }
    override convenience init() { self.init(frame: .zero) }
    init(frame: CGRect) {
      layer = (Self.layerClass as! CALayer.Type).init()
      super.init()
      layer.frame = frame
      layer._view = self
      _setUp()
    }
    required init?(coder: NSCoder) {
      layer = (Self.layerClass as! CALayer.Type).init()
      super.init()
      layer._view = self
      _setUp()
      coder._introduce(self)
      _decode(coder)
    }
    /// The system's subclasses give themselves their parts and their defaults here.
    func _setUp() {}
    """

  private static let geometry = """
    var frame: CGRect {
      get { layer.frame }
      set { layer.frame = newValue }
    }
    var bounds: CGRect {
      get { layer.bounds }
      set { layer.bounds = newValue }
    }
    var center: CGPoint {
      get { layer.position }
      set { layer.position = newValue }
    }
    var transform: CGAffineTransform {
      get { layer._affine }
      set { layer._affine = _known(newValue, or: .identity) }
    }
    var _plainFrame: CGRect { layer._plainFrame }
    var autoresizingMask: AutoresizingMask = []
    var autoresizesSubviews = true
    func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }
    func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }
    func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
      CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }
    func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
      CGRect(origin: convert(rect.origin, from: view), size: rect.size)
    }
    func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    func sizeToFit() { frame.size = sizeThatFits(bounds.size) }
    """

  private static let look = """
    var backgroundColor: UIColor? {
      get { layer._background }
      set { layer._background = newValue }
    }
    var alpha: CGFloat {
      get { CGFloat(layer.opacity) }
      set { layer.opacity = Float(_known(newValue, or: 1)) }
    }
    var isHidden: Bool {
      get { layer.isHidden }
      set {
        let wasHidden = layer.isHidden
        layer.isHidden = _known(newValue, or: wasHidden)
        if layer.isHidden != wasHidden, superview is UIStackView { superview?._invalidateSolution() }
      }
    }
    var _roundsBackground: Bool { true }
    var clipsToBounds: Bool {
      get { layer.masksToBounds }
      set { layer.masksToBounds = newValue }
    }
    var mask: UIView? = nil { didSet { layer.mask = mask?.layer } }
    var isOpaque = true
    var clearsContextBeforeDrawing = true
    var contentMode = ContentMode.scaleToFill
    var contentScaleFactor: CGFloat {
      get { UIScreen.main.scale }
      set {}
    }
    var tintAdjustmentMode = TintAdjustmentMode.automatic { didSet { _tintDidChange() } }
    var _isDimmed: Bool {
      tintAdjustmentMode == .automatic ? superview?._isDimmed ?? false : tintAdjustmentMode == .dimmed
    }
    /// The nearest tint that has been set, on it or around it.
    var _setTint: UIColor? { _ownTint ?? superview?._setTint }
    var _ownTint: UIColor? = nil
    var tintColor: UIColor! {
      get { _known(_isDimmed, or: false) ? .systemGray : _setTint ?? UIColor.tintColor }
      set {
        _ownTint = newValue
        _tintDidChange()
      }
    }
    func tintColorDidChange() {}
    func _inheritTint(from parent: UIView) {
      guard _isKnown(_ownTint), _ownTint == nil else { return }
      if case let tint = parent._setTint, !_isKnown(tint) || tint != nil { _attempt { _tintDidChange() } }
    }
    func _tintDidChange() {
      tintColorDidChange()
      for view in _subviews where _isKnown(view._ownTint) && view._ownTint == nil { view._tintDidChange() }
    }
    func draw(_ rect: CGRect) {}
    func setNeedsDisplay() {}
    func setNeedsDisplay(_ rect: CGRect) {}
    /// What the view paints between its background and its subviews.
    var _marks: [_Mark] {
      let marks = _drawing { draw(bounds) }
      return marks.isEmpty ? marks : [_Mark.group(marks, in: bounds).clipped(to: CGPath(rect: bounds, transform: nil))]
    }
    func _drawing(_ work: () -> Void) -> [_Mark] {
      let context = CGContext(_size: bounds.size)
      UIGraphicsPushContext(context)
      _withOwnTraits(work)
      UIGraphicsPopContext()
      return context._marks
    }
    @discardableResult func drawHierarchy(in rect: CGRect, afterScreenUpdates: Bool) -> Bool {
      guard let context = UIGraphicsGetCurrentContext(), bounds.width > 0, bounds.height > 0 else { return false }
      context.saveGState()
      context.translateBy(x: rect.minX, y: rect.minY)
      context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
      context.translateBy(x: -bounds.minX, y: -bounds.minY)
      layer.render(in: context)
      context.restoreGState()
      return true
    }
    """

  /// A view that is not known joins the hierarchy as a box.
  private static let hierarchy = """
    var _subviews: [UIView] = []
    weak var superview: UIView? = nil
    /// The controller whose view it is.
    weak var _controller: UIViewController? = nil
    var tag = 0
    var subviews: [UIView] { _subviews }
    var window: UIWindow? { superview?.window }
    override var next: UIResponder? { _controller ?? superview }
    static func _usable(_ view: UIView) -> UIView {
      if _isKnown(view) { return view }
      let box = _UnknownView(frame: .zero)
      box.cause = view
      return box
    }
    func addSubview(_ view: UIView) { _insert(view, at: Int.max) }
    func insertSubview(_ view: UIView, at index: Int) { _insert(view, at: _known(index, or: 0)) }
    func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
      _insert(view, at: _position(of: sibling, without: view) + 1)
    }
    func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
      _insert(view, at: _position(of: sibling, without: view))
    }
    func bringSubviewToFront(_ view: UIView) { if view.superview === self { _insert(view, at: Int.max) } }
    func sendSubviewToBack(_ view: UIView) { if view.superview === self { _insert(view, at: 0) } }
    func _position(of sibling: UIView, without view: UIView) -> Int {
      _subviews.filter { $0 !== view }.firstIndex { $0 === sibling } ?? _subviews.count
    }
    func _insert(_ given: UIView, at wanted: Int) {
      let view = UIView._usable(given)
      let isNew = view.superview !== self
      let oldWindow = view.window
      if isNew {
        precondition(!isDescendant(of: view), "a view is added to itself")
        view._leaveSuperview()
        view.willMove(toSuperview: self)
      } else {
        _subviews.removeAll { $0 === view }
        view.layer.removeFromSuperlayer()
      }
      if wanted < _subviews.count {
        layer.insertSublayer(view.layer, below: _subviews[max(wanted, 0)].layer)
      } else {
        layer.addSublayer(view.layer)
      }
      _subviews.insert(view, at: min(max(wanted, 0), _subviews.count))
      guard isNew else { return }
      view.superview = self
      view._isOpened = false
      _invalidateSolution()
      _needsLayout = true
      if case let newWindow = view.window, newWindow !== oldWindow { view._enter(newWindow) }
      view._inheritTint(from: self)
      view.didMoveToSuperview()
      didAddSubview(view)
    }
    func removeFromSuperview() {
      guard superview != nil else { return }
      let hadWindow = window != nil
      willMove(toSuperview: nil)
      _leaveSuperview()
      if hadWindow { _enter(nil) }
      didMoveToSuperview()
    }
    func _leaveSuperview() {
      guard let outer = superview else { return }
      outer.willRemoveSubview(self)
      var holder: UIView? = outer
      while let view = holder {
        for constraint in view._constraints where constraint._reaches(into: self) { constraint.isActive = false }
        holder = view.superview
      }
      outer._subviews.removeAll { $0 === self }
      outer._arranged.removeAll { $0 === self }
      outer._invalidateSolution()
      layer.removeFromSuperlayer()
      superview = nil
      _isOpened = false
    }
    func _enter(_ window: UIWindow?) {
      if window != nil { _controller?._beginAppearing() }
      willMove(toWindow: window)
      for view in _subviews { view._enter(window) }
      didMoveToWindow()
    }
    func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }
    func viewWithTag(_ tag: Int) -> UIView? {
      self.tag == tag ? self : _subviews.compactMap { $0.viewWithTag(tag) }.first
    }
    func willMove(toSuperview newSuperview: UIView?) {}
    func didMoveToSuperview() {}
    func willMove(toWindow newWindow: UIWindow?) {}
    func didMoveToWindow() {}
    func didAddSubview(_ subview: UIView) {}
    func willRemoveSubview(_ subview: UIView) {}
    """
}
