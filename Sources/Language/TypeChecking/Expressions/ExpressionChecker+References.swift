import Containers
import SwiftExpressions
import SwiftProgram

// These check a name that is not called: a variable, an enum's case, or a function as a value.
extension ExpressionChecker {
  func reference(_ site: Site) throws -> TypedExpression {
    switch try referent(of: site.expression, for: nil, site) {
    case .value(let value): return value
    case .overloads(let candidates):
      let variables = candidates.filter(\.isVariable)
      let functions = candidates.filter { !$0.isVariable }
      guard !variables.isEmpty, site.expression.suffix.labels == nil else { return try functionValue(functions, site) }
      do {
        return try OverloadResolver(self, CallSite([], site)).resolve(variables)
      } catch is Mismatch where site.hint.unwrapped.isFunction && !functions.isEmpty {
        return try functionValue(functions, site)
      }
    }
  }

  /// `Card.init(title:)` stands for `{ Card.init(title: $0) }`, and a method's receiver is captured as it is now.
  private func functionValue(_ candidates: [Candidate], _ site: Site) throws -> TypedExpression {
    var shapes = candidates.map { $0.signature(in: program) }
    if let labels = site.expression.suffix.labels { shapes = shapes.filter { $0.labels == labels } }
    var hint = site.hint.unwrapped
    if !hint.isFunction || hint.parts.dropLast().contains(where: \.hasHoles) {
      guard shapes.count == 1, let only = candidates.first(where: { $0.signature(in: program) === shapes[0] }) else {
        throw site.mismatch
      }
      let parameters = shapes[0].parameters.map { parameter in
        let type = site.context.substitute(parameter.type, only.substitution)
        return parameter.isInout ? .inout(type) : type
      }
      hint = .function(parameters, result: hint.isFunction ? hint.parts.last ?? .hole : .hole)
    }
    let given = Array(hint.parts.dropLast())
    let counts = [given.count] + (given.count == 1 && given[0].nominal == nil ? [given[0].parts.count] : [])
    let readings = shapes.filter { counts.contains($0.parameters.count) }.distinct(by: \.labels).compactMap { shape in
      let closure = forwardingClosure(to: shape.parameters, receiver: candidates.first?.receiver, site)
      let typed = try? infer(closure, hint: hint, in: site.scope)
      return typed.map { (typed: $0, labelCount: shape.labels.count { $0 != nil }) }
    }
    guard let best = readings.min(by: { ($0.typed.cost, $0.labelCount) < ($1.typed.cost, $1.labelCount) }) else {
      throw site.mismatch
    }
    return best.typed
  }

  private func forwardingClosure(to parameters: [Signature.Parameter], receiver: TypedExpression?, _ site: Site)
    -> Expression
  {
    let code = site.code
    var suffix = site.expression.suffix
    suffix.labels = nil
    var callee = Expression(site.expression.form, site.tokens, suffix: suffix)
    var captures: [Function.Capture] = []
    if case .member(let base, let name) = callee.form, base.plainName != "super", !isType(receiver) {
      var value = base
      if case .forceUnwrap = receiver?.form, (try? infer(base, in: site.scope))?.isImplicitlyUnwrapped == true {
        value = code.expression(.postfix(base, "!"))
      }
      captures = [Function.Capture(name: "$receiver", value: value, ownership: .strong)]
      callee = code.member(code.name("$receiver"), name)
    }
    let names = parameters.indices.map { "$argument\($0)" }
    let arguments = zip(parameters, names).map { parameter, name in
      Argument(
        label: parameter.label,
        value: parameter.isInout ? code.expression(.prefix("&", code.name(name))) : code.name(name))
    }
    var function = Function(returning: code.expression(.effect("try", code.call(callee, arguments))))
    function.parameters = names.map { Function.Parameter(label: nil, name: $0) }
    function.captures = captures
    return code.expression(.closure(function))
  }

  private func isType(_ receiver: TypedExpression?) -> Bool {
    guard let receiver else { return true }
    if case .metatype = receiver.form { return true }
    return false
  }
}
