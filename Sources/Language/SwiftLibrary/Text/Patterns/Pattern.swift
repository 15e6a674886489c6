import Interpreter
import SwiftProgram

/// A regular expression, ready to match.
///
/// The toolchain's engines cannot be charged for their work, so the library has its own. It knows the common syntax,
/// and abandons a pattern that has any other or that is not valid.
package struct Pattern {
  package enum Dialect: Sendable {
    /// That of `Regex`, which matches characters.
    case swift
    /// That of `NSRegularExpression`, which matches scalars.
    case icu
  }

  /// These have the bits of `NSRegularExpression.Options`.
  package struct Options: OptionSet, Sendable {
    package static let ignoresCase = Options(rawValue: 1)
    package static let allowsComments = Options(rawValue: 2)
    package static let dotMatchesNewlines = Options(rawValue: 8)
    package static let anchorsMatchLines = Options(rawValue: 16)
    static let known: Options = [.ignoresCase, .allowsComments, .dotMatchesNewlines, .anchorsMatchLines]

    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }
  }

  /// Where a match must lie. The raw values are those that the library's own Swift code passes.
  package enum Extent: Int {
    case anywhere
    case prefix
    case whole
  }

  /// The ranges of the whole match and then of each group, as offsets in the UTF-8 of the text.
  package struct Match {
    package let range: Range<Int>
    package let groups: [Range<Int>?]
  }

  /// The name of each group. The whole match is the first.
  package let names: [String?]
  private let dialect: Dialect
  private let program: PatternProgram

  package init(_ source: String, _ dialect: Dialect, _ options: Options, _ budget: Budget) throws {
    guard options.isSubset(of: .known) else { throw Abandon("an option of a regular expression is not known") }
    try budget.charge(8 * source.utf8.count)
    var parser = PatternParser(source, dialect, options, budget)
    let root = try parser.parse()
    self.dialect = dialect
    names = parser.names
    program = try PatternProgram(root, groupCount: names.count, budget)
  }

  package func matches(in text: String, extent: Extent = .anywhere, limit: Int = .max, _ budget: Budget) throws
    -> [Match]
  {
    try budget.charge(2 * text.utf8.count)
    let subject = PatternSubject(text, dialect)
    let matcher = PatternMatcher(program: program, subject: subject, budget: budget)
    var matches: [Match] = []
    var start = 0
    while start <= subject.count, matches.count < limit {
      guard let (end, groups) = try matcher.match(from: start, to: extent == .whole ? subject.count : nil) else {
        guard extent == .anywhere else { break }
        start += 1
        continue
      }
      try budget.charge(8 * names.count)
      let range = subject.offsets(of: start..<end)
      matches.append(Match(range: range, groups: [range] + groups.dropFirst().map { $0.map(subject.offsets) }))
      start = max(end, start + 1)
    }
    return matches
  }
}

/// A part of a regular expression.
indirect enum PatternNode {
  case element(ElementTest)
  case anchor(PatternAnchor)
  case sequence([PatternNode])
  case alternatives([PatternNode])
  case capture(Int, PatternNode)
  case backreference(Int)
  case repetition(PatternNode, minimum: Int, maximum: Int?, isGreedy: Bool)
  case atomic(PatternNode)
  case lookahead(PatternNode, isNegated: Bool)
  case lookbehind(PatternNode, isNegated: Bool)
}

/// Says whether one character fits, or in ICU's dialect one scalar.
typealias ElementTest = (Character) throws -> Bool
