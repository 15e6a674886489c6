import SwiftExpressions
import SwiftOutline

// Function types here do not say whether they throw. These read that from a closure's code, for the few calls whose
// type depends on it.
extension Function {
  func letsErrorsOut(in tokens: SourceTokens) -> Bool {
    var pending = body
    while let statement = pending.popLast() {
      if statement.throwsOutsideBraces(in: tokens) { return true }
      pending += statement.unguardedStatements
    }
    return effects.canThrow
  }
}

extension Statement {
  fileprivate func throwsOutsideBraces(in all: SourceTokens) -> Bool {
    var index = tokens.lowerBound
    while index < tokens.upperBound {
      let isMarked =
        all.token(at: index + 1)?.followsSpace == false && ["?", "!"].contains(all.spelling(at: index + 1))
      if all.has("throw", at: index) || (all.has("try", at: index) && !isMarked) { return true }
      index = all.kind(at: index) == .openBrace ? max(index + 1, all.end(ofGroupAt: index)) : index + 1
    }
    return false
  }

  /// The statements directly inside this one whose errors it does not catch.
  fileprivate var unguardedStatements: [Statement] {
    switch form {
    case .if(_, let first, let second): first + (second ?? [])
    case .guard(_, let body), .for(_, _, _, let body), .while(_, let body), .repeat(let body, _): body
    case .conditional(let body): body
    case .switch(_, let cases): cases.flatMap(\.body)
    case .do(let body, let catches): (catches.contains(where: \.catchesAll) ? [] : body) + catches.flatMap(\.body)
    default: []
    }
  }
}

extension Statement.Case {
  fileprivate var catchesAll: Bool {
    guard let (pattern, condition) = patterns.first else { return true }
    if case .binding(let inner) = pattern.form { return condition == nil && inner.plainName != nil }
    return condition == nil && pattern.plainName == "_"
  }
}
