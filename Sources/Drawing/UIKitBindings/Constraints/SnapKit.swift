import Interpreter

/// A stand-in for SnapKit, which makes ordinary constraints.
enum SnapKit {
  static let tables: [LibraryTable] = [
    LibraryTable("extension UIView", of: "SnapKit", "var snp: ConstraintViewDSL { ConstraintViewDSL(self) }"),
    LibraryTable("extension UILayoutGuide", of: "SnapKit", "var snp: ConstraintViewDSL { ConstraintViewDSL(self) }"),
    LibraryTable(
      "struct ConstraintViewDSL", of: "SnapKit",
      making + "\n" + attributes { "var \($0): ConstraintItem { ConstraintItem(_item: _item, attributes: \($1)) }" }),
    LibraryTable(
      "struct ConstraintItem", of: "SnapKit",
      """
      let _item: NSObject
      let _attributes: [NSLayoutConstraint.Attribute]
      init(_item: NSObject, attributes: [NSLayoutConstraint.Attribute]) {
        self._item = _item
        _attributes = attributes
      }
      """),
    LibraryTable(
      "final class ConstraintMaker", of: "SnapKit",
      maker + "\n" + attributes { "var \($0): Constraint { _start(\($1)) }" }),
    LibraryTable(
      "final class Constraint", of: "SnapKit",
      [description, relations, installing, attributes { "var \($0): Constraint { _adding(\($1)) }" }].joined(
        separator: "\n")),
    LibraryTable(
      "struct ConstraintPriority: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral", of: "SnapKit", priority),
    LibraryTable(globalsOf: "SnapKit", source: aliases),
  ]

  private static let groups: KeyValuePairs<String, String> = [
    "edges": ".left, .top, .right, .bottom", "horizontalEdges": ".left, .right", "verticalEdges": ".top, .bottom",
    "directionalEdges": ".leading, .top, .trailing, .bottom", "directionalHorizontalEdges": ".leading, .trailing",
    "directionalVerticalEdges": ".top, .bottom", "size": ".width, .height", "center": ".centerX, .centerY",
    "margins": ".leftMargin, .topMargin, .rightMargin, .bottomMargin", "baseline": ".lastBaseline",
    "directionalMargins": ".leadingMargin, .topMargin, .trailingMargin, .bottomMargin",
    "centerWithinMargins": ".centerXWithinMargins, .centerYWithinMargins",
  ]

  private static let singles = [
    "left", "right", "top", "bottom", "leading", "trailing", "width", "height", "centerX", "centerY", "lastBaseline",
    "firstBaseline", "leftMargin", "rightMargin", "topMargin", "bottomMargin", "leadingMargin", "trailingMargin",
    "centerXWithinMargins", "centerYWithinMargins",
  ]

  private static func attributes(_ declare: (_ name: String, _ list: String) -> String) -> String {
    (singles.map { declare($0, "[.\($0)]") } + groups.map { declare($0, "[\($1)]") }).joined(separator: "\n")
  }

  private static let aliases =
    (["Extendable", "Relatable", "Editable", "Prioritizable", "Finalizable"]
    .map { "typealias ConstraintMaker\($0) = Constraint" }
    + ["Relatable", "Constant", "Offset", "Inset", "Multiplier", "Priority"].map {
      "typealias Constraint\($0)Target = Any"
    }
    + ["typealias ConstraintView = UIView", "typealias ConstraintInsets = UIEdgeInsets"]).joined(separator: "\n")

