import Catalog
import Paths
import PlainText
import SwiftExpressions
import SwiftOutline

/// The ways into the parts of the standard library and the SDK that are known. Each gives nil for any other.
extension Evaluator {
  func systemValue(_ type: String, _ call: Call) throws -> Value? {
    switch type {
    case "Color", "UIColor", "NSColor", "CGColor": try makeColour(type, call)
    case "Font", "UIFont", "NSFont", "UIFontMetrics": try makeFont(type, call)
    case "String", "Scanner", "CharacterSet": try makeText(type, call)
    case "UITraitCollection" where call.labels == "userInterfaceStyle:":
      .symbol(try symbol(call.arguments[0].value, of: "UIUserInterfaceStyle", call), type: type)
    default: try makeNumber(type, call)
    }
  }

  func systemConstant(_ name: String, of type: ValueType, near file: RepoPath, mayBeAsset: Bool) throws -> Value? {
    guard let owner = type.name else { return nil }
    if ValueType.symbolTypes.contains(owner), mayBeAsset {
      return name.utf8.first?.isLowercase == true ? .symbol(name, type: owner) : nil
    }
    return switch owner {
    case "Color", "UIColor", "NSColor":
      systemColour(name, of: owner) ?? (mayBeAsset ? assetColour(name, isSymbol: true, type: owner, near: file) : nil)
    case "Font", "UIFont", "UIFontMetrics": fontConstant(name, of: owner)
    default: numberConstant(name, of: owner)
    }
  }

  func systemStaticMethod(_ name: String, of type: ValueType, _ call: Call) throws -> Value? {
    guard let owner = type.name, owner.contains(text: "Font") else { return nil }
    return try fontFactory(name, of: owner, call)
  }

  func systemProperty(_ name: String, of receiver: Value) throws -> Value? {
    switch receiver {
    case .integer, .real: numberProperty(name, of: receiver)
    case .string, .scanner, .symbol(_, "CharacterSet"): textProperty(name, of: receiver)
    case .array, .dictionary, .range: collectionProperty(name, of: receiver)
    case .colour, .symbol(_, "UITraitCollection"), .symbol(_, "NSAppearance"): colourProperty(name, of: receiver)
    case .font(let font, let type): fontProperty(name, of: font, type: type)
    default: nil
    }
  }

  func systemMethod(_ name: String, of receiver: Value, _ call: Call, change: ((Value) throws -> Void)?) throws
    -> Value?
  {
    switch receiver {
    case .integer, .real: try numberMethod(name, of: receiver, call)
    case .string(let text):
      try textMethod(name, of: text, call, change: change) ?? collectionMethod(name, of: receiver, call, change: nil)
    case .scanner(let scanner): try scan(name, with: scanner, call)
    case .array, .range, .some, .none: try collectionMethod(name, of: receiver, call, change: change)
    case .colour(let colour, let type): try colourMethod(name, of: colour, type: type, call)
    case .symbol(let look, "NSAppearance")
    where name == "bestMatch"
      && ["aqua", "darkAqua"].allSatisfy(
        call.scope.unit.tokens.text.string(call.scope.unit.tokens.bytes(of: call.tokens)).contains):
      Value.some(.symbol(look == "dark" ? "darkAqua" : "aqua", type: "NSAppearance.Name"))
    case .font(let font, let type): try fontMethod(name, of: font, type: type, call)
    default: nil
    }
  }

  // Each of these stops the call when its argument is not known.

  func known(_ expression: Expression, as type: ValueType?, _ call: Call) throws -> Value {
    let value = try value(of: expression, as: type, in: call.scope)
    if let reason = value.unknownReason { throw Stop(reason) }
    return value
  }

  func real(_ expression: Expression, _ call: Call) throws -> Double {
    guard let number = try known(expression, as: .double, call).number, number.isFinite else {
      throw Stop("`\(words(expression, call.scope))` is no finite number")
    }
    return number
  }

  func real(_ label: String, _ call: Call) throws -> Double? { try call[label].map { try real($0, call) } }

  func integer(_ expression: Expression, _ call: Call) throws -> Int {
    guard case .integer(let number, _) = try known(expression, as: .int, call) else {
      throw Stop("a number is not known")
    }
    return Int(clamping: number)
  }

  func string(_ expression: Expression, _ call: Call) throws -> String {
    guard case .string(let text) = try known(expression, as: .string, call) else { throw Stop("a string is not known") }
    return text
  }

  func symbol(_ expression: Expression, of type: String, _ call: Call) throws -> String {
    guard case .symbol(let name, _) = try known(expression, as: .optional(.system(type)), call).unwrapped else {
      throw Stop("`\(words(expression, call.scope))` is not known")
    }
    return name
  }
}
