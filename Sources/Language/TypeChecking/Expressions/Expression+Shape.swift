import SwiftExpressions

/// How much an expression's type depends on its context. A call checks its firmest arguments first.
enum Firmness: Comparable {
  case firm
  /// `1.5` comes before `1`, so that `max(1, 1.5)` is tried as a `Double` first.
  case realLiteral
  case literal
  /// It has no type at all on its own, as `nil`, `.red` and `[]` have none.
  case dependent
  case closure
}

extension Expression {
  var firmness: Firmness {
    switch form {
    case .real: return .realLiteral
    case .integer, .bool, .string: return .literal
    case .nil, .keyPath(root: nil, _), .operatorName: return .dependent
    case .closure: return .closure
    case .prefix(let sign, let operand) where sign != "&": return operand.firmness
    case .postfix(let operand, "..."), .effect(_, let operand): return operand.firmness
    case .binary(let left, _, let right), .ternary(_, let left, let right): return min(left.firmness, right.firmness)
    case .tuple(let elements): return elements.map(\.value.firmness).max() ?? .firm
    case .array(let elements): return elements.prefix(8).map(\.firmness).min() ?? .dependent
    case .dictionary(let pairs): return pairs.first.map { max($0.key.firmness, $0.value.firmness) } ?? .dependent
    default: return startsWithImplicitMember ? .dependent : .firm
    }
  }

  var startsWithImplicitMember: Bool { leadingImplicitMember != nil }

  /// The name at the start of a chain such as `.number.precision(digits)`.
  var leadingImplicitMember: String? {
    switch form {
    case .implicitMember(let name): name
    case .member(let base, _), .call(let base, _), .subscript(let base, _), .postfix(let base, "!"),
      .postfix(let base, "?"), .optionalChain(let base):
      base.leadingImplicitMember
    default: nil
    }
  }

  var withoutParentheses: Expression {
    guard case .tuple(let elements) = form, elements.count == 1, elements[0].label == nil else { return self }
    return elements[0].value.withoutParentheses
  }

  var plainName: String? { if case .name(let name) = form { name } else { nil } }

  /// The text of `Kit.Palette`, or nil if the expression is more than capitalised names with dots between them.
  var dottedName: String? {
    switch form {
    case .name(let name) where name.first?.isUppercase == true: name
    case .member(let base, let name) where name.first?.isUppercase == true: base.dottedName.map { $0 + "." + name }
    default: nil
    }
  }

  var isNil: Bool { if case .nil = form { true } else { false } }
}

/// Writes the code that a piece of syntax stands for, such as the calls of a result builder. The code is then checked
/// like any other. Names that start with `$` and a letter cannot clash with those of the source.
struct CodeWriter {
  let tokens: Range<Int>

  init(at tokens: Range<Int>) { self.tokens = tokens }

  func expression(_ form: Expression.Form) -> Expression { Expression(form, tokens) }

  func name(_ name: String) -> Expression { expression(.name(name)) }

  func member(_ base: Expression, _ name: String) -> Expression { expression(.member(base, name)) }

  func string(_ text: String) -> Expression { expression(.string(texts: [text], interpolations: [])) }

  func call(_ callee: Expression, _ arguments: [Argument] = []) -> Expression { expression(.call(callee, arguments)) }

  func call(_ callee: Expression, label: String? = nil, _ value: Expression) -> Expression {
    call(callee, [Argument(label: label, value: value)])
  }

  func closure(returning value: Expression, parameters: [String] = []) -> Expression {
    var function = Function(returning: value)
    function.parameters = parameters.map { Function.Parameter(label: nil, name: $0) }
    return expression(.closure(function))
  }

  func statement(_ expression: Expression) -> Statement { Statement(.expression(expression), tokens) }

  func declaration(_ name: String, _ value: Expression, isMutable: Bool = false) -> Statement {
    Statement(.variables([Statement.Binding(pattern: self.name(name), value: value)], isMutable: isMutable), tokens)
  }
}
