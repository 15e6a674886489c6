import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// Binds the pattern's names in the scope. Throws when whether it fits is not known.
  func match(_ pattern: Expression, _ value: Value, isBinding: Bool = false, in scope: Scope) throws -> Bool {
    try nested {
      switch (pattern.form, value) {
      case (.name("_"), _): return true
      case (.binding(let inner), _): return try match(inner, value, isBinding: true, in: scope)
      case (.name(let name), _) where isBinding:
        scope.variables[name] = Scope.Variable(
          value, type: value.unknownReason == nil ? nil : .foreign, isMutable: true)
        return true
      case (.tuple(let items), _) where items.count == 1:
        return try match(items[0].value, value, isBinding: isBinding, in: scope)
      case (.tuple(let items), .tuple(let values, _)) where items.count == values.count:
        return try match(items, values, isBinding: isBinding, in: scope)
      case (.tuple(let items), .unknown):
        return try match(items, items.map { _ in value }, isBinding: isBinding, in: scope)
      case (_, .unknown(let reason)): throw Stop(reason)
      case (_, .term(let term)) where term.isVague: throw Stop("`\(term.name)` is not known")
      case (.optionalChain(let chain), _):
        guard case .postfix(let inner, "?") = chain.form else { throw Stop("a pattern is not known") }
        guard case .some(let wrapped) = value else { return false }
        return try match(inner, wrapped, isBinding: isBinding, in: scope)
      default:
        return try matchCase(pattern, value, isBinding: isBinding, in: scope) ?? matchValue(pattern, value, in: scope)
      }
    }
  }

  private func match(_ items: [Argument], _ values: [Value], isBinding: Bool, in scope: Scope) throws -> Bool {
    let values = approximates && items.count == 1 && values.count > 1 ? [.tuple(values, labels: [])] : values
    guard items.count == values.count else { throw Stop("a pattern is not known") }
    return try zip(items, values).allSatisfy { try match($0.value, $1, isBinding: isBinding, in: scope) }
  }

  /// Nil unless the pattern names a case of an enum or of an optional.
  private func matchCase(_ pattern: Expression, _ value: Value, isBinding: Bool, in scope: Scope) throws -> Bool? {
    var (head, items): (Expression, [Argument]?) = (pattern, nil)
    if case .call(let callee, let arguments) = pattern.form { (head, items) = (callee, arguments) }
    let name: String
    switch head.form {
    case .implicitMember(let written), .member(_, let written): name = written
    default: return nil
    }
    switch value {
    case .none: return name == "none"
    case .some(let inner) where name == "some":
      return try items.map { try match($0, [inner], isBinding: isBinding, in: scope) } ?? true
    case .some(let inner):
      return name == "none" ? false : try matchCase(pattern, inner, isBinding: isBinding, in: scope)
    case .term(let term) where term.isConstant: return term.name == name
    case .enumCase(let own, let type, let payload)
    where type.unit.members(named: name, of: type.name).first?.declaration.kind == .enumCase:
      return try own.declaration.name == name
        && (items.map { try match($0, payload, isBinding: isBinding, in: scope) } ?? true)
    default: return nil
    }
  }

  private func matchValue(_ pattern: Expression, _ value: Value, in scope: Scope) throws -> Bool {
    let wanted = try evaluate(pattern, as: value.type, in: scope)
    guard let fits = wanted.contains(value) ?? wanted.equals(value) else {
      throw Stop(wanted.unknownReason ?? "whether `\(words(pattern, scope))` fits is not known")
    }
    return fits
  }
}
