import PlainText

/// The start tag of a document's root element, which is read without the rest of the document.
///
/// Unlike `XMLTree`, it accepts a document that declares entities, as Illustrator's SVGs do. Nothing outside the bytes
/// is ever loaded.
package struct XMLRootTag {
  /// Expat lets entities expand a text a hundredfold, so a document that declares any is read only this far.
  private static let mostBytesWithEntities = 256 << 10

  package let name: String
  package let attributes: [String: String]
  /// Whether the tag ends in `/>`, so that no end tag follows.
  package let closesItself: Bool

  /// Reads the bytes as UTF-8, whatever the document declares.
  package init(_ bytes: [UInt8]) throws(XMLError) {
    var reader = XMLReader(.rootTag, declarations: .refused)
    do {
      try reader.read(bytes)
    } catch {
      guard error.cause == .declaresEntity else { throw error }
      reader = XMLReader(.rootTag, declarations: .applied)
      try reader.read(Array(bytes.prefix(Self.mostBytesWithEntities)))
    }
    guard let root = reader.nodes.first else { throw XMLError(cause: .empty, line: 1) }
    func string(_ span: XMLTree.Span) -> String { String(utf8: reader.pool[span.range]) }
    name = string(root.name)
    attributes = Dictionary(reader.attributes.map { (string($0.name), string($0.value)) }) { first, _ in first }
    closesItself = root.end > 0
  }
}
