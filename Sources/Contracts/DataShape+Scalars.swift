import Catalog
import Foundation
import JSON
import PlainText

extension DataShape {
  /// Whether `JSONDecoder` makes this of a text, a number or a Boolean.
  func takes(_ value: JSON) -> Bool {
    switch (self, value) {
    case (.text, .string), (.flag, .bool), (.number, .int): true
    case (.url, .string(let text)): URL(string: text) != nil
    case (.uuid, .string(let text)): UUID(uuidString: text) != nil
    case (.base64, .string(let text)): Data(base64Encoded: text) != nil
    case (.integer(let range), _): value.wholeNumber.map(range.contains) == true
    case (.number(let largest), .double(let number)): abs(number) <= largest ?? .infinity
    default: false
    }
  }

  /// What follows "must be".
  package var expectation: String {
    switch self {
    case .text: "text in double quotes"
    case .url: "a URL in double quotes"
    case .uuid: "a UUID in double quotes"
    case .base64: "Base64 in double quotes"
    case .flag: "true or false"
    case .integer(let range):
      range.upperBound < 1e10
        ? "a whole number from \(Int(range.lowerBound)) to \(Int(range.upperBound))"
        : range.lowerBound == 0 ? "a whole number from 0 that fits 64 bits" : "a whole number that fits 64 bits"
    case .number(let largest): largest == nil ? "a number" : "a number that fits a Float"
    case .list: "a list"
    default: "an object"
    }
  }
}

extension JSON {
  /// `1.0` is one too.
  var wholeNumber: Double? {
    switch self {
    case .int(let number): Double(number)
    case .double(let number): number == number.rounded() ? number : nil
    default: nil
    }
  }
}

extension Contract.Fallback {
  /// What follows "the app has no such type, and".
  package var clause: String {
    switch self {
    case .skips: "leaves it out"
    case .showsPlaceholder: "shows a placeholder for it"
    case .failsScreen: "fails to decode the whole screen"
    case .crashes: "crashes on it"
    }
  }
}
