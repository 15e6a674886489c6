import Catalog
import Paths
import SwiftExpressions

/// What an evaluator needs to carry on past what it cannot know, and its record of having done so.
package final class Approximation {
  /// One input of a type that is being made.
  package struct Input {
    package let name: String
    package let label: String?
    /// Nil where the call leaves it at its default.
    package let source: String?
    /// The code of its default, where it has one.
    package let defaultSource: String?
    /// Whether the code that gives it, in the call or as the default, spells its value out.
    package let isLiteral: Bool
    package let isTrailing: Bool
    package let isBinding: Bool
    package var value: Value
  }

  /// The steps that one constant or one initialiser may take.
  static let share = 20_000

  /// Names such as `Text` and `font`, which the repository is taken to shadow only where it surely does.
  let frameworkNames: Set<String>
  /// The translation of a key, for code in a file.
  let translate: (String, RepoPath) -> String?
  /// A type whose inputs `adjust` may change, at the first place where code makes one.
  package var subject: (name: String, adjust: (inout [Input]) -> Void)?
  var subjectPlace: (file: RepoPath, tokens: Range<Int>)?
  var skipped: (unit: SourceUnit, statements: [Range<Int>])?

  /// A look-up from one file. A screen asks the same few hundreds of times.
  struct Question: Hashable {
    let name: String
    let unit: ObjectIdentifier
    var isStatic = false
    var home: Definition?
    var owner: String?
  }

  var types: [Question: ValueType?] = [:]
  var members: [Question: [Definition]] = [:]

  /// Each as a clause, once.
  package private(set) var guesses: [String] = []
  private(set) var guessCount = 0

  package init(frameworkNames: Set<String>, translate: @escaping (String, RepoPath) -> String?) {
    (self.frameworkNames, self.translate) = (frameworkNames, translate)
  }

  package func note(guess: String) {
    guessCount += 1
    if !guesses.contains(guess) { guesses.append(guess) }
  }

  func skips(_ statement: Statement, in unit: SourceUnit) -> Bool {
    skipped.map { $0.unit === unit && $0.statements.contains { $0.contains(statement.tokens.lowerBound) } } ?? false
  }
}
