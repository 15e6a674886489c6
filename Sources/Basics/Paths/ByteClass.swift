import Foundation
import PlainText

/// The set of bytes that a wildcard's bracket expression, such as `[a-z]` or `[![:digit:]]`, stands for.
struct ByteClass: Hashable {
  /// There is one bit for each of the 256 bytes.
  private var words = SIMD4<UInt64>.zero

  init() {}

  /// Reads an expression from after its `[` to after its `]`. Fails if it is malformed.
  init?(consuming rest: inout ArraySlice<UInt8>) {
    let close = UInt8(ascii: "]")
    let isNegated = rest.first == UInt8(ascii: "!") || rest.first == UInt8(ascii: "^")
    if isNegated { rest.removeFirst() }
    var rangeStart: UInt8?
    repeat {
      guard let byte = rest.first else { return nil }
      if byte == UInt8(ascii: "-"), let low = rangeStart, rest.dropFirst().first != close {
        rest.removeFirst()
        guard let high = Self.literal(consuming: &rest) else { return nil }
        insert { low <= $0 && $0 <= high }
        rangeStart = nil
      } else if let name = Self.className(consuming: &rest) {
        guard let isMember = Self.namedClasses[name] else { return nil }
        insert { $0.isASCII && isMember(Int32($0)) != 0 }
        rangeStart = nil
      } else {
        guard let literal = Self.literal(consuming: &rest) else { return nil }
        insert(literal)
        rangeStart = literal
      }
    } while rest.first != close
    rest.removeFirst()
    if isNegated { self = inverted }
  }

  var inverted: ByteClass {
    var copy = self
    copy.words = ~words
    return copy
  }

  func removing(_ byte: UInt8) -> ByteClass {
    var others = inverted
    others.insert(byte)
    return others.inverted
  }

  func contains(_ byte: UInt8) -> Bool { words[Int(byte >> 6)] >> UInt64(byte & 63) & 1 == 1 }

  private mutating func insert(_ byte: UInt8) { words[Int(byte >> 6)] |= 1 << UInt64(byte & 63) }

  private mutating func insert(where test: (UInt8) -> Bool) {
    for byte in UInt8.min...UInt8.max where test(byte) { insert(byte) }
  }

  private static func literal(consuming rest: inout ArraySlice<UInt8>) -> UInt8? {
    let byte = rest.popFirst()
    return byte == UInt8(ascii: "\\") ? rest.popFirst() : byte
  }

  /// Reads `[:digit:]` and returns `digit`. If no such form comes next, it consumes nothing.
  private static func className(consuming rest: inout ArraySlice<UInt8>) -> String? {
    guard rest.starts(with: "[:".utf8), let close = rest.firstIndex(of: UInt8(ascii: "]")) else { return nil }
    let nameAndColon = rest[..<close].dropFirst(2)
    guard nameAndColon.last == UInt8(ascii: ":") else { return nil }
    rest = rest[(close + 1)...]
    return String(utf8: nameAndColon.dropLast())
  }

  private static let namedClasses: [String: @Sendable (Int32) -> Int32] = [
    "alnum": isalnum, "alpha": isalpha, "blank": isblank, "cntrl": iscntrl, "digit": isdigit, "graph": isgraph,
    "lower": islower, "print": isprint, "punct": ispunct, "upper": isupper, "xdigit": isxdigit,
    // Unlike C, git does not count the vertical tab and the form feed.
    "space": { " \t\n\r".utf8.contains(UInt8($0)) ? 1 : 0 },
  ]
}
