import SwiftExpressions
import SwiftProgram

/// Gives types to the code of a program, one body at a time and on demand, and settles what each name means.
///
/// Types flow both ways: an expression is checked against what its context expects, which may have holes. Where there are
/// overloads, each is tried, and the cheapest reading wins. Code that uses something outside the repository and the
/// library, or that no reading fits, becomes unknown code, and the code around it keeps its types.
///
/// It assumes that the code compiles, and so does not look for the errors that a compiler would report.
package final class TypeChecker {
  package let program: Program
  /// This checks the code of the library, and is nil in that checker itself.
  let library: TypeChecker?
  /// Whether it keeps code runnable by guessing where it cannot know: see `ExpressionChecker+Guessing.swift`.
  var isGuessing: Bool { program.isGuessing }
  let bodies = AnswerTable<BodyKey, Body?>()
  var localBodies: [LocalFunction: Body] = [:]
  private(set) lazy var expressions = ExpressionChecker(self)

  package init(_ sources: any SourceSet, library: TypeChecker?, budget: Budget, isGuessing: Bool = false) {
    program = Program(sources: sources, library: library?.program, budget: budget, isGuessing: isGuessing)
    self.library = library
    program.inference = Program.TypeInference(
      variableType: { [unowned self] in inferredType(of: $0) },
      underlyingType: { [unowned self] in underlyingType(of: $0) })
  }

  package func body(of function: LocalFunction) -> Body? { localBodies[function] ?? library?.body(of: function) }

  /// The variables of outer functions that a closure or local function needs, for itself or for those that it calls.
  package func captures(of body: Body) -> [Variable] {
    var variables = body.outerVariables
    var functions = body.outerFunctions
    var next = 0
    while next < functions.count {
      let callee = self.body(of: functions[next])
      variables += callee?.outerVariables.filter { !variables.contains($0) } ?? []
      functions += callee?.outerFunctions.filter { !functions.contains($0) } ?? []
      next += 1
    }
    return variables.filter { $0.level < body.level }
  }
}

/// The error for an expression that cannot have the type that is asked of it.
struct Mismatch: Error {
  /// The code that does not fit.
  let tokens: Range<Int>
  /// What is wrong with it, as the rest of a clause whose subject is that code.
  let problem: String

  init(_ tokens: Range<Int>, _ problem: String = "has types that cannot be worked out") {
    self.tokens = tokens
    self.problem = problem
  }
}
