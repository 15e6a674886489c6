/// One token of Swift source. It is kept to sixteen bytes, because a file's tokens stay in memory with its outline.
public struct SourceToken: Sendable {
  public enum Kind: UInt8, Sendable {
    /// Keywords, `$0` and names in backticks also count as identifiers.
    case identifier
    case number
    /// This is the opening quotes, with any `#` before them.
    case stringStart
    case stringText, stringEnd, interpolationStart, interpolationEnd, regex
    /// This is a `#` with the name after it, such as `#Preview` or `#if`.
    case pound
    /// This is an `@` with the name after it, such as `@objc`.
    case attribute
    case openParen, closeParen, openBracket, closeBracket, openBrace, closeBrace
    case comma, colon, semicolon, dot
    /// `=`, `->`, `?`, `!`, `<`, `>`, `&` and the backslash also count as operators. The `>>` of nested generics is one
    /// token.
    case `operator`
    case unknown
  }

  private static var followsSpaceBit: UInt8 { 1 }
  private static var startsLineBit: UInt8 { 2 }

  @usableFromInline let compactStart: UInt32
  @usableFromInline let compactEnd: UInt32
  @usableFromInline var compactGroupEnd: UInt32
  public let kind: Kind
  /// The first byte of the token's text, which settles most comparisons without a look at the source.
  public let firstByte: UInt8
  private let spacing: UInt8
  /// Whether it opens a group whose closer was found.
  public private(set) var isClosed = false

  /// The offset of the token's first byte.
  @inlinable public var start: Int { Int(compactStart) }
  /// The offset just past the token's last byte.
  @inlinable public var end: Int { Int(compactEnd) }
  public var startsLine: Bool { spacing & Self.startsLineBit != 0 }
  /// Whether blanks, a line end or a comment come just before it.
  public var followsSpace: Bool { spacing & Self.followsSpaceBit != 0 }

  /// The index just past this token, or past the group that it opens.
  @inlinable var groupEnd: Int { Int(compactGroupEnd) }

  /// The lexer refuses a file whose offsets would not fit.
  init(_ kind: Kind, firstByte: UInt8, start: Int, end: Int, index: Int, startsLine: Bool, followsSpace: Bool) {
    self.kind = kind
    compactStart = UInt32(truncatingIfNeeded: start)
    compactEnd = UInt32(truncatingIfNeeded: end)
    compactGroupEnd = UInt32(truncatingIfNeeded: index &+ 1)
    self.firstByte = firstByte
    spacing = (startsLine ? Self.startsLineBit : 0) | (followsSpace ? Self.followsSpaceBit : 0)
  }

  mutating func endGroup(at end: Int, isClosed: Bool) {
    compactGroupEnd = UInt32(truncatingIfNeeded: end)
    self.isClosed = isClosed
  }
}
