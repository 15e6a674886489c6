import Containers
import PlainText

/// A string literal whose end the lexer has not reached.
struct OpenString {
  /// The index of its `stringStart` token.
  let token: Int
  /// How many `#` surround it.
  let hashes: Int
  let isMultiline: Bool
  /// How many groups were open outside it.
  let depth: Int
  /// How many parentheses are open in its current interpolation.
  var parenDepth = 0

  /// How many groups are open in its text, where the literal itself is one.
  var textDepth: Int { depth + 1 }
  /// How many groups are open at the top level of one of its interpolations.
  var interpolationDepth: Int { depth + 2 }
}

extension Lexer {
  mutating func openString(hashes: Int) {
    let quote = position + hashes
    // `#"""#` is a one-line string that holds a quote.
    let isMultiline =
      self[quote + 1] == "\"" && self[quote + 2] == "\"" && (hashes == 0 || isRestOfLineBlank(from: quote + 3))
    strings.append(OpenString(token: tokens.count, hashes: hashes, isMultiline: isMultiline, depth: openers.count))
    open(.stringStart, to: quote + (isMultiline ? 3 : 1))
    readStringText()
  }

  mutating func closeInterpolation() {
    guard let string = strings.last else { return }
    if let index = openers.last, let bracket = Bracket(openedBy: tokens[index].kind) {
      report(.unclosed(bracket), at: tokens[index].start)
    }
    abandonGroups(above: string.interpolationDepth)
    close(.interpolationStart, with: .interpolationEnd, to: position + 1)
    readStringText()
  }

  /// Reads up to the end of the innermost string or into its next interpolation.
  private mutating func readStringText() {
    guard let string = strings.last else { return }
    var end = position
    while end < bytes.count, string.isMultiline || bytes[end] != "\n" {
      if bytes[end] == "\\", hasHashes(string.hashes, at: end + 1) {
        let escaped = end + 1 + string.hashes
        if self[escaped] == "(" {
          emitText(to: end)
          return open(.interpolationStart, to: escaped + 1)
        }
        end = self[escaped] == "\n" ? escaped : min(escaped + 1, bytes.count)
      } else if bytes[end] == "\"", let closerEnd = endOfCloser(of: string, at: end) {
        // Quotes that follow code on their line open the next string, so this one has lost its own.
        if string.isMultiline, !isFirstOnLine(end) { break }
        emitText(to: end)
        strings.removeLast()
        return close(.stringStart, with: .stringEnd, to: closerEnd)
      } else {
        end += 1
      }
    }
    emitText(to: end)
    abandonString()
  }

  /// Ends the innermost string without its closing quotes.
  mutating func abandonString() {
    guard let string = strings.popLast() else { return }
    let opener = tokens[string.token]
    if openers.count > string.textDepth {
      report(.interpolation, at: tokens[openers[string.textDepth]].start)
    } else {
      report(string.isMultiline ? .multilineString : .string, at: opener.start)
    }
    if string.isMultiline, let end = guessEnd(ofUnclosedAt: opener.start) {
      // What was read as part of the string is forgotten, so that the code after `end` is read again.
      tokens.removeSubrange((string.token + 1)...)
      openers.removeSubrange(string.textDepth...)
      comments.removeSubrange(comments.partitionPoint { $0.lowerBound > opener.start }...)
      position = opener.end
      startsLine = false
      followsSpace = false
      emitText(to: endOfLateCloser(of: string, at: end) ?? end)
    }
    abandonGroups(above: string.depth)
  }

  /// Quotes on the line after a broken string's text are its own, and must not open another.
  private func endOfLateCloser(of string: OpenString, at lineEnd: Int) -> Int? {
    guard let quote = bytes[lineEnd...].dropFirst().firstIndex(where: { !$0.isBlank }), bytes[quote] == "\""
    else { return nil }
    return endOfCloser(of: string, at: quote)
  }

  private mutating func emitText(to end: Int) {
    if end > position { emit(.stringText, to: end) }
  }

  private func endOfCloser(of string: OpenString, at quote: Int) -> Int? {
    if string.isMultiline, self[quote + 1] != "\"" || self[quote + 2] != "\"" { return nil }
    let afterQuotes = quote + (string.isMultiline ? 3 : 1)
    return hasHashes(string.hashes, at: afterQuotes) ? afterQuotes + string.hashes : nil
  }

  func hasHashes(_ count: Int, at start: Int) -> Bool {
    (start..<start + count).allSatisfy { self[$0] == "#" }
  }

  private func isFirstOnLine(_ offset: Int) -> Bool {
    var previous = offset - 1
    while self[previous].isBlank { previous -= 1 }
    return self[previous] == "\n"
  }
}
