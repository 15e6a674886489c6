import Foundation
import PlainText

// These read what lies between tokens: comments and merge conflict marks.
extension Lexer {
  /// Git repeats a mark's character this many times, as in `=======`.
  private static var conflictMarkLength: Int { 7 }

  func endOfLine(from start: Int) -> Int {
    guard start < bytes.count, let base = bytes.baseAddress,
      let found = memchr(base + start, Int32(UInt8.newline), bytes.count - start)
    else { return bytes.count }
    return UnsafeRawPointer(found) - UnsafeRawPointer(base)
  }

  func isRestOfLineBlank(from start: Int) -> Bool {
    guard let next = bytes[start...].first(where: { !$0.isBlank && $0 != "\r" }) else { return true }
    return next == "\n"
  }

  mutating func readLineComment() {
    addComment(to: endOfLine(from: position))
  }

  mutating func readBlockComment() {
    var end = position + 2
    var depth = 1
    var spansLines = false
    while depth > 0, end < bytes.count {
      switch (bytes[end], self[end + 1]) {
      case ("/", "*"):
        end += 2
        depth += 1
      case ("*", "/"):
        end += 2
        depth -= 1
      case ("\n", _):
        end += 1
        spansLines = true
      default: end += 1
      }
    }
    if depth > 0 {
      report(.comment, at: position)
      end = guessEnd(ofUnclosedAt: position) ?? end
    }
    if spansLines { startsLine = true }
    addComment(to: end)
  }

  private mutating func addComment(to end: Int) {
    comments.append(position..<end)
    position = end
    followsSpace = true
  }

  /// Guesses where a comment or literal that is never closed was meant to end: after the lines that are indented under
  /// its first.
  ///
  /// Each call spends one of `retriesLeft`. It returns nil when none is left.
  mutating func guessEnd(ofUnclosedAt start: Int) -> Int? {
    guard retriesLeft > 0 else { return nil }
    retriesLeft -= 1
    let indentation = text.indentation(ofLineAt: start)
    var end = endOfLine(from: start)
    while end < bytes.count, isRestOfLineBlank(from: end + 1) || bytes[(end + 1)...].indentation > indentation {
      end = endOfLine(from: end + 1)
    }
    return end
  }

  /// Skips a conflict mark at the start of a line. Only the first side is read, since both together rarely balance.
  mutating func skipConflictMark() -> Bool {
    if isConflictMark("<", at: position), self[position + Self.conflictMarkLength] == " " {
      report(.mergeConflict, at: position)
      isInConflict = true
    } else if isInConflict, isConflictMark("=", at: position) || isConflictMark("|", at: position) {
      isInConflict = false
      position = startOfClosingConflictMark() ?? position
    } else {
      return false
    }
    position = endOfLine(from: position)
    return true
  }

  private mutating func startOfClosingConflictMark() -> Int? {
    guard retriesLeft > 0 else { return nil }
    var start = position
    while start < bytes.count {
      if isConflictMark(">", at: start) { return start }
      start = endOfLine(from: start) + 1
    }
    retriesLeft -= 1
    return nil
  }

  private func isConflictMark(_ character: Unicode.Scalar, at start: Int) -> Bool {
    end(ofRun: character, from: start) == start + Self.conflictMarkLength
  }
}
