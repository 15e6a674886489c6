import SwiftExpressions

extension [Statement] {
  /// Leaves out the statements that start in these ranges of tokens, also inside the closures of calls.
  ///
  /// One story of a provider is drawn from all of `previews` without the other stories, so that it keeps the modifiers
  /// of the containers around it.
  func without(_ cuts: [Range<Int>]) -> [Statement] {
    filter { statement in !cuts.contains { $0.contains(statement.tokens.lowerBound) } }.map { $0.without(cuts) }
  }
}

extension Statement {
  fileprivate func without(_ cuts: [Range<Int>]) -> Statement {
    guard cuts.contains(where: tokens.overlaps) else { return self }
    let pruned: Form =
      switch form {
      case .expression(let value): .expression(value.without(cuts))
      case .return(let value): .return(value?.without(cuts))
      case .if(let conditions, let body, let otherwise):
        .if(conditions, then: body.without(cuts), otherwise: otherwise?.without(cuts))
      case .conditional(let body): .conditional(inPreview: body.without(cuts))
      default: form
      }
    return Statement(pruned, tokens, label: label)
  }
}

extension Expression {
  fileprivate func without(_ cuts: [Range<Int>]) -> Expression {
    guard cuts.contains(where: tokens.overlaps) else { return self }
    let pruned: Form
    switch form {
    case .member(let base, let name): pruned = .member(base.without(cuts), name)
    case .call(let callee, let arguments): pruned = .call(callee.without(cuts), arguments.map { $0.without(cuts) })
    case .statement(let statement): pruned = .statement(statement.without(cuts))
    case .closure(var function):
      function.body = function.body.without(cuts)
      pruned = .closure(function)
    default: pruned = form
    }
    return Expression(pruned, tokens, suffix: suffix)
  }
}

extension Argument {
  fileprivate func without(_ cuts: [Range<Int>]) -> Argument {
    var pruned = Argument(label: label, value: value.without(cuts))
    pruned.isTrailing = isTrailing
    return pruned
  }
}
