import Foundation
import PlainText
import SwiftExpressions

extension Evaluator {
  private static let characterSets: [String: CharacterSet] = [
    "whitespaces": .whitespaces, "whitespacesAndNewlines": .whitespacesAndNewlines, "newlines": .newlines,
    "alphanumerics": .alphanumerics, "letters": .letters, "decimalDigits": .decimalDigits,
    "punctuationCharacters": .punctuationCharacters,
  ]

  func makeText(_ type: String, _ call: Call) throws -> Value? {
    let first = call.arguments.first?.value
    switch (type, call.labels, first) {
    case ("String", "", _): return .string("")
    case ("String", "_:", let first?), ("String", "describing:", let first?):
      let value = try known(first, as: nil, call)
      guard case .array(let characters, _) = value else { return try description(of: value, from: call.scope) }
      return call.labels == "_:" ? characters.joinedText("").map(Value.string) : nil
    case ("String", "repeating:count:", let first?):
      let (text, count) = (try string(first, call), try integer(call.arguments[1].value, call))
      try reserve(min(count, 1 << 30) * max(1, text.utf8.count))
      return count < 0 ? nil : .string(String(repeating: text, count: count))
    case ("String", "_:radix:", let first?):
      guard case .integer(let number, _) = try known(first, as: nil, call),
        case let radix = try integer(call.arguments[1].value, call), (2...36).contains(radix)
      else { return nil }
      return .string(String(number, radix: radix))
    case ("Scanner", "string:", let first?): return .scanner(HexScanner(try string(first, call), trials: trials))
    case ("CharacterSet", "charactersIn:", let first?): return .symbol("=" + (try string(first, call)), type: type)
    default: return nil
    }
  }

  func textProperty(_ name: String, of receiver: Value) -> Value? {
    switch (receiver, name) {
    case (.string(let text), "count"): .int(text.count)
    case (.string(let text), "length"): .int(text.utf16.count)
    case (.string(let text), "isEmpty"): .bool(text.isEmpty)
    case (.string(let text), "first"): .optional(text.first.map { .string(String($0)) }, of: .string)
    case (.string(let text), "last"): .optional(text.last.map { .string(String($0)) }, of: .string)
    case (.string(let text), "capitalized") where text.utf8.allSatisfy({ $0.lowercased.isLowercase || $0 == 0x20 }):
      .string(text.capitalized)
    case (.string, "description"): receiver
    case (.string(let text), "startIndex"): .index(0, in: text)
    case (.string(let text), "endIndex"): .index(text.count, in: text)
    case (.scanner(let scanner), "isAtEnd") where !scanner.isLost: .bool(scanner.isAtEnd)
    case (.scanner(let scanner), "scanLocation") where !scanner.isLost: .int(scanner.location)
    case (.scanner(let scanner), "currentIndex") where !scanner.isLost: .index(scanner.location, in: scanner.text)
    case (.scanner(let scanner), "string"): .string(scanner.text)
    case (.symbol(let set, let type), "inverted"): .symbol(set.removingPrefix("!") ?? "!" + set, type: type)
    default: nil
    }
  }

