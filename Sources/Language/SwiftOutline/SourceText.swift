import Containers
import Foundation
import PlainText

/// The bytes of a source file, cleaned by `CleanText`, and where its lines start.
package struct SourceText: Sendable, Equatable {
  package let bytes: [UInt8]
  private let lineStarts: [UInt32]

  package init(_ raw: [UInt8]) { self.init(verbatim: CleanText.bytes(from: raw)) }

  package init(_ text: String) { self.init(Array(text.utf8)) }

  /// Keeps the bytes as they are, for callers that must give them back unchanged.
  init(verbatim bytes: [UInt8]) {
    self.bytes = bytes
    lineStarts = bytes.withUnsafeBytes { buffer in
      var starts: [UInt32] = [0]
      starts.reserveCapacity(buffer.count / 32)
      guard let base = buffer.baseAddress else { return starts }
      var offset = 0
      while let found = memchr(base + offset, Int32(UInt8.newline), buffer.count - offset) {
        offset = UnsafeRawPointer(found) - base + 1
        starts.append(UInt32(clamping: offset))
      }
      return starts
    }
  }

  /// The number, from 1, of the line that holds a byte.
  package func line(at offset: Int) -> Int {
    max(1, lineStarts.partitionPoint { $0 > offset })
  }

  package func string(_ bytes: Range<Int>) -> String {
    self.bytes.withUnsafeBufferPointer { String(utf8: $0[bytes.clamped(to: $0.indices)]) }
  }

  /// The text without its common indentation, trailing blanks and blank first and last lines.
  ///
  /// When the range starts in the middle of a line, that line's indentation counts as the first line's.
  package func snippet(_ bytes: Range<Int>) -> String {
    let range = bytes.clamped(to: self.bytes.indices)
    var lines = self.bytes[range].lines.map(IndentedLine.init)
    if !lines.isEmpty { lines[0].indentation = indentation(ofLineAt: range.lowerBound) }
    return lines.dedented
  }

  /// Returns a snippet without the byte ranges in `cuts`, and without the lines that cutting them leaves empty.
  package func snippet(_ range: Range<Int>, without cuts: [Range<Int>]) -> String {
    var kept = [UInt8](repeating: UInt8(ascii: " "), count: indentation(ofLineAt: range.lowerBound))
    var rest = bytes[range.clamped(to: bytes.indices)].drop(while: \.isBlank)
    for cut in cuts.sorted(by: { $0.lowerBound < $1.lowerBound }) where rest.indices.contains(cut.lowerBound) {
      kept += rest[..<cut.lowerBound]
      rest = rest.dropFirst(cut.upperBound - rest.startIndex).drop { $0.isBlank || $0 == ";" }
      let lineStart = kept.lastIndex(of: .newline).map { $0 + 1 } ?? 0
      guard rest.first == .newline, kept[lineStart...].allSatisfy(\.isBlank) else { continue }
      kept.removeSubrange(lineStart...)
      rest = rest.drop { $0 == .newline }
    }
    return (kept + rest).lines.map(IndentedLine.init).dedented
  }

  func indentation(ofLineAt offset: Int) -> Int {
    bytes[Int(lineStarts[line(at: offset) - 1])...].indentation
  }
}
