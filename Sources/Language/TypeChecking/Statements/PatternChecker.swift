import SwiftExpressions
import SwiftProgram

/// Checks the patterns of one case or declaration. Patterns that bind the same name share its variable.
struct PatternChecker {
  /// What a bare name in a pattern does.
  enum Binding {
    /// It is an expression to compare with.
    case nothing
    case constants, variables
  }

  private let expressions: ExpressionChecker
  private let scope: Scope
  private(set) var variables: [Variable] = []

  init(_ expressions: ExpressionChecker, in scope: Scope) {
    self.expressions = expressions
    self.scope = scope
  }

  mutating func check(_ pattern: Expression, against type: SwiftType, binds: Binding = .nothing) -> TypedPattern {
    do {
      return try typed(pattern, type, binds)
    } catch {
      return unknown(expressions.reason(for: error, in: scope), pattern, binds)
    }
  }

  private mutating func typed(_ pattern: Expression, _ type: SwiftType, _ binds: Binding) throws -> TypedPattern {
    switch pattern.form {
    case .name("_"): return .wildcard
    case .name(let name) where binds != .nothing: return .bind(variable(name, type, binds))
    case .binding(let inner):
      return try typed(
        inner, type, scope.file.tokens.has("var", at: pattern.tokens.lowerBound) ? .variables : .constants)
    case .cast(let inner, ":", _): return try typed(inner, type, binds)
    case .optionalChain(let inner) where inner.isOptionalPattern: return try typed(inner, type, binds)
    case .tuple(let elements) where elements.count == 1: return try typed(elements[0].value, type, binds)
    default: break
    }
    if let cause = type.unknown { return unknown(cause, pattern, binds) }
    switch pattern.form {
    case .postfix(let inner, "?"):
      guard let wrapped = type.wrapped else { throw Mismatch(pattern.tokens) }
      return .some(try typed(inner, wrapped, binds))
    case .nil where type.wrapped != nil: return .none
    case .isPattern(let name): return .cast(from: type, to: scope.resolve(name), .wildcard)
    case .cast(let inner, "as", let name):
      let target = scope.resolve(name)
      return .cast(from: type, to: target, try typed(inner, target, binds))
    case .tuple(let elements):
      if let wrapped = type.wrapped { return .some(try typed(pattern, wrapped, binds)) }
      guard case .tuple(let types, _) = type, types.count == elements.count else { throw Mismatch(pattern.tokens) }
      return .tuple(try zip(elements, types).map { try typed($0.value, $1, binds) })
    case .call(let name, let payload): return try enumCase(name, payload, type, binds) ?? comparison(pattern, type)
    default: return try enumCase(pattern, nil, type, binds) ?? comparison(pattern, type)
    }
  }

  /// Returns nil if the name is no case of an enum.
  private mutating func enumCase(_ written: Expression, _ payload: [Argument]?, _ subject: SwiftType, _ binds: Binding)
    throws -> TypedPattern?
  {
    let name: String
    var owner = subject
    switch written.form {
    case .implicitMember(let member): name = member
    case .member(let base, let member):
      guard let named = expressions.writtenType(base, in: scope) else { return nil }
      name = member
      if named.nominal !== subject.nominal { owner = named }
    default: return nil
    }
    if let wrapped = subject.wrapped, owner != subject || !["some", "none"].contains(name) {
      return try enumCase(written, payload, wrapped, binds).map(TypedPattern.some)
    }
    guard
      let use = scope.context.members(of: owner, named: name).first(where: {
        $0.member.kind == .enumCase && fits(payload, $0.member)
      })
    else { return nil }
    let parameters = scope.program.signature(of: use.member).parameters
    let types = parameters.map { scope.context.substitute($0.type, use.substitution) }
    let inner =
      try payload.map { try self.payload($0, types, labels: parameters.map(\.label), binds, tokens: written.tokens) }
      ?? .wildcard
    if owner.builtin == .optional {
      guard case .tuple(let only) = inner, only.count == 1 else {
        return name == "none" ? TypedPattern.none : TypedPattern.some(.wildcard)
      }
      return TypedPattern.some(only[0])
    }
    let match = TypedPattern.enumCase(use.member, payload: inner)
    return owner == subject ? match : .cast(from: subject, to: owner, match)
  }

  /// Cases may share a name if their labels differ.
  private func fits(_ payload: [Argument]?, _ element: Member) -> Bool {
    guard let payload, payload.contains(where: { $0.label != nil }),
      case let labels = scope.program.signature(of: element).labels, labels.count == payload.count
    else { return true }
    return zip(payload, labels).allSatisfy { $0.label == nil || $0.label == $1 }
  }

  private mutating func payload(
    _ written: [Argument], _ types: [SwiftType], labels: [String?], _ binds: Binding, tokens: Range<Int>
  ) throws -> TypedPattern {
    if written.count == types.count { return .tuple(try zip(written, types).map { try typed($0.value, $1, binds) }) }
    if written.count == 1 { return try typed(written[0].value, .tuple(types, labels: labels), binds) }
    guard types.count == 1 else { throw Mismatch(tokens) }
    return .tuple([try typed(Expression(.tuple(written), tokens), types[0], binds)])
  }

  private func comparison(_ pattern: Expression, _ type: SwiftType) throws -> TypedPattern {
    let code = CodeWriter(at: pattern.tokens)
    let subject = scope.makeVariable("$subject", type)
    let test = code.expression(.binary(pattern, meansEquality(pattern, type) ? "==" : "~=", code.name(subject.name)))
    do {
      return .test(subject, try expressions.check(test, as: expressions.bool, in: scope.declaring([subject])))
    } catch let mismatch as Mismatch {
      guard let wrapped = type.wrapped else { throw mismatch }
      return .some(try comparison(pattern, wrapped))
    }
  }

  /// Whether an integer is matched by the library's `==`. Knowing so spares trying the `~=` of each sort of range.
  private func meansEquality(_ pattern: Expression, _ type: SwiftType) -> Bool {
    guard case .integer = pattern.form, type.builtin?.integer != nil else { return false }
    return ["~=", "=="].allSatisfy { sign in
      !scope.program.declaresTopLevel(sign, from: scope.file)
        && scope.context.members(of: type, named: sign).allSatisfy(\.member.file.isLibrary)
    }
  }

  private mutating func variable(_ name: String, _ type: SwiftType, _ binds: Binding) -> Variable {
    if let shared = variables.first(where: { $0.name == name }) { return shared }
    let made = scope.makeVariable(name, type, isMutable: binds == .variables)
    variables.append(made)
    return made
  }

  /// The names that such a pattern binds must still hide any others.
  private mutating func unknown(_ cause: Unknown, _ pattern: Expression, _ binds: Binding) -> TypedPattern {
    scope.function.hasUnknownCode = true
    let cause = cause.located(at: scope.file.location(at: pattern.tokens.lowerBound))
    return .unknown(
      cause, binding: pattern.boundNames(binds != .nothing).map { variable($0, .unknown(cause), .variables) })
  }
}

extension Expression {
  fileprivate var isOptionalPattern: Bool { if case .postfix(_, "?") = form { true } else { false } }

  fileprivate func boundNames(_ isBinding: Bool) -> [String] {
    switch form {
    case .name(let name): isBinding && name != "_" ? [name] : []
    case .binding(let inner): inner.boundNames(true)
    case .optionalChain(let inner), .postfix(let inner, _), .cast(let inner, _, _): inner.boundNames(isBinding)
    case .tuple(let elements), .call(_, let elements): elements.flatMap { $0.value.boundNames(isBinding) }
    default: []
    }
  }
}
