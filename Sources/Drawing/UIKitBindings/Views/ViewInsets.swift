import Interpreter

/// The safe area and the margins of a `UIView`, and the guides to them.
enum ViewInsets {
  static let tables: [LibraryTable] = [
    .uiKit(
      "struct NSDirectionalEdgeInsets: Hashable",
      """
      var top: CGFloat
      var leading: CGFloat
      var bottom: CGFloat
      var trailing: CGFloat
      init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
      }
      init(_ insets: EdgeInsets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
      }
      static var zero: NSDirectionalEdgeInsets { NSDirectionalEdgeInsets() }
      func _resolved(isRightToLeft: Bool) -> UIEdgeInsets {
        UIEdgeInsets(top: top, left: isRightToLeft ? trailing : leading, bottom: bottom, right: isRightToLeft ? leading : trailing)
      }
      """),
    .uiKit(
      "extension UIEdgeInsets",
      """
      var _across: CGFloat { left + right }
      var _down: CGFloat { top + bottom }
      func _joined(with other: UIEdgeInsets, by join: (CGFloat, CGFloat) -> CGFloat) -> UIEdgeInsets {
        UIEdgeInsets(
          top: join(top, other.top), left: join(left, other.left), bottom: join(bottom, other.bottom),
          right: join(right, other.right))
      }
      /// The part of these insets of some bounds that covers a frame inside them.
      func _covering(_ frame: CGRect, within bounds: CGRect) -> UIEdgeInsets {
        let gaps = UIEdgeInsets(
          top: frame.minY - bounds.minY, left: frame.minX - bounds.minX, bottom: bounds.maxY - frame.maxY,
          right: bounds.maxX - frame.maxX)
        return _joined(with: gaps) { max(0, $0 - max(0, $1)) }
      }
      """),
    .uiKit(
      "struct UIOffset: Equatable",
      """
      var horizontal: CGFloat
      var vertical: CGFloat
      init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
        self.horizontal = horizontal
        self.vertical = vertical
      }
      static var zero: UIOffset { UIOffset() }
      """),
    .uiKit(
      "extension CGRect",
      """
      func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
          x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
          height: height - insets.top - insets.bottom)
      }
      """),
    .uiKitOptions("UIRectEdge", ["top": 1, "left": 2, "bottom": 4, "right": 8, "all": 15]),
    .uiKitOptions("NSDirectionalRectEdge", ["top": 1, "leading": 2, "bottom": 4, "trailing": 8, "all": 15]),
  ]

  static let members = """
    var _safeArea = UIEdgeInsets.zero
    /// The margins that it has been given. They follow the direction if they were given as directional ones.
    var _ownMargins: NSDirectionalEdgeInsets? = nil
    var _marginsFollowDirection = false
    /// The guides whose insets a solution has used.
    var _insetGuides: [UILayoutGuide] = []
    \(observed("var preservesSuperviewLayoutMargins = false\nvar insetsLayoutMarginsFromSafeArea = true", by: "setNeedsLayout()"))
    lazy var safeAreaLayoutGuide: UILayoutGuide = _makeGuide { $0.safeAreaInsets }
    lazy var layoutMarginsGuide: UILayoutGuide = _makeGuide { $0.layoutMargins }
    lazy var readableContentGuide: UILayoutGuide = _makeGuide { $0._readableMargins }
    lazy var keyboardLayoutGuide: UILayoutGuide = _makeGuide {
      UIEdgeInsets(top: $0.bounds.height - $0.safeAreaInsets.bottom)
    }
    var safeAreaInsets: UIEdgeInsets { _safeArea }
    var _usualMargins: UIEdgeInsets {
      _controller == nil ? UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) : .zero
    }
    /// The system's margin at the sides of a screen, or of a table of this width.
    var _sideMargin: CGFloat { layer._bounds.width > 400 ? 20 : 16 }
    var layoutMargins: UIEdgeInsets {
      get {
        var margins = _ownMargins?._resolved(isRightToLeft: _marginsFollowDirection && _isRightToLeft) ?? _usualMargins
        if _controller?.viewRespectsSystemMinimumLayoutMargins == true {
          margins = margins._joined(with: UIEdgeInsets(left: _sideMargin, right: _sideMargin)) { max($0, $1) }
        }
        if insetsLayoutMarginsFromSafeArea { margins = margins._joined(with: safeAreaInsets) { $0 + $1 } }
        guard preservesSuperviewLayoutMargins, let superview else { return margins }
        return margins._joined(with: superview._marginsToPassOn._covering(_plainFrame, within: superview.bounds)) {
          max($0, $1)
        }
      }
      set {
        let given = _known(newValue, or: .zero)
        directionalLayoutMargins = NSDirectionalEdgeInsets(
          top: given.top, leading: given.left, bottom: given.bottom, trailing: given.right)
        _marginsFollowDirection = false
      }
    }
    var directionalLayoutMargins: NSDirectionalEdgeInsets {
      get {
        let margins = layoutMargins
        let (leading, trailing) = _isRightToLeft ? (margins.right, margins.left) : (margins.left, margins.right)
        return NSDirectionalEdgeInsets(top: margins.top, leading: leading, bottom: margins.bottom, trailing: trailing)
      }
      set {
        _ownMargins = _known(newValue, or: .zero)
        _marginsFollowDirection = true
        setNeedsLayout()
        layoutMarginsDidChange()
      }
    }
    var _marginsToPassOn: UIEdgeInsets { layoutMargins }
    /// Lines of text are kept to 672 points.
    var _readableMargins: UIEdgeInsets {
      let side = (bounds.width - 672) / 2
      return layoutMargins._joined(with: UIEdgeInsets(left: side, right: side)) { max($0, $1) }
    }
    func layoutMarginsDidChange() {}
    func safeAreaInsetsDidChange() {}
    func _makeGuide(_ insets: @escaping (UIView) -> UIEdgeInsets) -> UILayoutGuide {
      let guide = UILayoutGuide()
      guide.owningView = self
      guide._insets = insets
      _insetGuides.append(guide)
      return guide
    }
    func _checkInsets() {
      for guide in _insetGuides where guide._isStale { _invalidateSolution() }
    }
    func _inheritSafeArea(_ outer: UIEdgeInsets, within bounds: CGRect) {
      var insets = outer == .zero ? outer : outer._covering(_plainFrame, within: bounds)
      if let _controller { insets = insets._joined(with: _controller._addedSafeArea) { $0 + $1 } }
      guard insets != _safeArea else { return }
      _safeArea = insets
      _needsLayout = true
      _attempt {
        safeAreaInsetsDidChange()
        _controller?.viewSafeAreaInsetsDidChange()
      }
    }
    func _inheritSurroundings() {
      _inheritTraits(nil)
      if let superview {
        _inheritSafeArea(_known(superview.safeAreaInsets, or: .zero), within: superview.layer._bounds)
      }
    }
    """
}
