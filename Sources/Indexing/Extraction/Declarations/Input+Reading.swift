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
    let startsAsNil = tokens.has("var", at: property.keyword) && type?.ends(with: "?") == true
    self.init(name: property.name, label: property.name, type: type, defaultValue: nil)
    comment = file.doc(of: property).markdown
    wrapper = property.attributes.last { tokens.spelling(at: $0).utf8.dropFirst().first?.isUppercase == true }
      .map { attribute in
        let hasArguments = tokens.kind(at: attribute + 1) == .openParen && !tokens[attribute + 1].followsSpace
        return tokens.inline(attribute..<(hasArguments ? tokens.end(ofGroupAt: attribute + 1) : attribute + 1))
      }
    defaultValue =
      property.value.map { Self.shown($0, in: tokens) } ?? (startsAsNil && wrapper != "@Binding" ? "nil" : nil)
  }

  static func isStoredProperty(_ declaration: Declaration, in tokens: SourceTokens) -> Bool {
    guard declaration.kind == .variable, !declaration.modifiers.contains(.static) else { return false }
    return declaration.body.map { tokens.has("didSet", at: $0 + 1) || tokens.has("willSet", at: $0 + 1) } ?? true
  }

  var isClosure: Bool {
    wrapper == "@ViewBuilder" || type.map { $0.contains(text: "->") && !$0.ends(with: ")?") } ?? false
  }

  var comesFromEnvironment: Bool { wrapper?.hasPrefix("@Environment") ?? false }

  /// Whether the view keeps the value for itself, where a caller may at most give its first value.
  var isOwnState: Bool { ownsItsValue || wrapper == "@State" || wrapper == "@StateObject" }

  /// Whether the wrapper supplies the value, so that no caller does.
  var ownsItsValue: Bool {
    guard let wrapper else { return false }
    return wrapper.contains(text: "(")
      || ["@FocusState", "@AccessibilityFocusState", "@Namespace", "@GestureState", "@Query", "@IBOutlet"].contains(
        wrapper)
  }

  /// A value as it fits in a table's cell.
  static func shown(_ value: Range<Int>, in tokens: SourceTokens) -> String {
    let mostTokens = 30
    return tokens.inline(value.prefix(mostTokens)) + (value.count > mostTokens ? " …" : "")
  }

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
    return tokens[first].kind == .number ? (tokens.spelling(at: first).contains(text: ".") ? "Double" : "Int") : nil
  }
}
