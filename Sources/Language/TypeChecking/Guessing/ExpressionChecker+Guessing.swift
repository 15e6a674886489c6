import SwiftExpressions
import SwiftProgram

// These keep more code runnable for a checker that guesses. Each does nothing in one that does not.
//
// The library says where a guess is allowed. A type with a method `_unknownMethod(named:)` takes any call that cannot be
// checked as a call of that, and likewise one with an `init(_unknownCall:)`. A value of an unknown type is taken for an
// `_AssumedReceiver` when one of that type's methods with the attribute `@_provesReceiver` is called on it.
extension ExpressionChecker {
  static let unknownMethod = "_unknownMethod"

  /// Adds what is guessed of a condition that turns out not to be known.
  func guessable(_ condition: TypedCondition, written: Expression, in scope: Scope) -> TypedCondition {
    checker.isGuessing ? .guessable(condition, Guess(about: written, in: scope.file)) : condition
  }

  /// The position of the case that a `switch` takes if its subject is not known.
  func guess(among cases: [Statement.Case], of subject: Expression, in scope: Scope) -> (position: Int, Guess)? {
    guard checker.isGuessing, !cases.isEmpty else { return nil }
    let guesses = cases.map { Guess(about: $0.patterns.first?.pattern ?? subject, in: scope.file, isCase: true) }
    let position = guesses.firstIndex(where: \.holds) ?? cases.count - 1
    return (position, guesses[position])
  }

  func assumingReceiver(_ receiver: TypedExpression, of name: String, _ site: Site) -> TypedExpression {
    guard checker.isGuessing, receiver.type.unknown != nil else { return receiver }
    let assumed = program.libraryType("_AssumedReceiver")
    let isProven = site.context.members(of: assumed, named: name).contains { $0.member.hasAttribute("_provesReceiver") }
    return isProven ? receiver.giving(.conversion(receiver), assumed) : receiver
  }

  /// Reads a call of a method that could not be checked as one of `_unknownMethod(named:)`.
  func callOfUnknownMethod(_ callee: Expression, _ site: Site) -> TypedExpression? {
    guard checker.isGuessing, let (receiver, name) = receiverAndName(of: callee, site) else { return nil }
    let fallbacks = candidates(Self.unknownMethod, on: receiver, site)
    // A method that a type of the repository declares for itself is no modifier, and may give anything.
    let isOwnMethod = candidates(name, on: receiver, site).contains { candidate in
      candidate.member?.owner.map { $0.kind != .protocol && !$0.file.isLibrary } == true
    }
    guard !fallbacks.isEmpty, !isOwnMethod else { return nil }
    guard site.hint.isHole else {
      // A call that only gives another type than is expected must still rule out the overload that expects it.
      guard let free = try? infer(site.expression, in: site.scope), case .call(let call) = free.form else { return nil }
      return call.use.member.name == Self.unknownMethod ? free : nil
    }
    let call = CallSite([Argument(label: "named", value: site.code.string(name))], site)
    return try? OverloadResolver(self, call).resolve(fallbacks)
  }

  /// Reads `delegate.method?(…)` as a plain call, if the method is one of a protocol of the library. Those all have defaults.
  func callOfOptionalMethod(_ callee: Expression, _ arguments: [Argument], _ site: Site) -> TypedExpression? {
    guard checker.isGuessing, case .postfix(let method, "?") = callee.form, method.memberName != nil,
      let typed = try? infer(site.code.call(method, arguments), in: site.scope), case .call(let call) = typed.form,
      call.use.member.file.isLibrary, call.use.member.owner?.hasAttribute("objc") == true
    else { return nil }
    return typed
  }

  /// In a test, takes a function that is not known to call its last closure once, as `performAsCurrent { … }` does.
  func callOfUnknownScope(_ callee: Expression, _ call: CallSite) -> TypedExpression? {
    let site = call.site
    let file = site.scope.file
    guard checker.isGuessing, !file.isLibrary,
      ["XCTest", "Testing", "Quick"].contains(where: { program.isModule($0, from: file) }),
      let last = call.arguments.last, last.isTrailing, let name = callee.memberName ?? callee.plainName,
      name.first?.isLowercase == true || name.hasPrefix("XCT")
    else { return nil }
    let function = "_runUnknownScope"
    guard !program.globals(named: function, from: file).isEmpty else { return nil }
    return try? infer(site.code.call(site.code.name(function), last.value), in: site.scope)
  }

  /// Reads a call that no initialiser takes, such as one of an outside package's, as one of `init(_unknownCall:)`.
  func callOfUnknownInitializer(of type: TypedExpression, _ site: Site) -> TypedExpression? {
    guard checker.isGuessing else { return nil }
    let code = site.code.string(site.scope.file.excerpt(site.tokens))
    let call = CallSite([Argument(label: "_unknownCall", value: code)], site)
    let fallbacks = candidates("init", on: type, site).filter { $0.signature(in: program).labels == ["_unknownCall"] }
    return (try? OverloadResolver(self, call).resolve(fallbacks))?.costing(.unknownCode)
  }

  /// In a file that imports a model named `List`, `List { … }` still means the library's view.
  func callOfHiddenLibraryType(_ callee: Expression, _ call: CallSite) -> TypedExpression? {
    let site = call.site
    guard checker.isGuessing, let name = callee.plainName, name.first?.isUppercase == true,
      call.arguments.last?.isTrailing == true, let own = site.scope.type(named: name)?.nominal, !own.file.isLibrary,
      program.module(of: own.file) != program.module(of: site.scope.file),
      case let hidden = program.libraryType(name), hidden.nominal != nil
    else { return nil }
    let takesClosures = program.members(of: own, named: "init").contains { member in
      program.signature(of: member).parameters.last?.type.unwrapped.isFunction == true
    }
    return takesClosures ? nil : try? construct(metatype(hidden, at: site.position), call)
  }

  /// Whether a call of this is worth making even though an argument has to be left unknown.
  func takesUnknownArguments(_ candidate: Candidate, _ site: Site) -> Bool {
    guard checker.isGuessing, let member = candidate.member, !member.isOperator else { return false }
    guard member.file.isLibrary else { return member.kind == .initializer || member.kind == .function }
    guard member.kind == .initializer, let type = member.owner?.selfType else { return false }
    return !site.context.members(of: type, named: Self.unknownMethod).isEmpty
  }

  private func receiverAndName(of callee: Expression, _ site: Site) -> (TypedExpression, String)? {
    switch callee.form {
    case .member(let base, let name):
      guard let receiver = try? self.base(base, site) else { return nil }
      return (assumingReceiver(receiver, of: name, site), name)
    case .name(let name) where name.first?.isLowercase == true && site.scope.binding(named: name) == nil:
      // In a type of the repository, a bare name that is not known is more likely a global function.
      guard case .variable(let variable) = site.scope.binding(named: "self"),
        variable.type.nominal?.file.isLibrary != false
      else { return nil }
      return (read(variable, at: site.position, in: site.scope), name)
    default: return nil
    }
  }
}
