import SwiftOutline
import SwiftProgram

/// A stretch of code that may turn out not to be runnable. It can say what the code could have done if it had run.
///
/// That is read from the code's words alone, so it also works for code that has no types. It errs towards saying more.
package final class Region {
  package struct Effects {
    /// The variables whose values the code can see, and so the objects and closures in them.
    package var read: [Variable] = []
    package var written: [Variable] = []
    /// Whether it may run other code of the repository, which can change any global variable.
    package var reachesRepository = false
    /// Whether it assigns to something, holds a closure, or calls a function of the repository by its bare name.
    package var mayAct = false
    /// Whether it calls a method, which the repository may have declared.
    package var callsMethod = false
    /// The global and static variables that it assigns to or through, or whose methods it calls.
    package var changedGlobals: [ChangedGlobal] = []
    /// The repository's global functions, static methods and methods of `self` that it may call.
    package var calledFunctions: [Member] = []
    /// Whether it may leave by `return`, `break`, `continue` or `fallthrough`.
    package var mayJump = false
    package var mayThrow = false
    /// Whether it may wait, and so let other tasks run.
    package var mayWait = false
    var functions: [LocalFunction] = []
  }

  package struct ChangedGlobal {
    package let variable: MemberUse
    /// The properties that lead from the variable to what is changed.
    package let path: [String]
    package let isAssignment: Bool
  }

  /// What the code is, which says where a jump in it can lead.
  enum Kind {
    /// A `return` in it belongs to a closure.
    case expression
    case statement
    /// A `break` without a label stays inside it.
    case `switch`
    /// A `break` or `continue` without a label stays inside it.
    case loop
    /// The code after it cannot run without it, as the value of an `if` cannot be read unless a branch has run.
    case essential
  }

  private let range: Range<Int>
  private let scope: Scope
  private let kind: Kind
  package private(set) lazy var effects = EffectFinder(range, kind, in: scope).find()

  init(_ range: Range<Int>, in scope: Scope, kind: Kind = .statement) {
    self.range = range
    self.scope = scope
    self.kind = kind
  }

  /// Whether the code is only names and dots, such as `.atomic`, and so calls nothing.
  package var isPath: Bool {
    !range.contains { [.openParen, .openBrace, .openBracket].contains(scope.file.tokens.kind(at: $0)) }
  }

  package var location: SourceLocation? { scope.file.location(at: range.lowerBound) }
  package var file: SourceFile { scope.file }
}