  func textMethod(_ name: String, of text: String, _ call: Call, change: ((Value) throws -> Void)?) throws -> Value? {
    try step(text.utf8.count / 64)
    func argument(_ position: Int) throws -> String { try string(call.arguments[position].value, call) }
    func count() throws -> Int {
      let count = try call.arguments.first.map { try integer($0.value, call) } ?? 1
      guard count >= 0 else { throw Stop("a count is negative") }
      return count
    }
    switch name + "(\(call.labels))" {
    case "uppercased()": return .string(text.uppercased())
    case "lowercased()": return .string(text.lowercased())
    case "hasPrefix(_:)", "starts(with:)": return .bool(text.hasPrefix(try argument(0)))
    case "hasSuffix(_:)": return .bool(text.hasSuffix(try argument(0)))
    case "contains(_:)": return try argument(0).nonEmpty.map { .bool(text.contains($0)) }
    case "substring(from:)" where text.utf8.count == text.count, "substring(to:)" where text.utf8.count == text.count:
      let place = try known(call.arguments[0].value, as: .int, call)
      guard case .integer(let offset, _) = place, (0...Int128(text.count)).contains(offset) else { return nil }
      return .string(String(call.labels == "to:" ? text.prefix(Int(offset)) : text.dropFirst(Int(offset))))
    case "prefix(_:)": return .string(String(text.prefix(try count())))
    case "suffix(_:)": return .string(String(text.suffix(try count())))
    case "dropFirst()", "dropFirst(_:)": return .string(String(text.dropFirst(try count())))
    case "dropLast()", "dropLast(_:)": return .string(String(text.dropLast(try count())))
    case "replacingOccurrences(of:with:)", "replacing(_:with:)":
      let (old, new) = (try argument(0), try argument(1))
      try reserve(text.utf8.count * new.utf8.count)
      return old.isEmpty ? nil : .string(text.replacingOccurrences(of: old, with: new))
    case "trimmingCharacters(in:)":
      return Self.characterSet(try symbol(call.arguments[0].value, of: "CharacterSet", call)).map {
        .string(text.trimmingCharacters(in: $0))
      }
    case "components(separatedBy:)", "split(separator:)":
      let parts = try argument(0).nonEmpty.map { text.components(separatedBy: $0) }
      return parts.map { .array($0.filter { name != "split" || !$0.isEmpty }.map(Value.string), of: .string) }
    case "index(_:offsetBy:)", "index(after:)", "index(before:)":
      let distance = try call["offsetBy"].map { try integer($0, call) } ?? (call["after"] == nil ? -1 : 1)
      guard case .index(let offset, text) = try known(call.arguments[0].value, as: nil, call),
        (-offset...text.count - offset).contains(distance)
      else { return nil }
      return .index(offset + distance, in: text)
    case "append(_:)", "append(contentsOf:)":
      try change?(.string(text + (try argument(0))))
      return change == nil ? nil : .void
    case "removeFirst()", "removeFirst(_:)", "removeLast()", "removeLast(_:)", "remove(at:)":
      var (characters, amount) = (Array(text), 1)
      if name != "remove" { amount = try count() }
      var start = name == "removeLast" ? characters.count - amount : 0
      if let place = call["at"] {
        guard case .index(let offset, text) = try known(place, as: nil, call) else { return nil }
        start = offset
      }
      guard let change, start >= 0, amount <= characters.count - start else { return nil }
      let removed = String(characters[start..<start + amount])
      characters.removeSubrange(start..<start + amount)
      try change(.string(String(characters)))
      return call.labels == "_:" ? .void : .string(removed)
    default: return nil
    }
  }

  /// An index is good only for the string that it came from.
  func slice(of text: String, at position: Value) -> Value? {
    let characters = Array(text)
    func offset(_ bound: Value?, or fallback: Int) -> Int? {
      guard let bound else { return fallback }
      if case .index(let offset, text) = bound { return offset } else { return nil }
    }
    let (lower, upper, isClosed): (Value?, Value?, Bool) =
      if case .range(let lower, let upper, let isClosed) = position { (lower, upper, isClosed) } else {
        (position, position, true)
      }
    guard let start = offset(lower, or: 0),
      let end = offset(upper, or: characters.count).map({ $0 + (isClosed ? 1 : 0) }), start <= end,
      end <= characters.count
    else { return nil }
    return .string(String(characters[start..<end]))
  }

  /// The name of one of Foundation's, or `=` and its characters, with `!` before it if inverted.
  static func characterSet(_ symbol: String) -> CharacterSet? {
    if let plain = symbol.removingPrefix("!") { return characterSet(plain)?.inverted }
    return symbol.removingPrefix("=").map { CharacterSet(charactersIn: $0) } ?? characterSets[symbol]
  }
}

extension [Value] {
  /// Nil unless all are strings.
  func joinedText(_ separator: String) -> String? {
    let texts = compactMap { value -> String? in if case .string(let text) = value { text } else { nil } }
    return texts.count == count ? texts.joined(separator: separator) : nil
  }
}
