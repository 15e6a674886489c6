import SwiftOutline

/// Finds the type that a variable is declared with, or made by, where nothing but the text is needed. A number counts as
/// a `Double`. Whatever is in doubt gives nil.
extension Outline {
  /// The type of an argument that is written as `gap`, `self.gap` or `Constants.gap`, if it is the same wherever the
  /// file passes it, and is declared in the function or the type around it.
  func writtenType(ofArgument path: [String]) -> String? {
    let starts = tokens.identifiers(in: tokens.indices).filter { isArgument(path, at: $0) }
    let types = Set(starts.map { writtenType(of: path, at: $0) })
    return types.count == 1 ? types.first ?? nil : nil
  }

  /// The type of a static variable that a type or an extension at the top level declares.
  func writtenType(ofMember name: String, in owner: String) -> String? {
    let containers = children(of: nil).filter { declarations[$0].name == owner }
    return containers.lazy.compactMap { self.writtenType(ofMember: name, inTypeAt: $0) }.first
  }

  private func isArgument(_ path: [String], at start: Int) -> Bool {
    let end = start + 2 * path.count - 1
    return (tokens.kind(at: start - 1) == .openParen || tokens.kind(at: start - 1) == .colon)
      && (tokens.kind(at: end) == .closeParen || tokens.kind(at: end) == .comma)
      && path.indices.allSatisfy { tokens.spelling(at: start + 2 * $0) == path[$0] }
  }

  private func writtenType(of path: [String], at start: Int) -> String? {
    guard let member = declarations.lastIndex(where: { $0.tokens.contains(start) }), let name = path.last,
      let type = declarations[member].parent
    else { return nil }
    switch path.dropLast() {
    case ["self"], ["Self"]: return writtenType(ofMember: name, inTypeAt: type)
    case []:
      let bindings = tokens.identifiers(in: declarations[member].tokens).filter { mayBind(name, at: $0) }
      guard let only = bindings.first else { return writtenType(ofMember: name, inTypeAt: type) }
      // With another binding, or a property of that name, which one is meant depends on their scopes.
      let hasRival = bindings.count > 1 || children(of: type).contains { declarations[$0].name == name }
      return hasRival ? nil : typeOfValue(declaredAt: only)
    case let owner:
      let nested = children(of: type).first { [declarations[$0].name] == owner }
      return nested.flatMap { writtenType(ofMember: name, inTypeAt: $0) }
    }
  }

  /// This is false only for a name that is surely read, or is a label in a call.
  private func mayBind(_ name: String, at index: Int) -> Bool {
    guard tokens.spelling(at: index) == name else { return false }
    let before = tokens.kind(at: index - 1)
    let isOfModifier = before == .openParen && tokens.kind(at: index - 3) == .dot && !startsPattern(before: index)
    return before != .dot && before != .colon && before != .operator && !isOfModifier
  }

  private func startsPattern(before index: Int) -> Bool {
    let lineStart = (0...index).last { tokens[$0].startsLine } ?? 0
    return (lineStart..<index).contains { tokens.has("case", at: $0) }
  }

  private func writtenType(ofMember name: String, inTypeAt type: Int) -> String? {
    let found = children(of: type).map { declarations[$0] }.first { $0.kind == .variable && $0.name == name }
    return found.flatMap { typeOfValue(declaredAt: $0.nameToken) }
  }

  private func typeOfValue(declaredAt name: Int) -> String? {
    let start = name + 2
    if tokens.kind(at: name + 1) == .colon {
      let following = tokens.kind(at: start + 1)
      return tokens.isCapitalised(at: start) && following != .dot && following != .openParen
        ? tokens.spelling(at: start) : nil
    }
    guard tokens.has("=", at: name + 1) else { return nil }
    let isCall = tokens.isCapitalised(at: start) && tokens.kind(at: start + 1) == .openParen
    let next = isCall ? tokens.end(ofGroupAt: start + 1) : start + 1
    guard tokens.kind(at: next) != .dot, tokens.kind(at: next) != .operator else { return nil }
    if isCall { return tokens.spelling(at: start) }
    return tokens.kind(at: start) == .number ? "Double" : nil
  }
}