  private static let making = """
    static var _made: [ObjectIdentifier: [Constraint]] = [:]
    let _item: NSObject
    init(_ item: NSObject) { _item = item }
    @discardableResult func prepareConstraints(_ closure: (ConstraintMaker) -> Void) -> [Constraint] {
      (_item as? UIView)?.translatesAutoresizingMaskIntoConstraints = false
      let maker = ConstraintMaker(_item)
      closure(maker)
      return maker._started
    }
    func makeConstraints(_ closure: (ConstraintMaker) -> Void) {
      for constraint in prepareConstraints(closure) { constraint.activate() }
    }
    func remakeConstraints(_ closure: (ConstraintMaker) -> Void) {
      removeConstraints()
      makeConstraints(closure)
    }
    func removeConstraints() {
      for constraint in Self._made.removeValue(forKey: ObjectIdentifier(_item)) ?? [] { constraint.deactivate() }
    }
    func updateConstraints(_ closure: (ConstraintMaker) -> Void) {
      let existing = (Self._made[ObjectIdentifier(_item)] ?? []).flatMap { $0.layoutConstraints }.filter { $0.isActive }
      if existing.isEmpty { return makeConstraints(closure) }
      for wanted in prepareConstraints(closure).flatMap({ $0.layoutConstraints }) {
        let match = existing.first {
          $0.firstAttribute == wanted.firstAttribute && $0.secondAttribute == wanted.secondAttribute
            && $0.secondItem === wanted.secondItem && $0.relation == wanted.relation && $0.priority == wanted.priority
        }
        match!.constant = wanted.constant
      }
    }
    """

  private static let maker = """
    let item: NSObject
    var _started: [Constraint] = []
    init(_ item: NSObject) { self.item = item }
    func _start(_ attributes: [NSLayoutConstraint.Attribute]) -> Constraint {
      let constraint = Constraint(item, attributes)
      _started.append(constraint)
      return constraint
    }
    """

  /// One class stands for each stage of a chain of calls, and for its result.
  private static let description = """
    let _item: NSObject
    var _attributes: [NSLayoutConstraint.Attribute]
    var _relation: NSLayoutConstraint.Relation? = nil
    var _other: NSObject? = nil
    var _otherAttributes: [NSLayoutConstraint.Attribute] = []
    var _amount: Any = 0
    var _multiplier: CGFloat = 1
    var _priority: Float = 1000
    var _place = (file: "", line: 0)
    init(_ item: NSObject, _ attributes: [NSLayoutConstraint.Attribute]) {
      _item = item
      _attributes = attributes
    }
    var constraint: Constraint { self }
    func _adding(_ attributes: [NSLayoutConstraint.Attribute]) -> Constraint {
      _attributes += attributes
      return self
    }
    static func _number(_ value: Any) -> CGFloat? {
      if let priority = value as? UILayoutPriority { return CGFloat(priority.rawValue) }
      return value as? CGFloat ?? (value as? Int).map { CGFloat($0) } ?? (value as? Double).map { CGFloat($0) }
        ?? (value as? Float).map { CGFloat($0) }
    }
    func _relate(_ relation: NSLayoutConstraint.Relation, to other: Any, _ file: String, _ line: Int) -> Constraint {
      _place = (file, line)
      _relation = relation
      if !_isKnown(other) {
        _amount = other
      } else if let item = other as? ConstraintItem {
        _other = item._item
        _otherAttributes = item._attributes
      } else if other is UIView || other is UILayoutGuide {
        _other = other as? NSObject
      } else {
        _amount = other
      }
      return self
    }
    var _superview: UIView { ((_item as? UIView)?.superview ?? (_item as? UILayoutGuide)?.owningView)! }
    @discardableResult func offset(_ amount: Any) -> Constraint {
      _amount = amount
      return self
    }
    @discardableResult func inset(_ amount: Any) -> Constraint {
      guard _isKnown(amount), let side = Self._number(amount) else { return offset(amount) }
      return offset(UIEdgeInsets(top: side, left: side, bottom: side, right: side))
    }
    @discardableResult func multipliedBy(_ amount: Any) -> Constraint {
      _multiplier = Self._number(amount) ?? 1
      return self
    }
    @discardableResult func dividedBy(_ amount: Any) -> Constraint { multipliedBy(1 / (Self._number(amount) ?? 1)) }
    @discardableResult func priority(_ amount: ConstraintPriority) -> Constraint {
      priority(UILayoutPriority(amount.value))
    }
    @discardableResult @_disfavoredOverload func priority(_ amount: UILayoutPriority) -> Constraint {
      _priority = amount.rawValue
      return self
    }
    @discardableResult @_disfavoredOverload func priority(_ amount: Float) -> Constraint {
      priority(UILayoutPriority(amount))
    }
    @discardableResult func labeled(_ label: String) -> Constraint { self }
    """

