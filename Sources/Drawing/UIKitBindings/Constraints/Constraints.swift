import Interpreter

/// `NSLayoutConstraint`, its priorities and `UILayoutGuide`.
enum Constraints {
  /// The parameters by which a constraint learns where the repository makes it.
  static let place = "_file: String = #filePath, _line: Int = #line"

  static let tables: [LibraryTable] = [
    .uiKit("class NSLayoutConstraint: NSObject", types, constraint, VisualFormat.members),
    .uiKit("class UILayoutGuide: NSObject", guide, Anchors.members(Anchors.ofGuides)),
    .uiKit(
      "struct UILayoutPriority: RawRepresentable, Hashable, Comparable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral",
      priority),
  ]

  private static let types = """
    enum Axis: Int { case horizontal, vertical }
    enum Relation: Int, CaseIterable { case lessThanOrEqual = -1, equal, greaterThanOrEqual }
    enum Attribute: Int, CaseIterable {
      case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
      case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
      case centerXWithinMargins, centerYWithinMargins
    }
    """

  private static let constraint = """
    weak var _firstItem: AnyObject? = nil
    weak var _secondItem: AnyObject? = nil
    /// The view that holds it while it is active.
    weak var _holder: UIView? = nil
    var firstAttribute = Attribute.notAnAttribute
    var secondAttribute = Attribute.notAnAttribute
    var relation = Relation.equal
    var multiplier: CGFloat = 1
    \(observed("var constant: CGFloat = 0\nvar priority = UILayoutPriority.required", by: "_holder?._invalidateSolution()"))
    var identifier: String? = nil
    var shouldBeArchived = false
    var _file = ""
    var _line = 0
    var firstItem: AnyObject? { _firstItem }
    var secondItem: AnyObject? { _secondItem }
    convenience init(
      item first: Any, attribute: Attribute, relatedBy relation: Relation, toItem second: Any?,
      attribute other: Attribute, multiplier: CGFloat, constant: CGFloat, \(place)
    ) {
      self.init()
      if _isKnownOrPassedOver(first), _isKnownOrPassedOver(second) {
        _firstItem = first as? NSObject
        _secondItem = other == .notAnAttribute ? nil : second as? NSObject
      }
      firstAttribute = attribute
      secondAttribute = other
      self.relation = relation
      self.multiplier = multiplier
      self.constant = constant
      self._file = _file
      self._line = _line
    }
    static func _view(of item: AnyObject?) -> UIView? { item as? UIView ?? (item as? UILayoutGuide)?.owningView }
    func _reaches(into view: UIView) -> Bool {
      Self._view(of: _firstItem)?.isDescendant(of: view) == true
        || Self._view(of: _secondItem)?.isDescendant(of: view) == true
    }
    var isActive: Bool {
      get { _holder != nil }
      set {
        guard _known(newValue, or: isActive) != isActive else { return }
        _holder?._constraints.removeAll { $0 === self }
        _holder?._invalidateSolution()
        _holder = newValue ? _commonAncestor : nil
        _holder?._constraints.append(self)
        _holder?._invalidateSolution()
      }
    }
    var _commonAncestor: UIView? {
      var view = Self._view(of: _firstItem)
      view?._isMentioned = true
      guard view != nil, let other = Self._view(of: _secondItem) else { return view }
      other._isMentioned = true
      while let candidate = view, !other.isDescendant(of: candidate) { view = candidate.superview }
      if view == nil { _noteFault("a constraint joins views that have no common ancestor", in: _file, line: _line) }
      return view
    }
    static func activate(_ constraints: [NSLayoutConstraint]) {
      for constraint in _known(constraints, or: []) where _isKnownOrPassedOver(constraint) {
        constraint.isActive = true
      }
    }
    static func deactivate(_ constraints: [NSLayoutConstraint]) {
      for constraint in _known(constraints, or: []) where _isKnownOrPassedOver(constraint) {
        constraint.isActive = false
      }
    }
    """

  private static let guide = """
    weak var owningView: UIView? = nil
    var identifier = ""
    /// A guide of the system lies inside its view by some insets. Constraints place any other.
    var _insets: ((UIView) -> UIEdgeInsets)? = nil
    var _usedInsets: UIEdgeInsets? = nil
    var _isContentArea = false
    var _solvedFrame = CGRect.zero
    var _presentInsets: UIEdgeInsets? { owningView.flatMap { _insets?($0) }.map { _known($0, or: .zero) } }
    var _isStale: Bool { _usedInsets != nil && _usedInsets != _presentInsets }
    var _insetsForSolving: UIEdgeInsets? {
      _usedInsets = _presentInsets
      return _usedInsets
    }
    var layoutFrame: CGRect { _presentInsets.flatMap { owningView?.bounds.inset(by: $0) } ?? _solvedFrame }
    func _takeSolution(_ frame: CGRect) {
      _solvedFrame = frame
      if _isContentArea { (owningView as? UIScrollView)?.contentSize = frame.size }
    }
    """

  private static let priority = """
    let rawValue: Float
    init(rawValue: Float) { self.rawValue = rawValue }
    init(_ rawValue: Float) { self.rawValue = rawValue }
    init(integerLiteral value: Int) { rawValue = Float(value) }
    init(floatLiteral value: Double) { rawValue = Float(value) }
    static var required: UILayoutPriority { 1000 }
    static var defaultHigh: UILayoutPriority { 750 }
    static var defaultLow: UILayoutPriority { 250 }
    static var fittingSizeLevel: UILayoutPriority { 50 }
    static func < (lhs: UILayoutPriority, rhs: UILayoutPriority) -> Bool { lhs.rawValue < rhs.rawValue }
    static func + (lhs: UILayoutPriority, rhs: Float) -> UILayoutPriority { UILayoutPriority(lhs.rawValue + rhs) }
    static func - (lhs: UILayoutPriority, rhs: Float) -> UILayoutPriority { UILayoutPriority(lhs.rawValue - rhs) }
    """
}
