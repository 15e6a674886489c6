import SwiftOutline

/// The names that a piece of code can see.
final class Scope {
  final class Variable {
    var value: Value
    /// As it was declared, for one that has no value yet.
    let type: ValueType?
    let isMutable: Bool

    init(_ value: Value, type: ValueType? = nil, isMutable: Bool = false) {
      (self.value, self.type, self.isMutable) = (value, type ?? value.type, isMutable)
    }
  }

  let unit: SourceUnit
  /// The dotted name of the type that the code lies in.
  let owner: String
  /// What `Self` means, where that is more than the owner.
  private(set) var selfType: ValueType?
  private(set) var parent: Scope?
  var variables: [String: Variable] = [:]
  /// Of the innermost function.
  var resultType: ValueType?
  /// Whether that is an initialiser, which may set the constants of `self`.
  var isInitialising = false

  /// False when approximating, where what was not run is taken to have changed nothing.
  private let forgets: Bool

  init(in unit: SourceUnit, owner: String, selfType: ValueType?, forgets: Bool) {
    (self.unit, self.owner, self.selfType, self.forgets) = (unit, owner, selfType, forgets)
  }

  init(inside parent: Scope) {
    (unit, owner, selfType, self.parent) = (parent.unit, parent.owner, parent.selfType, parent)
    (resultType, isInitialising, forgets) = (parent.resultType, parent.isInitialising, parent.forgets)
  }

  subscript(name: String) -> Variable? {
    sequence(first: self, next: \.parent).lazy.compactMap { $0.variables[name] }.first
  }

  /// Code that was not run may have changed any variable.
  func forgetAll(because reason: String) {
    guard forgets else { return }
    for scope in sequence(first: self, next: \.parent) {
      for variable in scope.variables.values { variable.forget(because: reason) }
    }
  }

  /// A call that was not run may have changed what it was handed.
  func forget(whatIsTouchedIn range: Range<Int>, because reason: String) {
    let tokens = unit.tokens
    for index in forgets ? range : 0..<0 {
      guard tokens[index].kind != .openBrace else { return forgetAll(because: reason) }
      guard tokens[index].kind == .identifier, let variable = self[tokens.spelling(at: index)] else { continue }
      switch variable.value {
      case .closure(let closure): closure.scope.forgetAll(because: reason)
      case .scanner: variable.forget(because: reason)
      default:
        let mayChange =
          tokens.has("&", at: index - 1) || tokens.kind(at: index + 1) == .dot
          || tokens.kind(at: index + 1) == .openBracket || tokens.has("?", at: index + 1)
          || tokens.has("!", at: index + 1)
        if mayChange { variable.forget(because: reason) }
      }
    }
  }

  /// A closure and the scope that holds it keep each other alive.
  func dissolve() { (variables, parent) = ([:], nil) }
}

extension Scope.Variable {
  fileprivate func forget(because reason: String) {
    if case .scanner(let scanner) = value { scanner.isLost = true }
    if isMutable { value = .unknown(reason) }
  }
}