  private static let relations = ["equal", "lessThanOrEqual", "greaterThanOrEqual"].map { name in
    """
    @discardableResult func \(name)To(_ other: Any, \(Constraints.place)) -> Constraint { _relate(.\(name), to: other, _file, _line) }
    @discardableResult func \(name)ToSuperview(\(Constraints.place)) -> Constraint { _relate(.\(name), to: _superview, _file, _line) }
    """
  }.joined(separator: "\n")

  private static let installing = """
    lazy var layoutConstraints: [NSLayoutConstraint] = _relation == nil ? [] : _attributes.indices.map { _make($0) }
    var isActive: Bool {
      get { layoutConstraints.contains { $0.isActive } }
      set { if newValue { activate() } else { deactivate() } }
    }
    func _make(_ position: Int) -> NSLayoutConstraint {
      let own = _attributes[position]
      let isLength = own == .width || own == .height
      var other =
        _otherAttributes.count == _attributes.count ? _otherAttributes[position] : _otherAttributes.first ?? own
      if _otherAttributes.count > 1, Set(_otherAttributes) == Set(_attributes) { other = own }
      if _otherAttributes.count > _attributes.count {
        other = _otherAttributes.first { String(describing: $0).hasPrefix(String(describing: own)) } ?? other
      }
      if _other == nil { other = isLength ? .notAnAttribute : own == .centerX ? .left : own == .centerY ? .top : own }
      let made = NSLayoutConstraint(
        item: _item, attribute: own, relatedBy: _relation!, toItem: _other ?? (isLength ? nil : _superview),
        attribute: other,
        multiplier: _multiplier, constant: _constant(for: other == .notAnAttribute ? own : other), _file: _place.file,
        _line: _place.line)
      made.priority = UILayoutPriority(_priority)
      return made
    }
    func _constant(for attribute: NSLayoutConstraint.Attribute) -> CGFloat {
      guard _isKnown(_amount) else { return _amount as! CGFloat }
      if let number = Self._number(_amount) { return number }
      if let size = _amount as? CGSize {
        return attribute == .width ? size.width : attribute == .height ? size.height : 0
      }
      if let point = _amount as? CGPoint {
        return [.top, .bottom, .centerY, .topMargin, .bottomMargin].contains(attribute) ? point.y : point.x
      }
      let insets = _amount as? UIEdgeInsets ?? (_amount as! NSDirectionalEdgeInsets)._resolved(isRightToLeft: false)
      switch attribute {
      case .left, .leading, .leftMargin, .leadingMargin: return insets.left
      case .right, .trailing, .rightMargin, .trailingMargin: return -insets.right
      case .top, .topMargin, .firstBaseline: return insets.top
      case .bottom, .bottomMargin, .lastBaseline: return -insets.bottom
      case .centerX, .centerXWithinMargins: return (insets.left - insets.right) / 2
      case .centerY, .centerYWithinMargins: return (insets.top - insets.bottom) / 2
      default: return attribute == .width ? -insets._across : -insets._down
      }
    }
    func activate() {
      NSLayoutConstraint.activate(layoutConstraints)
      ConstraintViewDSL._made[ObjectIdentifier(_item), default: []].append(self)
    }
    func deactivate() { NSLayoutConstraint.deactivate(layoutConstraints) }
    func _updateConstants() -> Constraint {
      for made in layoutConstraints {
        made.constant = _constant(
          for: made.secondAttribute == .notAnAttribute ? made.firstAttribute : made.secondAttribute)
      }
      return self
    }
    @discardableResult func update(offset amount: Any) -> Constraint { offset(amount)._updateConstants() }
    @discardableResult func update(inset amount: Any) -> Constraint { inset(amount)._updateConstants() }
    @discardableResult func update(priority amount: ConstraintPriority) -> Constraint {
      for made in layoutConstraints { made.priority = UILayoutPriority(amount.value) }
      return self
    }
    """

  private static let priority = """
    let value: Float
    init(_ value: Float) { self.value = value }
    init(integerLiteral value: Int) { self.value = Float(value) }
    init(floatLiteral value: Double) { self.value = Float(value) }
    static var required: ConstraintPriority { 1000 }
    static var high: ConstraintPriority { 750 }
    static var medium: ConstraintPriority { 500 }
    static var low: ConstraintPriority { 250 }
    func advanced(by step: Float) -> ConstraintPriority { ConstraintPriority(value + step) }
    """
}
