import Containers
import Hashing
import PlainText

/// A parsed XML document. It is flat, so nothing recurses on its depth, and it takes about as much memory as its text.
package final class XMLTree: Sendable {
  /// A stretch of `pool`.
  struct Span {
    var start: UInt32 = 0
    var end: UInt32 = 0

    var range: Range<Int> { Int(start)..<Int(end) }
  }

  struct Node {
    let name: Span
    let attributes: Range<UInt32>
    let parent: UInt32
    let line: UInt32
    /// The index after its last descendant.
    var end: UInt32 = 0
    var text = Span()
  }

  let pool: [UInt8]
  /// In document order.
  let nodes: [Node]
  let attributes: [(name: Span, value: Span)]
  private let indicesByID: [StableHash: UInt32]
  /// Of the whole text.
  let fingerprint: UInt64

  /// Takes UTF-8, whatever the document declares. Entities are refused, so nothing outside the bytes is ever loaded.
  package init(_ bytes: [UInt8]) throws(XMLError) {
    let reader = XMLReader()
    try reader.read(bytes)
    pool = reader.pool.compacted
    nodes = reader.nodes.compacted
    attributes = reader.attributes.compacted
    indicesByID = reader.indicesByID
    fingerprint = StableHash(bytes).value
  }

  package var root: Element { Element(tree: self, index: 0) }

  /// The first element with this `id` attribute.
  package func element(withID id: String?) -> Element? {
    id.flatMap { indicesByID[StableHash($0)] }.map { Element(tree: self, index: Int($0)) }
  }

  func string(_ span: Span) -> String { pool.withUnsafeBufferPointer { String(utf8: $0[span.range]) } }

  func spells(_ span: Span, _ text: StaticString) -> Bool {
    guard Int(span.end &- span.start) == text.utf8CodeUnitCount else { return false }
    return pool.withUnsafeBufferPointer { pool in
      (0..<text.utf8CodeUnitCount).allSatisfy { pool[Int(span.start) &+ $0] == text.utf8Start[$0] }
    }
  }
}

/// Why a text is not XML that can be read.
package struct XMLError: Error, Equatable {
  package enum Cause: Equatable, Sendable {
    case empty, cutOff, declaresEntity
    case tooDeep(limit: Int)
    /// In expat's words, such as `mismatched tag`.
    case malformed(String)
  }

  package let cause: Cause
  package let line: Int
}
