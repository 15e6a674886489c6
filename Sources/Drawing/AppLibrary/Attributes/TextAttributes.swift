import Interpreter

/// `AttributeContainer`, and the attributes that it shares with attributed strings and their runs.
///
/// Attributes are kept by name. A property has SwiftUI's type, unless its use asks for UIKit's.
enum TextAttributes {
  private typealias Attribute = (name: String, type: String)

  private static let usual: [Attribute] = [
    ("font", "Font"), ("foregroundColor", "Color"), ("backgroundColor", "Color"), ("underlineStyle", "_LineStyle"),
    ("strikethroughStyle", "_LineStyle"), ("link", "URL"), ("kern", "CGFloat"), ("tracking", "CGFloat"),
    ("baselineOffset", "CGFloat"), ("inlinePresentationIntent", "InlinePresentationIntent"),
    ("underlineColor", "UIColor"), ("strikethroughColor", "UIColor"),
  ]
  private static let ofUIKit: [Attribute] = [
    ("font", "UIFont"), ("foregroundColor", "UIColor"), ("backgroundColor", "UIColor"),
  ]

  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol _Attributed", of: "Foundation",
      """
      func _attribute(_ name: String) -> Any?
      mutating func _set(_ name: String, to value: Any?)
      """),
    LibraryTable("extension _Attributed", module: "Foundation", properties),
    LibraryTable(
      "struct AttributeContainer: _Attributed, Equatable", module: "Foundation", [.source(container), isNil] + builders),
    LibraryTable(
      "struct _LineStyle: Hashable", of: "SwiftUI",
      """
      enum Pattern { case solid, dot, dash, dashDot, dashDotDot }
      let color: Color?
      let pattern: Pattern
      init(pattern: Pattern = .solid, color: Color? = nil) {
        self.color = color
        self.pattern = pattern
      }
      static var single: _LineStyle { _LineStyle() }
      // These are UIKit's, and are taken for a single line.
      static var thick: _LineStyle { single }
      static var double: _LineStyle { single }
      """),
    .optionSet(
      "InlinePresentationIntent", module: "Foundation", rawValue: "UInt",
      ["emphasized": 1, "stronglyEmphasized": 2, "code": 4, "strikethrough": 32, "softBreak": 64, "lineBreak": 128]),
    .optionSet("NSUnderlineStyle", module: "UIKit", rawValue: "Int", ["single": 1, "thick": 2, "double": 9]),
  ]

  private static let container = """
    var _values: [String: Any] = [:]
    init() {}
    init(_ dictionary: [NSAttributedString.Key: Any]) {
      for (key, value) in dictionary { _values[key.rawValue] = value }
    }
    func _attribute(_ name: String) -> Any? { _values[name] }
    mutating func _set(_ name: String, to value: Any?) {
      if Self._isNil(value) { _values[name] = nil } else { _values.updateValue(value!, forKey: name) }
    }
    mutating func merge(_ other: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew) {
      for (name, value) in other._values where mergePolicy == .keepNew || _values[name] == nil { _values[name] = value }
    }
    func merging(_ other: AttributeContainer, mergePolicy: AttributedString.AttributeMergePolicy = .keepNew) -> Self {
      var copy = self
      copy.merge(other, mergePolicy: mergePolicy)
      return copy
    }
    static func _areSame(_ first: Any?, _ second: Any?) -> Bool { first as? AnyHashable == second as? AnyHashable }
    static func == (lhs: Self, rhs: Self) -> Bool {
      lhs._values.count == rhs._values.count && lhs._values.allSatisfy { _areSame($0.value, rhs._values[$0.key]) }
    }
    """

  /// An attribute that is not known is kept as such, and so does not make the others unknown.
  private static let isNil = LibraryTable.Entry.native("static func _isNil(_ value: Any?) -> Bool", .storesArguments) {
    if case .none = $0[0] { .bool(true) } else { .bool(false) }
  }

  private static var properties: [LibraryTable.Entry] {
    usual.map { .source(property($0)) } + ofUIKit.map { .source("@_disfavoredOverload " + property($0)) }
  }

  private static var builders: [LibraryTable.Entry] {
    usual.map { .source(builder($0)) } + ofUIKit.map { .source("@_disfavoredOverload " + builder($0)) }
  }

  private static func property(_ attribute: Attribute) -> String {
    """
    var \(attribute.name): \(attribute.type)? {
      get { _attribute("\(attribute.name)") as? \(attribute.type) }
      set { _set("\(attribute.name)", to: newValue) }
    }
    """
  }

  private static func builder(_ attribute: Attribute) -> String {
    """
    func \(attribute.name)(_ value: \(attribute.type)) -> AttributeContainer {
      var copy = self
      copy._set("\(attribute.name)", to: value)
      return copy
    }
    """
  }
}
