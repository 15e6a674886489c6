import SwiftOutline

extension SourceTokens {
  /// Finds the type that every variable and parameter of this name is declared with, or made by. A number counts as a
  /// `Double`. It is nil if the declarations differ, or if any leaves its type to be inferred.
  func writtenType(ofValueNamed name: String) -> String? {
    let declarations = identifiers(in: indices).filter { spelling(at: $0) == name && declaresValue(at: $0) }
    let types = Set(declarations.map(typeOfValue(declaredAt:)))
    return types.count == 1 ? types.first ?? nil : nil
  }

  private func declaresValue(at name: Int) -> Bool {
    if has("let", at: name - 1) || has("var", at: name - 1) || has("in", at: name + 1) { return true }
    // In a call, a label's value goes on with a dot or with brackets. In a declaration, its type does not.
    let following = kind(at: name + 3)
    return kind(at: name + 1) == .colon && isCapitalised(at: name + 2) && following != .dot && following != .openParen
  }

  private func typeOfValue(declaredAt name: Int) -> String? {
    let start = name + 2
    if kind(at: name + 1) == .colon {
      return isCapitalised(at: start) && kind(at: start + 1) != .dot ? spelling(at: start) : nil
    }
    guard has("=", at: name + 1) else { return nil }
    let isCall = isCapitalised(at: start) && kind(at: start + 1) == .openParen
    let next = isCall ? end(ofGroupAt: start + 1) : start + 1
    guard kind(at: next) != .dot, kind(at: next) != .operator else { return nil }
    if isCall { return spelling(at: start) }
    return kind(at: start) == .number ? "Double" : nil
  }
}
