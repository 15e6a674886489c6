import Interpreter

/// The anchors of views and guides, and the constraints that they make.
enum Anchors {
  static let ofGuides: KeyValuePairs<String, [String]> = [
    "NSLayoutXAxisAnchor": ["leading", "trailing", "left", "right", "centerX"],
    "NSLayoutYAxisAnchor": ["top", "bottom", "centerY"], "NSLayoutDimension": ["width", "height"],
  ]
  /// A view has these too.
  static let baselines: KeyValuePairs<String, [String]> = ["NSLayoutYAxisAnchor": ["firstBaseline", "lastBaseline"]]

  static let tables: [LibraryTable] = [
    .uiKit("class NSLayoutAnchor<AnchorType>: NSObject", base, eachRelation(between)),
    .uiKit("class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor>", eachRelation { spaced($0, $1, "After") }),
    .uiKit("class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor>", eachRelation { spaced($0, $1, "Below") }),
    .uiKit("class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension>", eachRelation(ofLengths)),
  ]

  /// - Parameter anchors: The names of attributes, by the class of their anchors.
  static func members(_ anchors: KeyValuePairs<String, [String]>) -> String {
    anchors.flatMap { type, names in names.map { "var \($0)Anchor: \(type) { \(type)(self, .\($0)) }" } }
      .joined(separator: "\n")
  }

  private static func eachRelation(_ declare: (_ label: String, _ relation: String) -> String) -> String {
    ["equal", "lessThanOrEqual", "greaterThanOrEqual"].map { declare($0 + "To", "." + $0) }.joined(separator: "\n")
  }

  private static let base = """
    let _item: NSObject
    let _attribute: NSLayoutConstraint.Attribute
    init(_ item: NSObject, _ attribute: NSLayoutConstraint.Attribute) {
      _item = item
      _attribute = attribute
      super.init()
    }
    func _constraint(
      _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor<AnchorType>?, _ multiplier: CGFloat,
      _ constant: CGFloat, _ file: String, _ line: Int
    ) -> NSLayoutConstraint {
      NSLayoutConstraint(
        item: _item, attribute: _attribute, relatedBy: relation, toItem: other?._item,
        attribute: _known(other?._attribute, or: nil) ?? .notAnAttribute, multiplier: multiplier, constant: constant,
        _file: file, _line: line)
    }
    """

  private static func between(_ label: String, _ relation: String) -> String {
    """
    func constraint(\(label) anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0, \(Constraints.place)) -> NSLayoutConstraint {
      _constraint(\(relation), anchor, 1, constant, _file, _line)
    }
    """
  }

  private static func spaced(_ label: String, _ relation: String, _ side: String) -> String {
    let type = side == "After" ? "NSLayoutXAxisAnchor" : "NSLayoutYAxisAnchor"
    return """
      func constraint(\(label)SystemSpacing\(side) anchor: \(type), multiplier: CGFloat, \(Constraints.place)) -> NSLayoutConstraint {
        _constraint(\(relation), anchor, 1, 8 * multiplier, _file, _line)
      }
      """
  }

  private static func ofLengths(_ label: String, _ relation: String) -> String {
    """
    func constraint(\(label)Constant constant: CGFloat, \(Constraints.place)) -> NSLayoutConstraint {
      _constraint(\(relation), nil, 1, constant, _file, _line)
    }
    func constraint(\(label) anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0, \(Constraints.place))
      -> NSLayoutConstraint
    {
      _constraint(\(relation), anchor, multiplier, constant, _file, _line)
    }
    """
  }
}
