import PlainText

/// The tokens of a file, with brackets matched. Methods that take an index accept any, in range or not.
///
/// It is a class, and its small methods are inlinable, because readers pass it around and ask it millions of questions.
public final class SourceTokens: RandomAccessCollection, Sendable {
  package let text: SourceText
  /// The byte ranges of the comments, which are not tokens.
  package let comments: [Range<Int>]
  /// This holds at most one problem: the one that best explains what is wrong with the file.
  package let problems: [SyntaxProblem]
  @usableFromInline let storage: [SourceToken]

  /// Lexes a text. If there is a `disguise`, that is lexed in the text's place, and must have the same offsets.
  package init(_ text: SourceText, as disguise: SourceText? = nil) {
    let result = Lexer.read(disguise ?? text)
    self.text = text
    storage = result.tokens
    comments = result.comments
    problems = result.fault.map { [$0.problem(in: text)] } ?? []
  }

  @inlinable public var startIndex: Int { 0 }
  @inlinable public var endIndex: Int { storage.count }
  @inlinable public subscript(index: Int) -> SourceToken { storage[index] }

  @inlinable public func token(at index: Int) -> SourceToken? {
    index >= 0 && index < storage.count ? storage[index] : nil
  }

  @inlinable public func kind(at index: Int) -> SourceToken.Kind? { token(at: index)?.kind }

  /// Whether a token has exactly this spelling. A name in backticks does not match its keyword, nor does a string's
  /// text.
  @inlinable public func has(_ spelling: StaticString, at index: Int) -> Bool {
    guard let token = token(at: index), token.end &- token.start == spelling.utf8CodeUnitCount else { return false }
    return spells(token, spelling)
  }

  /// Returns the indices of the tokens in a range that have exactly this spelling.
  package func positions(of spelling: StaticString, in range: Range<Int>) -> [Int] {
    let length = spelling.utf8CodeUnitCount
    return storage.withUnsafeBufferPointer { tokens in
      range.clamped(to: tokens.indices).filter {
        tokens[$0].end &- tokens[$0].start == length && spells(tokens[$0], spelling)
      }
    }
  }

  package func identifiers(in range: Range<Int>) -> [Int] {
    storage.withUnsafeBufferPointer { tokens in
      range.clamped(to: tokens.indices).filter { tokens[$0].kind == .identifier }
    }
  }

  /// Compares a token's text with a spelling that is known to have the same length.
  @usableFromInline func spells(_ token: SourceToken, _ spelling: StaticString) -> Bool {
    guard token.kind != .stringText, token.firstByte == spelling.utf8Start.pointee else { return false }
    return text.bytes.withUnsafeBufferPointer { bytes in
      (0..<spelling.utf8CodeUnitCount).allSatisfy { spelling.utf8Start[$0] == bytes[token.start &+ $0] }
    }
  }

  /// The token's text, without the backticks around a name.
  package func spelling(at index: Int) -> String {
    guard let token = token(at: index) else { return "" }
    let isQuoted = token.kind == .identifier && token.firstByte == "`"
    return text.string(isQuoted ? token.start + 1..<token.end - 1 : token.start..<token.end)
  }

  /// The line on which a token starts; the first or last line for an index out of range.
  package func line(at index: Int) -> Int { text.line(at: offset(of: index)) }

  /// The index just past a token, or past its closer if it opens a bracket, string or interpolation.
  ///
  /// An index out of range gives `count`.
  @inlinable public func end(ofGroupAt index: Int) -> Int { token(at: index)?.groupEnd ?? count }

  /// The tokens between an opener and its closer, or up to where the closer is missing.
  package func inside(groupAt index: Int) -> Range<Int> {
    guard let token = token(at: index) else { return count..<count }
    return index + 1..<token.groupEnd - (token.isClosed ? 1 : 0)
  }

  /// Returns the first opener that lies inside `limit` others, or nil if the file is not nested so deeply.
  package func opener(nestedBeyond limit: Int) -> Int? {
    var ends = [Int]()
    var index = 0
    while index < count {
      while let last = ends.last, last <= index { ends.removeLast() }
      let end = storage[index].groupEnd
      // A group with fewer tokens than there are levels left cannot reach the limit.
      guard end - index > Swift.max(1, limit - ends.count) else {
        index = end
        continue
      }
      guard ends.count < limit else { return index }
      ends.append(end)
      index += 1
    }
    return nil
  }

  /// The bytes from the start of the first of these tokens to the end of the last.
  package func bytes(of tokens: Range<Int>) -> Range<Int> {
    let tokens = tokens.clamped(to: indices)
    let start = offset(of: tokens.lowerBound)
    return start..<(tokens.isEmpty ? start : storage[tokens.upperBound - 1].end)
  }

  /// The bytes between an opener and its closer, comments included.
  package func bytes(insideGroupAt index: Int) -> Range<Int> {
    guard let token = token(at: index) else { return 0..<0 }
    let last = storage[token.groupEnd - 1]
    return token.end..<(token.isClosed ? last.start : last.end)
  }

  func word(at index: Int) -> PackedWord {
    guard let token = token(at: index), token.kind != .stringText else { return PackedWord() }
    return text.bytes.withUnsafeBufferPointer { PackedWord($0[token.start..<token.end]) }
  }

  private func offset(of index: Int) -> Int {
    if let token = token(at: index) { return token.start }
    return index < 0 ? 0 : text.bytes.count
  }
}
