/// One token of Swift source. Sixteen bytes, because a file's tokens stay in memory with its outline.
package struct Token: Sendable {
  package enum Kind: UInt8, Sendable {
    /// Also keywords, `$0` and names in backticks.
    case identifier
    case number
    /// The opening quotes, with any `#` before them.
    case stringStart
    case stringText, stringEnd, interpolationStart, interpolationEnd, regex
    /// `#Preview` or `#if`, as one token.
    case pound
    /// `@objc`, as one token.
    case attribute
    case openParen, closeParen, openBracket, closeBracket, openBrace, closeBrace
    case comma, colon, semicolon, dot
    /// Also `=`, `->`, `?`, `!`, `<`, `>`, `&` and the backslash. The `>>` of nested generics is one token.
    case `operator`
    case unknown
  }

  private let first: UInt32
  private let last: UInt32
  private var next: UInt32
  package let kind: Kind
  package let startsLine: Bool
  /// Whether blanks, a line end or a comment come just before it.
  package let followsSpace: Bool
  /// Whether it opens a group whose closer was found.
  package private(set) var isClosed = false

  package var start: Int { Int(first) }
  package var end: Int { Int(last) }

  /// The index just past this token, or past the group that it opens.
  var groupEnd: Int { Int(next) }

  /// The lexer refuses a file whose offsets would not fit.
  init(_ kind: Kind, start: Int, end: Int, index: Int, startsLine: Bool, followsSpace: Bool) {
    self.kind = kind
    first = UInt32(truncatingIfNeeded: start)
    last = UInt32(truncatingIfNeeded: end)
    next = UInt32(truncatingIfNeeded: index &+ 1)
    self.startsLine = startsLine
    self.followsSpace = followsSpace
  }

  mutating func endGroup(at end: Int, isClosed: Bool) {
    next = UInt32(truncatingIfNeeded: end)
    self.isClosed = isClosed
  }
}
