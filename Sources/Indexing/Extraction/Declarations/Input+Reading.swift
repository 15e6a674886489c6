import Catalog
import PlainText
import SwiftOutline

extension Input {
  /// The parameters between a function's parentheses.
  static func parameters(at open: Int, in tokens: SourceTokens) -> [Input] {
    tokens.items(inGroupAt: open).compactMap { item in
      let parts = tokens.topLevel(of: item)
      guard let colon = parts.first(where: { tokens[$0].kind == .colon }) else { return nil }
      let names = parts.filter { $0 < colon && tokens[$0].kind == .identifier }.map { tokens.spelling(at: $0) }
      guard let label = names.first, let name = names.last else { return nil }
      let equals = parts.first { $0 > colon && tokens.has("=", at: $0) }
      let type = (colon + 1..<(equals ?? item.upperBound)).drop { tokens.has("@escaping", at: $0) }
      var input = Input(
        name: name == "_" ? label : name, label: label == "_" ? nil : label, type: tokens.inline(type),
        defaultValue: equals.map { shown($0 + 1..<item.upperBound, in: tokens) })
      input.wrapper = parts.first { $0 < colon && tokens[$0].kind == .attribute }.map { tokens.spelling(at: $0) }
      return input
    }
  }

  init(property: Declaration, in file: SwiftFile) {
    let tokens = file.tokens
    let type = property.type.map(tokens.inline) ?? property.value.flatMap { Self.type(ofLiteral: $0, in: tokens) }
    self.init(name: property.name, label: property.name, type: type, defaultValue: nil)
    comment = file.doc(of: property).markdown
    wrapper = Self.wrapper(of: property, in: tokens)
    let isOptionalVariable = tokens.has("var", at: property.keyword) && type?.ends(with: "?") == true
    if let value = property.value {
      defaultValue = Self.shown(value, in: tokens)
    } else if isOptionalVariable, wrapper != "@Binding" {
      defaultValue = "nil"
    }
  }

  /// Returns a property's last attribute that has a capital, with its arguments, such as `@Environment(\.locale)`.
  private static func wrapper(of property: Declaration, in tokens: SourceTokens) -> String? {
    let attribute = property.attributes.last { tokens.spelling(at: $0).utf8.dropFirst().first?.isUppercase == true }
    guard let attribute else { return nil }
    let next = attribute + 1
    let hasArguments = tokens.kind(at: next) == .openParen && !tokens[next].followsSpace
    return tokens.inline(attribute..<(hasArguments ? tokens.end(ofGroupAt: next) : next))
  }

  /// The stored properties of a model that a view can read, without their first values.
  static func fields(ofTypeNamed name: String, in file: SwiftFile) -> [Input] {
    let readable = file.members(of: name).filter {
      isStoredProperty($0, in: file.tokens) && !$0.modifiers.contains(.private)
    }
    return readable.map { property in
      var field = Input(property: property, in: file)
      field.defaultValue = nil
      return field
    }
  }

  static func isStoredProperty(_ declaration: Declaration, in tokens: SourceTokens) -> Bool {
    guard declaration.kind == .variable, !declaration.modifiers.contains(.static) else { return false }
    return declaration.body.map { tokens.has("didSet", at: $0 + 1) || tokens.has("willSet", at: $0 + 1) } ?? true
  }

  /// Whether a caller would write the input as a trailing closure. An optional closure does not count.
  var isClosure: Bool {
    if wrapper == "@ViewBuilder" { return true }
    guard let type else { return false }
    return type.contains(text: "->") && !type.ends(with: ")?")
  }

  var comesFromEnvironment: Bool { wrapper?.hasPrefix("@Environment") ?? false }

  /// Whether the view keeps the value for itself, where a caller may at most give its first value.
  var isOwnState: Bool { isSuppliedByWrapper || wrapper == "@State" || wrapper == "@StateObject" }

  /// Whether the wrapper supplies the value, so that no caller does.
  var isSuppliedByWrapper: Bool {
    guard let wrapper else { return false }
    return wrapper.contains(text: "(") || Self.supplyingWrappers.contains(wrapper)
  }

  private static let supplyingWrappers = [
    "@FocusState", "@AccessibilityFocusState", "@Namespace", "@GestureState", "@Query", "@IBOutlet",
  ]

  /// Returns a value's source on one line, cut short to fit in a table's cell.
  static func shown(_ value: Range<Int>, in tokens: SourceTokens) -> String {
    let mostTokens = 30
    return tokens.inline(value.prefix(mostTokens)) + (value.count > mostTokens ? " …" : "")
  }

  /// Infers the type of a property that has no annotation, from a literal or an initialiser such as `Color(…)`.
  private static func type(ofLiteral value: Range<Int>, in tokens: SourceTokens) -> String? {
    let first = value.lowerBound
    if tokens.kind(at: first) == .stringStart { return "String" }
    if tokens.isCapitalised(at: first), tokens.kind(at: first + 1) == .openParen,
      tokens.end(ofGroupAt: first + 1) == value.upperBound
    {
      return tokens.spelling(at: first)
    }
    guard value.count == 1 else { return nil }
    if tokens.has("true", at: first) || tokens.has("false", at: first) { return "Bool" }
    guard tokens[first].kind == .number else { return nil }
    return tokens.spelling(at: first).contains(text: ".") ? "Double" : "Int"
  }
}
