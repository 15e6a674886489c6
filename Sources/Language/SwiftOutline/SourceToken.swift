/// One token of Swift source. Sixteen bytes, because a file's tokens stay in memory with its outline.
public struct SourceToken: Sendable {
  public enum Kind: UInt8, Sendable {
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

  @usableFromInline let first: UInt32
  @usableFromInline let last: UInt32
  @usableFromInline var next: UInt32
  public let kind: Kind
  /// Settles most questions about its text without a look at that.
  public let firstByte: UInt8
  /// 1 for `followsSpace`, and 2 for `startsLine`.
  private let spacing: UInt8
  /// Whether it opens a group whose closer was found.
  public private(set) var isClosed = false

  @inlinable public var start: Int { Int(first) }
  @inlinable public var end: Int { Int(last) }
  public var startsLine: Bool { spacing & 2 != 0 }
  /// Whether blanks, a line end or a comment come just before it.
  public var followsSpace: Bool { spacing & 1 != 0 }

  /// The index just past this token, or past the group that it opens.
  @inlinable var groupEnd: Int { Int(next) }

  /// The lexer refuses a file whose offsets would not fit.
  init(_ kind: Kind, firstByte: UInt8, start: Int, end: Int, index: Int, startsLine: Bool, followsSpace: Bool) {
    self.kind = kind
    first = UInt32(truncatingIfNeeded: start)
    last = UInt32(truncatingIfNeeded: end)
    next = UInt32(truncatingIfNeeded: index &+ 1)
    self.firstByte = firstByte
    spacing = (startsLine ? 2 : 0) | (followsSpace ? 1 : 0)
  }

  mutating func endGroup(at end: Int, isClosed: Bool) {
    next = UInt32(truncatingIfNeeded: end)
    self.isClosed = isClosed
  }
}
