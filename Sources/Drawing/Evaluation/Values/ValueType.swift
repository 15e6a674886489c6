import PlainText
import SwiftOutline

/// As much of a type as literals and implicit members need. Nil, wherever one is expected, means any.
package indirect enum ValueType: Equatable {
  /// One of the SDK's that the evaluator knows.
  case system(String)
  case declared(Definition)
  case optional(ValueType?)
  case array(ValueType?)
  case dictionary(ValueType?, ValueType?)
  case tuple([ValueType?], labels: [String?])
  case function([ValueType?], ValueType?)
  /// From outside the repository, or a generic parameter. What a literal of it means is not known.
  case foreign

  static var string: ValueType { .system("String") }
  static var int: ValueType { .system("Int") }
  static var double: ValueType { .system("Double") }

  init?(system name: String) {
    let name = Self.aliases[name] ?? name
    guard
      IntegerType(name) != nil || RealType(rawValue: name) != nil || Self.others.contains(name)
        || Self.symbolTypes.contains(name)
    else { return nil }
    self = .system(name)
  }

  var nonOptional: ValueType? { if case .optional(let wrapped) = self { wrapped?.nonOptional } else { self } }
  var name: String? { if case .system(let name) = self { name } else { nil } }
  var isNumber: Bool { name.map { IntegerType($0) != nil || RealType(rawValue: $0) != nil } == true }
  /// When approximating, any name that the repository lacks is taken for the SDK's.
  var isOutside: Bool { name.map { ValueType(system: $0) == nil } ?? false }

  var isOptional: Bool { if case .optional = self { true } else { false } }

  /// Each member of these stands for itself.
  static let symbolTypes: Set = [
    "Font.Weight", "Font.TextStyle", "Font.Design", "Color.RGBColorSpace", "UIUserInterfaceStyle",
    "UIAccessibilityContrast",
    "UIUserInterfaceLevel", "ColorScheme", "FloatingPointRoundingRule", "CharacterSet", "NSAppearance.Name",
  ]

  private static let others: Set = [
    "Bool", "String", "String.Index", "Scanner", "Color", "UIColor", "NSColor", "CGColor", "Font", "UIFont", "NSFont",
    "UIFontDescriptor", "UIFontMetrics", "UITraitCollection", "NSAppearance",
  ]

  private static let aliases = [
    "Substring": "String", "NSString": "String", "Character": "String", "TimeInterval": "Double", "Float64": "Double",
    "Float32": "Float",
    "CUnsignedInt": "UInt32", "CUnsignedLongLong": "UInt64", "CInt": "Int32", "UIFont.Weight": "Font.Weight",
    "NSFont.Weight": "Font.Weight", "UIFont.TextStyle": "Font.TextStyle",
    "UIFontDescriptor.SystemDesign": "Font.Design",
  ]
}

package struct IntegerType: Equatable, Sendable {
  static let int = IntegerType(name: "Int", bits: 64, isSigned: true)

  let name: String
  let bits: Int
  let isSigned: Bool

  var range: ClosedRange<Int128> { isSigned ? -(1 << (bits - 1))...(1 << (bits - 1)) - 1 : 0...(1 << bits) - 1 }

  /// The value that has these low bits.
  func truncating(_ value: Int128) -> Int128 {
    let low = value & ((1 << bits) - 1)
    return low > range.upperBound ? low - (1 << bits) : low
  }
}

extension IntegerType {
  init?(_ name: String) {
    guard let suffix = name.removingPrefix("Int") ?? name.removingPrefix("UInt"),
      let bits = ["": 64, "8": 8, "16": 16, "32": 32, "64": 64][suffix]
    else { return nil }
    self.init(name: name, bits: bits, isSigned: name.begins(with: "I"))
  }
}

package enum RealType: String, Sendable {
  case double = "Double"
  case cgFloat = "CGFloat"
  case float = "Float"

  func value(_ number: Double) -> Value { .real(self == .float ? Double(Float(number)) : number, self) }
}

extension Value {
  /// As it is once it has this type, wrapped or converted as Swift does unasked. Nil when it cannot have it.
  func converted(to wanted: ValueType?) -> Value? {
    switch (self, wanted) {
    case (.unknown, _), (_, nil), (_, .foreign): return self
    case (.none(let own), .optional(let wrapped)):
      return own == nil || wrapped == nil || own == wrapped || wrapped == .foreign ? Value.none(wrapped ?? own) : nil
    case (.some(let inner), .optional(let wrapped)) where wrapped?.isOptional != true:
      return inner.converted(to: wrapped).map(Value.some)
    case (_, .optional(let wrapped)): return converted(to: wrapped).map(Value.some)
    case (.real(let number, let own), .system(let name)) where own != .float && (name == "Double" || name == "CGFloat"):
      return RealType(rawValue: name)?.value(number)
    case (.array(let values, let own), .array(let element)):
      let converted = values.compactMap { $0.converted(to: element) }
      return converted.count == values.count ? .array(converted, of: element ?? own) : nil
    case (.tuple(let values, let own), .tuple(let types, let labels)):
      let converted = zip(values, types).compactMap { $0.converted(to: $1) }
      return converted.count == values.count && values.count == types.count
        ? .tuple(converted, labels: labels.contains { $0 != nil } ? labels : own) : nil
    case (.dictionary, .dictionary), (.closure, .function): return self
    case (_, .declared(let type)) where type.declaration.kind == .protocol: return self
    default: return type == wanted ? self : nil
    }
  }
}
