import Paths
import PlainText

/// The patterns of one `.gitignore` or file of excludes.
package struct IgnoreFile {
  private struct Pattern {
    let wildcard: Wildcard
    let isNegated: Bool
    let isForFolders: Bool
    /// A pattern with no slash matches a name at any depth.
    let isForNames: Bool
    /// The byte that every match ends in, if there is one. It rules most patterns out without a look at the wildcard.
    let lastByte: UInt8?

    init?(line: ArraySlice<UInt8>) {
      guard line.first != UInt8(ascii: "#") else { return nil }
      var text = Self.withoutTrailingSpaces(line.last == UInt8(ascii: "\r") ? line.dropLast() : line)
      isNegated = text.first == UInt8(ascii: "!")
      if isNegated { text.removeFirst() }
      isForFolders = text.last == slash
      if isForFolders { text.removeLast() }
      isForNames = !text.contains(slash)
      if text.first == slash { text.removeFirst() }
      guard let last = text.last else { return nil }
      lastByte = "*?]".utf8.contains(last) ? nil : last
      wildcard = Wildcard(String(utf8: text))
    }

    private static func withoutTrailingSpaces(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
      var end = line.startIndex
      var isEscaped = false
      for (index, byte) in zip(line.indices, line) {
        if isEscaped || byte != UInt8(ascii: " ") { end = index + 1 }
        isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
      }
      return line[..<end]
    }
  }

  /// The patterns stand in reverse order, since the last match in the file decides.
  private let patterns: [Pattern]

  /// With `ignoringCase`, paths must be given in lower case.
  package init(_ bytes: [UInt8], ignoringCase: Bool = false) {
    let folded = ignoringCase ? bytes.map(\.lowercased).replacing("[:upper:]".utf8, with: "[:lower:]".utf8) : bytes
    let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
    let text = folded.dropFirst(bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0)
    patterns = text.split(separator: UInt8(ascii: "\n")).reversed().compactMap(Pattern.init)
  }

  /// Whether a path below the file's folder is ignored; nil when no pattern speaks of it.
  package func ignores(_ path: UnsafeBufferPointer<UInt8>, isFolder: Bool) -> Bool? {
    let nameStart = path.lastIndex(of: slash).map { $0 + 1 } ?? 0
    let name = UnsafeBufferPointer(rebasing: path[nameStart...])
    for index in patterns.indices where patterns[index].lastByte == nil || patterns[index].lastByte == path.last {
      let pattern = patterns[index]
      guard isFolder || !pattern.isForFolders else { continue }
      if pattern.wildcard.matches(bytes: pattern.isForNames ? name : path) { return !pattern.isNegated }
    }
    return nil
  }
}

private let slash = UInt8(ascii: "/")
