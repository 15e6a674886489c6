/// What a `UIView` has for Auto Layout: its constraints, guides, anchors and the size of its content.
enum ViewConstraints {
  static let members = [
    constraints, contentSize, Anchors.members(Anchors.ofGuides), Anchors.members(Anchors.baselines),
  ].joined(separator: "\n")

  private static let constraints = """
    var _constraints: [NSLayoutConstraint] = []
    /// Only a stack view has these.
    var _arranged: [UIView] = []
    var _needsConstraints = true
    /// Whether any constraint has ever spoken of it.
    var _isMentioned = false
    var layoutGuides: [UILayoutGuide] = []
    var constraints: [NSLayoutConstraint] { _constraints }
    var hasAmbiguousLayout: Bool {
      _passOver("whether a layout is ambiguous is not known")
      return false
    }
    class var requiresConstraintBasedLayout: Bool { false }
    func addConstraint(_ constraint: NSLayoutConstraint) { NSLayoutConstraint.activate([constraint]) }
    func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
    func removeConstraint(_ constraint: NSLayoutConstraint) { NSLayoutConstraint.deactivate([constraint]) }
    func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }
    func addLayoutGuide(_ guide: UILayoutGuide) {
      guide.owningView = self
      layoutGuides.append(guide)
    }
    func removeLayoutGuide(_ guide: UILayoutGuide) {
      guide.owningView = nil
      layoutGuides.removeAll { $0 === guide }
      _invalidateSolution()
    }
    func needsUpdateConstraints() -> Bool { _needsConstraints }
    func setNeedsUpdateConstraints() {
      _needsConstraints = true
      _invalidateSolution()
    }
    func updateConstraints() {}
    func updateConstraintsIfNeeded() {
      guard _needsConstraints else { return }
      _needsConstraints = false
      _attempt {
        _controller?.updateViewConstraints()
        updateConstraints()
      }
    }
    """

  private static let contentSize = """
    static var noIntrinsicMetric: CGFloat { -1 }
    static var layoutFittingCompressedSize: CGSize { .zero }
    static var layoutFittingExpandedSize: CGSize { CGSize(width: 10000, height: 10000) }
    /// These are hugging across and down, and then resistance across and down.
    var _priorities: [UILayoutPriority] = [.defaultLow, .defaultLow, .defaultHigh, .defaultHigh]
    /// The width at which its content is to wrap while it is being measured, or else zero.
    var _wrapWidth: CGFloat = 0
    var _wraps: Bool { false }
    /// The distances of its first baseline from its top, and of its last from its bottom.
    var _firstBaseline: CGFloat? { nil }
    var _lastBaseline: CGFloat? { nil }
    var forFirstBaselineLayout: UIView { forLastBaselineLayout }
    var forLastBaselineLayout: UIView { self }
    var intrinsicContentSize: CGSize { CGSize(width: -1, height: -1) }
    var alignmentRectInsets: UIEdgeInsets { .zero }
    var _lacksNaturalSize: Bool { _constraints.isEmpty && _naturalSize(atWidth: 0) == CGSize(width: -1, height: -1) }
    var _proportionalSize: CGSize { _arranged.isEmpty ? _naturalSize(atWidth: 0) : systemLayoutSizeFitting(.zero) }
    func _naturalSize(atWidth width: CGFloat) -> CGSize {
      var size = CGSize(width: -1, height: -1)
      _wrapWidth = width
      _withOwnTraits { size = _known(intrinsicContentSize, or: size) }
      _wrapWidth = 0
      return size
    }
    func invalidateIntrinsicContentSize() {
      _invalidateSolution()
      _needsLayout = true
    }
    func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }
    func frame(forAlignmentRect rect: CGRect) -> CGRect {
      let insets = _known(alignmentRectInsets, or: .zero)
      if insets == .zero { return rect }
      return rect.inset(
        by: UIEdgeInsets(top: -insets.top, left: -insets.left, bottom: -insets.bottom, right: -insets.right))
    }
    func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority { _priorities[axis.rawValue] }
    func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
      _priorities[axis.rawValue + 2]
    }
    func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
      _priorities[axis.rawValue] = _known(priority, or: .defaultLow)
      _invalidateSolution()
    }
    func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
      _priorities[axis.rawValue + 2] = _known(priority, or: .defaultHigh)
      _invalidateSolution()
    }
    func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
      systemLayoutSizeFitting(
        targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
    }
    func systemLayoutSizeFitting(
      _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
      verticalFittingPriority down: UILayoutPriority
    ) -> CGSize {
      _updateTraitsInTree()
      return _size(fitting: targetSize, across: across.rawValue, down: down.rawValue)
    }
    """
}
