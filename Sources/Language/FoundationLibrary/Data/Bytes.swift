import Foundation
import Interpreter
import SwiftProgram

/// `Data`: an array of bytes, and the index of the first, which a slice keeps from its base.
enum Bytes {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Data: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, Hashable",
      module: "Foundation",
      [
        .source(
          """
          typealias Element = UInt8
          typealias Index = Int
          typealias SubSequence = Data
          var _bytes: [UInt8]
          var startIndex: Int
          init(_bytes: [UInt8], startIndex: Int = 0) {
            self._bytes = _bytes
            self.startIndex = startIndex
          }
          init() { self.init(_bytes: []) }
          init(capacity: Int) { self.init(_bytes: []) }
          init(count: Int) { self.init(repeating: 0, count: count) }
          init(repeating repeatedValue: UInt8, count: Int) {
            self.init(_bytes: Array(repeating: repeatedValue, count: count))
          }
          init<S: Sequence>(_ elements: S) where S.Element == UInt8 { self.init(_bytes: Array(elements)) }

          var endIndex: Int { startIndex + _bytes.count }
          var count: Int { _bytes.count }
          var isEmpty: Bool { _bytes.isEmpty }
          func index(after i: Int) -> Int { i + 1 }
          func index(before i: Int) -> Int { i - 1 }
          func _offsets(_ range: Range<Int>) -> Range<Int> {
            (range.lowerBound - startIndex)..<(range.upperBound - startIndex)
          }
          subscript(index: Int) -> UInt8 {
            get { _bytes[index - startIndex] }
            set { _bytes[index - startIndex] = newValue }
          }
          subscript(bounds: Range<Int>) -> Data {
            get { Data(_bytes: Array(_bytes[_offsets(bounds)]), startIndex: bounds.lowerBound) }
            set { replaceSubrange(bounds, with: newValue) }
          }
          func subdata(in range: Range<Int>) -> Data { Data(_bytes: self[range]._bytes) }

          mutating func replaceSubrange(_ subrange: Range<Int>, with newElements: some Collection<UInt8>) {
            _bytes.replaceSubrange(_offsets(subrange), with: newElements)
          }
          mutating func append(_ newElement: UInt8) { _bytes.append(newElement) }
          mutating func append(_ other: Data) { _bytes.append(contentsOf: other._bytes) }
          mutating func removeFirst(_ k: Int) { self = self[(startIndex + k)..<endIndex] }
          mutating func removeFirst() -> UInt8 {
            defer { removeFirst(1) }
            return _bytes[0]
          }
          static func == (lhs: Data, rhs: Data) -> Bool { lhs._bytes == rhs._bytes }
          func hash(into hasher: inout Hasher) { hasher.combine(_bytes) }
          """)
      ]),
    LibraryTable(
      "extension Data: CustomStringConvertible, CustomDebugStringConvertible", module: "Foundation",
      [
        .source(
          """
          var description: String { String(count) + " bytes" }
          var debugDescription: String { description }
          """)
      ]),
    LibraryTable("extension Data", module: "Foundation", base64),
  ]

  private static let base64: [LibraryTable.Entry] = [
    .source(
      """
      struct Base64DecodingOptions: OptionSet {
        let rawValue: UInt
        init(rawValue: UInt) { self.rawValue = rawValue }
        static var ignoreUnknownCharacters: Base64DecodingOptions { Base64DecodingOptions(rawValue: 1) }
      }
      init?(base64Encoded base64Data: Data, options: Base64DecodingOptions = []) {
        self.init(base64Encoded: String(decoding: base64Data, as: UTF8.self), options: options)
      }
      func base64EncodedData() -> Data { Data(base64EncodedString().utf8) }
      """),
    .native("func base64EncodedString() -> String") {
      .string(Data(try $0.receiver.bytes($0.budget)).base64EncodedString())
    },
    .native("init?(base64Encoded base64String: String, options: Base64DecodingOptions = [])") { call in
      let ignoresOthers = try call[1].field(0).asInt & 1 != 0
      let letters = try call[0].asString.utf8.filter { !ignoresOthers || base64Letters.contains($0) }
      guard letters.allSatisfy(base64Letters.contains) else { return .null }
      let unpadded = letters.prefix { $0 != UInt8(ascii: "=") }.count
      let padding = letters.dropFirst(unpadded)
      if padding.isEmpty, !unpadded.isMultiple(of: 4) { return .null }
      guard padding.count <= 2, letters.count.isMultiple(of: 4), padding.allSatisfy({ $0 == UInt8(ascii: "=") }) else {
        throw Abandon("whether this padding of Base64 is accepted depends on the release of iOS")
      }
      return .optional(try Data(base64Encoded: Data(letters)).map { try .data($0, call.budget) })
    },
  ]

  private static let base64Letters = Set("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=".utf8)
}

extension Value {
  /// Makes a `Data`, and charges for its memory.
  static func data(_ bytes: some Collection<UInt8>, _ budget: Budget) throws -> Value {
    try budget.charge(bytes: bytes.count * MemoryLayout<Value>.stride)
    return .fields(.array(bytes.map { .int(Int($0)) }), .int(0))
  }

  /// The bytes of a `Data`. Each costs a step.
  func bytes(_ budget: Budget) throws -> [UInt8] {
    let elements = try field(0).asArray
    try budget.charge(elements.count)
    return try elements.map { UInt8(truncatingIfNeeded: try $0.asInt) }
  }
}
