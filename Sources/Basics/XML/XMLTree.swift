import Containers
import Hashing
import PlainText

/// A parsed XML document. It is flat, so nothing recurses on its depth, and it takes about as much memory as its text.
package final class XMLTree: Sendable {
  /// The place of a name, a value or a text in `pool`.
  struct Span {
    var start: UInt32 = 0
    var end: UInt32 = 0

    var range: Range<Int> { Int(start)..<Int(end) }
  }

  /// The stored form of an element.
  struct Node {
    let name: Span
    /// The indices of its attributes in `XMLTree.attributes`.
    let attributes: Range<UInt32>
    let parent: UInt32
    let line: UInt32
    /// The index after its last descendant. It is 0 until the element's end has been read.
    var end: UInt32 = 0
    var text = Span()
  }

  /// The bytes of every name, value and text, one after another in document order.
  let pool: [UInt8]
  /// The elements, in document order.
  let nodes: [Node]
  let attributes: [(name: Span, value: Span)]
  private let indicesByID: [StableHash: UInt32]
  /// A hash of the whole document.
  let fingerprint: UInt64

  /// Reads the bytes as UTF-8, whatever the document declares. A document that declares entities is refused.
  package init(_ bytes: [UInt8]) throws(XMLError) {
    let reader = XMLReader(.wholeDocument, declarations: .refused)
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

  /// Compares a span with a text, without making a string.
  func spells(_ span: Span, _ text: StaticString) -> Bool {
    guard Int(span.end &- span.start) == text.utf8CodeUnitCount else { return false }
    return pool.withUnsafeBufferPointer { pool in
      (0..<text.utf8CodeUnitCount).allSatisfy { pool[Int(span.start) &+ $0] == text.utf8Start[$0] }
    }
  }
}

/// The reason why a text cannot be read as XML.
package struct XMLError: Error, Equatable {
  package enum Cause: Equatable, Sendable {
    case empty, cutOff, declaresEntity
    case tooDeep(limit: Int)
    /// The text is expat's own description, such as `mismatched tag`.
    case malformed(String)
  }

  package let cause: Cause
  package let line: Int
}
