import Interpreter

/// The visual format language, as in `V:|-[title(>=20@750)]-8-[body]|`.
enum VisualFormat {
  static let tables: [LibraryTable] = [.uiKit("struct _VisualFormatReader", reader)]

  /// These are members of `NSLayoutConstraint`. The bit of an option to align by is the raw value of its attribute.
  static let members = """
    struct FormatOptions: OptionSet {
      \(optionMembers([
        "alignAllLeft": 2, "alignAllRight": 4, "alignAllTop": 8, "alignAllBottom": 16, "alignAllLeading": 32,
        "alignAllTrailing": 64, "alignAllCenterX": 512, "alignAllCenterY": 1024, "alignAllLastBaseline": 2048,
        "alignAllFirstBaseline": 4096, "directionLeadingToTrailing": 0, "directionLeftToRight": 65536,
      ]))
      init() { rawValue = 0 }
    }
    static func constraints(
      withVisualFormat format: String, options: FormatOptions = [], metrics: [String: Any]?, views: [String: Any],
      \(Constraints.place)
    ) -> [NSLayoutConstraint] {
      var reader = _VisualFormatReader(
        rest: Array(format.filter { $0 != " " }), options: options, metrics: metrics ?? [:], views: views, file: _file, line: _line)
      reader.read()
      return reader.made
    }
    """

  private static let reader = """
    typealias Attribute = NSLayoutConstraint.Attribute
    typealias Predicate = (relation: NSLayoutConstraint.Relation, name: String, priority: CGFloat)
    var rest: [Character]
    let options: NSLayoutConstraint.FormatOptions
    let metrics: [String: Any]
    let views: [String: Any]
    let file: String
    let line: Int
    var made: [NSLayoutConstraint] = []
    mutating func take(_ text: String) -> Bool {
      guard rest.starts(with: text) else { return false }
      rest.removeFirst(text.count)
      return true
    }
    mutating func word(mayBeNegative: Bool = false) -> String {
      let sign = mayBeNegative && take("-") ? "-" : ""
      let letters = String(rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." })
      precondition(!letters.isEmpty, "a visual format cannot be read")
      rest.removeFirst(letters.count)
      return sign + letters
    }
    func number(_ name: String) -> CGFloat {
      if let literal = Double(name) { return CGFloat(literal) }
      let value = metrics[name]!
      return value as? CGFloat ?? (value as? Int).map { CGFloat($0) } ?? (value as? Double).map { CGFloat($0) }
        ?? CGFloat((value as! NSNumber).doubleValue)
    }
    mutating func predicates() -> [Predicate] {
      var all: [Predicate] = []
      let isList = take("(")
      repeat {
        var relation = NSLayoutConstraint.Relation.equal
        if take("<=") {
          relation = .lessThanOrEqual
        } else if take(">=") {
          relation = .greaterThanOrEqual
        } else {
          _ = take("==")
        }
        let name = word(mayBeNegative: isList)
        let priority = take("@") ? word() : "1000"
        all.append((relation, name, number(priority)))
      } while isList && take(",")
      _ = take(")")
      return all
    }
    /// The result is nil for the standard space.
    mutating func connection() -> [Predicate]? {
      guard take("-") else { return [(.equal, "0", 1000)] }
      if rest.first == "[" || rest.first == "|" { return nil }
      let all = predicates()
      _ = take("-")
      return all
    }
    mutating func add(
      _ item: Any, _ attribute: Attribute, _ predicate: Predicate, _ other: Any?, _ otherAttribute: Attribute,
      _ constant: CGFloat
    ) {
      let constraint = NSLayoutConstraint(
        item: item, attribute: attribute, relatedBy: predicate.relation, toItem: other, attribute: otherAttribute,
        multiplier: 1, constant: constant, _file: file, _line: line)
      constraint.priority = UILayoutPriority(Float(predicate.priority))
      made.append(constraint)
    }
    /// The standard space to a superview's edge is its margin.
    func edge(of view: UIView, isStandard: Bool) -> Any {
      isStandard ? view.superview!.layoutMarginsGuide as Any : view.superview! as Any
    }
    mutating func read() {
      let isVertical = take("V:")
      _ = take("H:")
      let isAbsolute = options.contains(.directionLeftToRight)
      let start: Attribute = isVertical ? .top : isAbsolute ? .left : .leading
      let end: Attribute = isVertical ? .bottom : isAbsolute ? .right : .trailing
      let length: Attribute = isVertical ? .height : .width
      let startsAtEdge = take("|")
      var previous: UIView? = nil
      while !rest.isEmpty {
        let gap = connection()
        if take("|"), let previous {
          for part in gap ?? [(.equal, "0", 1000)] {
            add(edge(of: previous, isStandard: gap == nil), end, part, previous, end, number(part.name))
          }
          return
        }
        _ = take("[")
        let view = views[word()] as! UIView
        for part in rest.first == "(" ? predicates() : [] {
          let other = views[part.name]
          add(view, length, part, other, other == nil ? .notAnAttribute : length, other == nil ? number(part.name) : 0)
        }
        _ = take("]")
        if let previous {
          for part in gap ?? [(.equal, "8", 1000)] { add(view, start, part, previous, end, number(part.name)) }
          for attribute in Attribute.allCases
          where attribute.rawValue < 16 && options.rawValue >> UInt(attribute.rawValue) & 1 == 1 {
            add(view, attribute, (.equal, "0", 1000), previous, attribute, 0)
          }
        } else if startsAtEdge {
          for part in gap ?? [(.equal, "0", 1000)] {
            add(view, start, part, edge(of: view, isStandard: gap == nil), start, number(part.name))
          }
        }
        previous = view
      }
    }
    """
}
