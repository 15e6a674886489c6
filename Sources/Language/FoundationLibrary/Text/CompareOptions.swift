import Foundation
import Interpreter
import SwiftLibrary
import SwiftProgram

typealias CompareOptions = String.CompareOptions

extension CompareOptions {
  /// The options that make different characters equal.
  static let folding: CompareOptions = [.caseInsensitive, .diacriticInsensitive, .widthInsensitive]

  /// Abandons a call that has any other option than those allowed.
  init(_ value: Value, allowing allowed: CompareOptions) throws {
    self.init(rawValue: UInt(bitPattern: try value.field(0).asInt))
    guard isSubset(of: allowed) else { throw Abandon("what an option for comparing text does here is not known") }
  }

  /// Picks the first or the last of some places in a text. An anchored search takes it only at that end of the text.
  func choose(from ranges: [Range<Int>], in text: TextSlice) throws -> TextSlice? {
    guard let found = try (contains(.backwards) ? ranges.last : ranges.first).map(text.part) else { return nil }
    let isAtEdge = contains(.backwards) ? found.end == text.end : found.start == text.start
    return isAtEdge || !contains(.anchored) ? found : nil
  }
}

extension Locale {
  /// The locale of every run.
  static let forText = Locale(identifier: "en_US")

  /// Reads a `Locale?`. Text is only compared and changed as in English, so any other language abandons the call.
  static func english(_ optional: Value, of type: RuntimeType) throws -> Locale? {
    guard let locale = try optional.asOptional, let type = type.wrapped else { return nil }
    let identifier = try type.get("identifier", of: locale).asString
    guard ["en", "en_US", "en-US", "en_US_POSIX"].contains(identifier) else {
      throw Abandon("the rules for text in the locale `\(identifier)` are not known")
    }
    return identifier == "en_US_POSIX" ? Locale(identifier: identifier) : forText
  }
}

extension TextSlice {
  /// Takes a `Range<String.Index>?`.
  func limited(to range: Value) throws -> TextSlice { try range.asOptional.map(slice) ?? self }
}

extension Budget {
  /// Charges for text that goes to the toolchain's Foundation, which orders combining marks in quadratic time.
  func charge(forFoundation text: String) throws {
    let longest = text.lazy.map(\.utf8.count).max() ?? 0
    try charge(50 + text.utf8.count * (2 + longest / 16))
  }
}
