import CExpat
import Foundation
import Hashing
import PlainText

/// Fills the arrays of an `XMLTree` from expat's callbacks.
///
/// Expat does no input of its own, and is given no handler for external entities, so nothing outside the bytes is ever
/// loaded.
final class XMLReader {
  /// How much of a document is read.
  enum Extent { case wholeDocument, rootTag }

  /// What happens when a document declares entities or default attributes.
  enum Declarations { case refused, applied }

  /// Interface Builder's files nest a few dozen deep. The bound keeps a walk up the tree cheap.
  private static let deepest = 256

  private(set) var pool: [UInt8] = []
  private(set) var nodes: [XMLTree.Node] = []
  private(set) var attributes: [(name: XMLTree.Span, value: XMLTree.Span)] = []
  private(set) var indicesByID: [StableHash: UInt32] = [:]
  private let extent: Extent
  private let declarations: Declarations
  /// The indices of the elements whose end tag has not been read, the innermost last.
  private var open: [Int] = []
  /// The text that has been read since the last start tag.
  private var text: [UInt8] = []
  private var refusal: XMLError?
  private var skippedLines = 0
  /// How many of the declared entities refer to others.
  private var nestingEntityCount = 0
  private let parser = XML_ParserCreate("UTF-8")

  init(_ extent: Extent, declarations: Declarations) {
    self.extent = extent
    self.declarations = declarations
  }

  deinit { XML_ParserFree(parser) }

  private var line: Int { skippedLines + Int(clamping: XML_GetCurrentLineNumber(parser)) }

  func read(_ bytes: [UInt8]) throws(XMLError) {
    // XML allows nothing before its declaration, but a stray blank line there is no reason to refuse a file.
    guard let start = bytes.firstIndex(where: { !$0.isSpaceOrControl }) else { throw XMLError(cause: .empty, line: 1) }
    skippedLines = bytes[..<start].count { $0 == UInt8(ascii: "\n") }
    if extent == .wholeDocument { pool.reserveCapacity(bytes.count / 2) }
    installHandlers()
    let status = bytes[start...].withUnsafeBytes { text in
      XML_Parse(parser, text.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: text.count), 1)
    }
    if let refusal { throw refusal }
    let stoppedAtRoot = extent == .rootTag && !nodes.isEmpty
    guard status == XML_STATUS_OK || stoppedAtRoot else { throw XMLError(cause: causeOfFailure, line: line) }
  }

  private var causeOfFailure: XMLError.Cause {
    switch XML_GetErrorCode(parser) {
    case XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR, XML_ERROR_UNCLOSED_CDATA_SECTION:
      .cutOff
    case let code: .malformed(XML_ErrorString(code).map { String(cString: $0) } ?? "unknown fault")
    }
  }

  private func installHandlers() {
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetElementHandler(
      parser, { data, name, attributes in reader(data)?.begin(name, attributes) }, { data, _ in reader(data)?.end() })
    XML_SetCharacterDataHandler(parser) { data, text, count in
      reader(data)?.add(text: UnsafeRawBufferPointer(start: text, count: Int(count)))
    }
    XML_SetEntityDeclHandler(parser) { data, _, _, value, count, _, _, _, _ in
      reader(data)?.declareEntity(value: UnsafeRawBufferPointer(start: value, count: Int(count)))
    }
    if declarations == .refused {
      // A default value would be copied into every element that lacks its own.
      XML_SetAttlistDeclHandler(parser) { data, _, _, _, _, _ in reader(data)?.refuse(.declaresEntity) }
    }
  }

  private func declareEntity(value: UnsafeRawBufferPointer) {
    guard declarations == .applied else { return refuse(.declaresEntity) }
    // Before version 2.7, expat recurses along a chain of entities, so a long chain could overflow the stack.
    if value.contains(text: "&") { nestingEntityCount += 1 }
    if nestingEntityCount > Self.deepest { refuse(.tooDeep(limit: Self.deepest)) }
  }

  /// Records a start tag. `pairs` holds each attribute's name and then its value, and ends with nil.
  private func begin(_ name: UnsafePointer<CChar>?, _ pairs: UnsafeMutablePointer<UnsafePointer<CChar>?>?) {
    guard let name, var pair = pairs else { return }
    guard open.count < Self.deepest else { return refuse(.tooDeep(limit: Self.deepest)) }
    let span = keep(name)
    let first = UInt32(clamping: attributes.count)
    while let key = pair[0], let value = pair[1] {
      attributes.append((keep(key), keep(value)))
      if strcmp(key, "id") == 0 { recordID(value) }
      pair += 2
    }
    nodes.append(
      XMLTree.Node(
        name: span, attributes: first..<UInt32(clamping: attributes.count), parent: UInt32(clamping: open.last ?? 0),
        line: UInt32(clamping: line)))
    open.append(nodes.count - 1)
    text.removeAll(keepingCapacity: true)
    // If the tag closes itself, expat still calls `end`.
    if extent == .rootTag { XML_StopParser(parser, 0) }
  }

  /// Records the id of the element that is about to be added, unless an earlier element has the same.
  private func recordID(_ id: UnsafePointer<CChar>) {
    var hash = StableHash()
    hash.add(UnsafeRawBufferPointer(start: id, count: strlen(id)))
    if indicesByID[hash] == nil { indicesByID[hash] = UInt32(clamping: nodes.count) }
  }

  /// Collects text only while the innermost element has no children.
  private func add(text more: UnsafeRawBufferPointer) {
    if open.last == nodes.count - 1 { text.append(contentsOf: more) }
  }

  private func end() {
    guard let index = open.popLast() else { return }
    nodes[index].end = UInt32(clamping: nodes.count)
    if index == nodes.count - 1, !text.isEmpty { nodes[index].text = text.withUnsafeBytes(keep(bytes:)) }
  }

  private func keep(_ string: UnsafePointer<CChar>) -> XMLTree.Span {
    keep(bytes: UnsafeRawBufferPointer(start: string, count: strlen(string)))
  }

  private func keep(bytes: UnsafeRawBufferPointer) -> XMLTree.Span {
    pool.append(contentsOf: bytes.assumingMemoryBound(to: UInt8.self))
    return XMLTree.Span(start: UInt32(clamping: pool.count - bytes.count), end: UInt32(clamping: pool.count))
  }

  private func refuse(_ cause: XMLError.Cause) {
    refusal = refusal ?? XMLError(cause: cause, line: line)
    XML_StopParser(parser, 0)
  }
}

private func reader(_ data: UnsafeMutableRawPointer?) -> XMLReader? {
  data.map { Unmanaged<XMLReader>.fromOpaque($0).takeUnretainedValue() }
}
