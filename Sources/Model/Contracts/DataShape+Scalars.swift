import Catalog
import Foundation
import JSON

extension DataShape {
  /// Whether `JSONDecoder` makes this of a text, a number or a Boolean.
  func takes(_ value: JSON) -> Bool {
    switch (self, value) {
    case (.text, .string), (.flag, .bool), (.number, .int), (.decimal, .int), (.decimal, .double): true
    case (.url, .string(let text)): URL(string: text) != nil
    case (.uuid, .string(let text)): UUID(uuidString: text) != nil
    case (.base64, .string(let text)): Data(base64Encoded: text) != nil
    case (.integer(let range), _): value.wholeNumber.map(range.contains) == true
    case (.number(largest: nil), .double): true
    case (.number, .double(let number)): Float(number).isFinite && (Float(number) != 0 || number == 0)
    default: false
    }
  }

  /// Whether the flaw makes decoding fail. Foundation reads a number that is too near zero as the integer 0.
  func minds(_ flaw: JSONFlaw) -> Bool {
    if case .integer = self { flaw != .underflow } else { true }
  }

  /// Whether a number is so near its type's limit that a `Double` cannot tell on which side it lies.
  func isAtEdge(_ value: JSON) -> Bool {
    guard case .double(let number) = value, number != 0 else { return false }
    switch self {
    case .integer(let range): return abs(number) >= 0x1p63 && [range.lowerBound, range.upperBound].contains(number)
    case .decimal: return !(1e-100...1e100).contains(abs(number))
    default: return false
    }
  }

  /// The words that follow "must be" in a message.
  package var expectation: String {
    switch self {
    case .text: "text in double quotes"
    case .url: "a URL in double quotes"
    case .uuid: "a UUID in double quotes"
    case .base64: "Base64 in double quotes"
    case .flag: "true or false"
    case .integer(let range): Self.expectation(ofIntegerIn: range)
    case .number(let largest): largest == nil ? "a number" : "a number that fits a Float"
    case .decimal: "a number"
    case .list: "a list"
    case .anything: "any value"
    case .nullable(let inner), .lossy(let inner, _): inner.expectation
    default: "an object"
    }
  }

  private static func expectation(ofIntegerIn range: ClosedRange<Double>) -> String {
    let fits32Bits = range.upperBound <= Double(UInt32.max)
    if fits32Bits { return "a whole number from \(Int(range.lowerBound)) to \(Int(range.upperBound))" }
    return range.lowerBound == 0 ? "a whole number from 0 that fits 64 bits" : "a whole number that fits 64 bits"
  }
}

extension JSON {
  /// The value if it is a whole number, as `1.0` is too.
  var wholeNumber: Double? {
    switch self {
    case .int(let number): Double(number)
    case .double(let number): number == number.rounded() ? number : nil
    default: nil
    }
  }
}

extension Contract.Fallback {
  /// The words that follow "the app has no such type, and" in a message.
  package var clause: String {
    switch self {
    case .skips: "leaves it out"
    case .showsPlaceholder: "shows a placeholder for it"
    case .failsScreen: "fails to decode the whole screen"
    case .crashes: "crashes on it"
    }
  }
}
