import Interpreter
import SwiftProgram

/// Parses JSON into the library's `_JSON`, and accepts what `JSONDecoder` does.
///
/// Foundation checks a string or a number only when it is decoded. So one that is malformed is an unknown value here,
/// which does no harm under a key that nobody asks for.
struct JSONReader {
  private struct Invalid: Error {}

  private static let stepsPerValue = 8
  private static let byteOrderMark: [UInt8] = [0xEF, 0xBB, 0xBF]
  private static let escapes: [UInt8: UInt16] = Dictionary(
    uniqueKeysWithValues: zip("\"\\/bfnrt".utf8, "\"\\/\u{8}\u{C}\n\r\t".utf16))

  private var rest: ArraySlice<UInt8>
  private let budget: Budget
  private let keyType: RuntimeType

  /// Returns nil if the bytes are not JSON.
  static func tree(of bytes: [UInt8], in interpreter: Interpreter) throws -> Value? {
    guard !bytes.prefix(4).contains(where: { $0 == 0 || $0 >= 0xFE }) else { throw Abandon("JSON is not in UTF-8") }
    var reader = JSONReader(
      rest: bytes.dropFirst(bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0), budget: interpreter.budget,
      keyType: interpreter.libraryType("String"))
    do {
      let tree = try reader.value(depth: 0)
      reader.skipSpace()
      return reader.rest.isEmpty ? tree : nil
    } catch is Invalid {
      return nil
    }
  }

  private mutating func value(depth: Int) throws -> Value {
    try budget.descend()
    try budget.charge(Self.stepsPerValue)
    guard depth < JSONKind.deepest else { throw Abandon("JSON nests too deeply") }
    if take("{") { return try object(depth: depth) }
    if take("[") { return try array(depth: depth) }
    if take("\"") { return try string().map { JSONKind.string.holding(.string($0)) } ?? Self.malformed }
    if take("true") { return JSONKind.bool.holding(.bool(true)) }
    if take("false") { return JSONKind.bool.holding(.bool(false)) }
    if take("null") { return JSONKind.null.holding(.void) }
    return try number()
  }

  private static var malformed: Value { .unknown(Unknown("a string or a number in JSON is malformed")) }

  private mutating func array(depth: Int) throws -> Value {
    var elements: [Value] = []
    try list(until: "]") { elements.append(try $0.value(depth: depth + 1)) }
    return JSONKind.array.holding(.array(elements))
  }

  /// Of two members with one name, the first counts.
  private mutating func object(depth: Int) throws -> Value {
    let members = HashTable()
    var hasMalformedName = false
    try list(until: "}") { reader in
      guard reader.take("\"") else { throw Invalid() }
      let name = try reader.string()
      guard reader.take(":") else { throw Invalid() }
      let member = try reader.value(depth: depth + 1)
      hasMalformedName = hasMalformedName || name == nil
      _ = try members.findOrInsert(.string(name ?? ""), reader.keyType) { member }
    }
    return hasMalformedName ? Self.malformed : JSONKind.object.holding(.table(members))
  }

  /// A comma may follow the last item.
  private mutating func list(until closer: String, item: (inout JSONReader) throws -> Void) throws {
    while !take(closer) {
      try item(&self)
      if take(",") { continue }
      guard take(closer) else { throw Invalid() }
      return
    }
  }

  private mutating func number() throws -> Value {
    guard let first = rest.first, Self.isDigit(first) || first == UInt8(ascii: "-") else { throw Invalid() }
    let spelling = rest.prefix { Self.isDigit($0) || "+-.eE".utf8.contains($0) }
    rest = rest.dropFirst(spelling.count)
    guard Self.isNumber(spelling) else { return Self.malformed }
    return JSONKind.number.holding(.string(String(decoding: spelling, as: UTF8.self)))
  }

  /// Reads on from an opening quote. Returns nil if the string is malformed.
  private mutating func string() throws -> String? {
    let start = rest
    while let byte = rest.popFirst() {
      if byte == UInt8(ascii: "\"") { return Self.unescaped(start[..<(rest.startIndex - 1)]) }
      if byte == UInt8(ascii: "\\") { rest = rest.dropFirst() }
    }
    throw Invalid()
  }

  private static func unescaped(_ spelling: ArraySlice<UInt8>) -> String? {
    guard spelling.allSatisfy({ $0 >= UInt8(ascii: " ") }) else { return nil }
    guard spelling.contains(UInt8(ascii: "\\")) else { return String(validating: spelling, as: UTF8.self) }
    var units: [UInt16] = []
    var rest = spelling
    while !rest.isEmpty {
      let plain = rest.prefix { $0 != UInt8(ascii: "\\") }
      guard let text = String(validating: plain, as: UTF8.self) else { return nil }
      units += text.utf16
      rest = rest.dropFirst(plain.count + 1)
      guard let letter = rest.popFirst() else { break }
      guard let unit = letter == UInt8(ascii: "u") ? takeCodeUnit(from: &rest) : escapes[letter] else { return nil }
      units.append(unit)
    }
    return String(validating: units, as: UTF16.self)
  }

  private static func takeCodeUnit(from rest: inout ArraySlice<UInt8>) -> UInt16? {
    let digits = String(decoding: rest.prefix(4), as: UTF8.self)
    rest = rest.dropFirst(4)
    return digits.count(where: \.isHexDigit) == 4 ? UInt16(digits, radix: 16) : nil
  }

  private static func isNumber(_ spelling: ArraySlice<UInt8>) -> Bool {
    var rest = spelling
    func skip(oneOf signs: String) -> Bool {
      guard let first = rest.first, signs.utf8.contains(first) else { return false }
      rest.removeFirst()
      return true
    }
    func skipDigits() -> Bool {
      let count = rest.prefix(while: isDigit).count
      rest.removeFirst(count)
      return count > 0
    }
    _ = skip(oneOf: "-")
    guard skip(oneOf: "0") || skipDigits(), !skip(oneOf: ".") || skipDigits() else { return false }
    guard skip(oneOf: "eE") else { return rest.isEmpty }
    _ = skip(oneOf: "+-")
    return skipDigits() && rest.isEmpty
  }

  private static func isDigit(_ byte: UInt8) -> Bool { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) }

  private mutating func take(_ word: String) -> Bool {
    skipSpace()
    guard rest.starts(with: word.utf8) else { return false }
    rest.removeFirst(word.utf8.count)
    return true
  }

  private mutating func skipSpace() { rest = rest.drop(while: " \t\r\n".utf8.contains) }
}
