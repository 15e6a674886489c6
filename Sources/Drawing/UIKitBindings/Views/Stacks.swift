import Interpreter

/// `UIStackView`. Its rules are made by `IslandProblem`.
enum Stacks {
  static let tables: [LibraryTable] = [.uiKit("class UIStackView: UIView", settings, members)]

  private static let settings = observed(
    """
    var axis = NSLayoutConstraint.Axis.horizontal
    var distribution = Distribution.fill
    var alignment = Alignment.fill
    var spacing: CGFloat = 0
    var isLayoutMarginsRelativeArrangement = false
    var isBaselineRelativeArrangement = false
    """, by: "_invalidateSolution()")

  private static let members = """
    enum Distribution: Int, CaseIterable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }
    enum Alignment: Int, CaseIterable {
      case fill, leading, firstBaseline, center, trailing, lastBaseline
      static var top: Alignment { .leading }
      static var bottom: Alignment { .trailing }
    }
    static var spacingUseDefault: CGFloat { 3.4e38 }
    static var spacingUseSystem: CGFloat { 1.2e-38 }
    var _customSpacings: [ObjectIdentifier: CGFloat] = [:]
    var arrangedSubviews: [UIView] { _arranged }
    override init(frame: CGRect) { super.init(frame: frame) }
    required init(coder: NSCoder) { super.init(coder: coder)! }
    convenience init(arrangedSubviews views: [UIView]) {
      self.init(frame: .zero)
      for view in _isKnown(views) ? views : [UIView._usable(views[0])] { addArrangedSubview(view) }
    }
    override var _usualMargins: UIEdgeInsets { .zero }
    override var _lacksNaturalSize: Bool { false }
    override var forFirstBaselineLayout: UIView { _arranged.first { !$0.isHidden } ?? self }
    override var forLastBaselineLayout: UIView {
      (axis == .vertical ? _arranged.last { !$0.isHidden } : nil) ?? forFirstBaselineLayout
    }
    func addArrangedSubview(_ view: UIView) { _arrange(view, at: Int.max) }
    func insertArrangedSubview(_ view: UIView, at stackIndex: Int) { _arrange(view, at: _known(stackIndex, or: 0)) }
    func _arrange(_ given: UIView, at position: Int) {
      let view = UIView._usable(given)
      if view.superview === self { _arranged.removeAll { $0 === view } } else { addSubview(view) }
      _arranged.insert(view, at: min(position, _arranged.count))
      view.translatesAutoresizingMaskIntoConstraints = false
    }
    func removeArrangedSubview(_ view: UIView) {
      _arranged.removeAll { $0 === view }
      _invalidateSolution()
    }
    func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {
      _customSpacings[ObjectIdentifier(view)] = spacing
      _invalidateSolution()
    }
    func customSpacing(after view: UIView) -> CGFloat {
      _customSpacings[ObjectIdentifier(view)] ?? Self.spacingUseDefault
    }
    func _spacing(after view: UIView) -> CGFloat {
      let custom = customSpacing(after: view)
      let chosen = custom == Self.spacingUseDefault ? spacing : custom
      return chosen == Self.spacingUseSystem ? 8 : chosen
    }
    override func _decode(_ coder: NSCoder) {
      super._decode(coder)
      axis = coder["axis"] == "vertical" ? .vertical : .horizontal
      distribution = coder._case("distribution") ?? .fill
      alignment =
        coder._case("alignment")
        ?? (coder["alignment"] == "top" ? .top : coder["alignment"] == "bottom" ? .bottom : .fill)
      spacing = coder["spacingType"] == "standard" ? 8 : coder._number("spacing") ?? 0
      isLayoutMarginsRelativeArrangement = coder._flag("layoutMarginsRelativeArrangement") ?? (_ownMargins != nil)
      for view in _subviews { addArrangedSubview(view) }
    }
    """
}
