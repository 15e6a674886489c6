import Foundation
import PlainText
import SwiftExpressions

/// As much of Foundation's `Scanner` as hex initialisers use.
package final class HexScanner {
  let text: String
  fileprivate var rest: ArraySlice<UInt8>
  fileprivate var skipped = CharacterSet.whitespacesAndNewlines
  /// Whether code that was not run may have moved it.
  var isLost: Bool
  /// How many trials deep it was made.
  fileprivate let trials: Int

  init(_ text: String, trials: Int) {
    (self.text, self.trials, rest) = (text, trials, Array(text.utf8)[...])
    isLost = !text.utf8.allSatisfy { $0 < 0x80 }
  }

  var location: Int { rest.startIndex }
  var isAtEnd: Bool { rest.allSatisfy(skips) }

  private func skips(_ byte: UInt8) -> Bool { skipped.contains(Unicode.Scalar(byte)) }

  /// A number too large for the type gives its largest value.
  func scan(_ type: IntegerType) -> Int128? {
    func isDigit(_ byte: UInt8) -> Bool { byte.isDigit || (0x61...0x66).contains(byte.lowercased) }
    var start = rest.drop(while: skips)
    if start.prefix(2).map(\.lowercased) == Array("0x".utf8), start.dropFirst(2).first.map(isDigit) == true {
      start = start.dropFirst(2)
    }
    let digits = start.prefix(while: isDigit)
    guard !digits.isEmpty else { return nil }
    rest = start[digits.endIndex...]
    return min(type.range.upperBound, Int128(String(utf8: digits), radix: 16) ?? .max)
  }
}

extension Evaluator {
  func scan(_ name: String, with scanner: HexScanner, _ call: Call) throws -> Value? {
    guard !scanner.isLost,
      let type = ["scanHexInt64": "UInt64", "scanHexInt32": "UInt32"][name].flatMap(IntegerType.init),
      call.labels == "_:", case .prefix("&", let place) = call.arguments[0].value.form
    else { return nil }
    let before = scanner.rest
    // A trial moves only a scanner of its own.
    defer { if scanner.trials < trials { scanner.rest = before } }
    guard let number = scanner.scan(type) else { return .bool(false) }
    try assign(.integer(number, type), to: place, in: call.scope)
    return .bool(true)
  }

  /// Sets `scanLocation`, `currentIndex` or `charactersToBeSkipped`.
  func move(_ scanner: HexScanner, _ property: String, to place: Value) throws {
    let bytes = Array(scanner.text.utf8)
    switch (property, place.unwrapped) {
    case ("scanLocation", .integer(let offset, _)) where (0...Int128(bytes.count)).contains(offset):
      scanner.rest = bytes[Int(offset)...]
    case ("currentIndex", .index(let offset, scanner.text)): scanner.rest = bytes[offset...]
    case ("charactersToBeSkipped", .symbol(let name, "CharacterSet")):
      if let set = Self.characterSet(name) { scanner.skipped = set } else { scanner.isLost = true }
    default: scanner.isLost = true
    }
  }
}
