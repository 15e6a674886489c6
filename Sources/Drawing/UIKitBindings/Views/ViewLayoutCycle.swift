/// When a `UIView` is laid out. `Island` says which views are solved together.
///
/// A pass goes down the tree. Each view takes the frames of its subviews from the latest solution, and then runs
/// `layoutSubviews()`. Passes follow each other until one has nothing to do.
enum ViewLayoutCycle {
  private static let mostPasses = 8

  static let members = """
    var _needsLayout = true
    var _isLayingOut = false
    /// On the root of an island, whether anything in it has changed since it was solved.
    var _isUnsolved = true
    /// Whether it belongs to the island above it, with its subviews.
    var _isOpened = false
    /// Whether a stage gives it its size, whatever its constraints say.
    var _isPinned = false
    /// Whether that size is just the one that the app gave it, and so must hold as any frame does.
    var _isPinnedAsGiven = false
    var _solvedFrame: CGRect? = nil
    /// What the latest solving of its island has noted.
    var _remarks: Any? = nil
    var translatesAutoresizingMaskIntoConstraints = true {
      didSet {
        superview?._invalidateSolution()
        _invalidateSolution()
      }
    }
    var _hasOwnFrame: Bool { _isPinned || _known(translatesAutoresizingMaskIntoConstraints, or: false) }
    var _layoutRoot: UIView {
      guard let superview, !_isPinned, _isOpened || !_hasOwnFrame else { return self }
      return superview._layoutRoot
    }
    func _invalidateSolution() { _layoutRoot._isUnsolved = true }
    func setNeedsLayout() { _needsLayout = true }
    func layoutSubviews() { _applySolution() }
    func layoutSublayers(of layer: CALayer) {}
    /// The system's subclasses look here, in every pass, whether they need layout.
    func _willLayOut() {}
    func layoutIfNeeded() {
      var start = _layoutRoot
      var view = self
      while view !== start, let outer = view.superview {
        if outer._isLayingOut { start = view } else { view = outer }
      }
      start._inheritSurroundings()
      for _ in 0..<\(mostPasses) {
        if !start._layOutTree() { break }
      }
    }
    func _layOutTree() -> Bool {
      _willLayOut()
      _checkInsets()
      var hasWorked = false
      if !_isLayingOut {
        hasWorked = _solveIfNeeded()
        if _needsLayout {
          hasWorked = true
          _layOutSelf()
        }
      }
      layer._layOutSublayers()
      guard !_subviews.isEmpty else { return hasWorked }
      let safeArea = _known(safeAreaInsets, or: .zero)
      for view in _subviews {
        view._inheritTraits(_traitKey)
        view._inheritSafeArea(safeArea, within: layer._bounds)
        if view._layOutTree() { hasWorked = true }
      }
      return hasWorked
    }
    func _layOutSelf() {
      _isLayingOut = true
      _withOwnTraits {
        _controller?._willLayOut()
        _applySolution()
        layoutSubviews()
        layoutSublayers(of: layer)
      }
      _needsLayout = false
      _isLayingOut = false
      _withOwnTraits { _controller?.viewDidLayoutSubviews() }
    }
    @discardableResult func _solveIfNeeded() -> Bool {
      guard _isUnsolved, _layoutRoot === self else { return false }
      // It is no fault of the app if a view's constraints do not fit a size that a stage has chosen.
      let priority: Float = _isPinned && !_isPinnedAsGiven ? 999.9 : _hasOwnFrame ? 1000 : 1
      _solve(in: layer._bounds.size, priority: priority)
      if !_hasOwnFrame, let _solvedFrame { bounds.size = _solvedFrame.size }
      _isUnsolved = false
      return true
    }
    func _takeSolution(_ aligned: CGRect) {
      let solved = frame(forAlignmentRect: aligned)
      guard solved != _solvedFrame || solved != _plainFrame else { return }
      _solvedFrame = solved
      if !_hasOwnFrame { superview?._needsLayout = true }
    }
    func _applySolution() {
      _layoutRoot._solveIfNeeded()
      for view in _subviews where !view._hasOwnFrame {
        guard let solved = view._solvedFrame, solved != view._plainFrame else { continue }
        let anchor = view.layer.anchorPoint
        view.center = CGPoint(x: solved.minX + anchor.x * solved.width, y: solved.minY + anchor.y * solved.height)
        view.bounds = CGRect(origin: view.bounds.origin, size: solved.size)
      }
    }
    func _frameDidChange(from old: CGSize) {
      let size = layer._bounds.size
      if _hasOwnFrame, _isOpened || size != old { _invalidateSolution() }
      if _hasOwnFrame, _isMentioned { superview?._invalidateSolution() }
      guard size != old else { return }
      _needsLayout = true
      for view in _subviews where autoresizesSubviews && view._hasOwnFrame && !view.autoresizingMask.isEmpty {
        view.frame = UIView._resized(view._plainFrame, mask: view.autoresizingMask.rawValue, from: old, to: size)
      }
    }
    """
}
