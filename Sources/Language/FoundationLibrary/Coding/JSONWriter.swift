import Interpreter
import SwiftProgram

/// Writes the library's `_JSON` as `JSONEncoder` does.
struct JSONWriter {
  /// These are the raw values of `JSONEncoder.OutputFormatting`.
  struct Options: OptionSet {
    let rawValue: Int

    static let prettyPrinted = Options(rawValue: 1)
    static let sortedKeys = Options(rawValue: 2)
    static let withoutEscapingSlashes = Options(rawValue: 8)
  }

  private static let escapeLetters: [UInt8: UInt8] = Dictionary(
    uniqueKeysWithValues: zip("\"\\/\u{8}\u{C}\n\r\t".utf8, "\"\\/bfnrt".utf8))

  private let options: Options
  private let budget: Budget
  private var output: [UInt8] = []

  static func bytes(of tree: Value, options: Options, budget: Budget) throws -> [UInt8] {
    var writer = JSONWriter(options: options, budget: budget)
    try writer.write(tree, depth: 0)
    return writer.output
  }

  private mutating func write(_ tree: Value, depth: Int) throws {
    try budget.descend()
    guard depth < JSONKind.deepest else { throw Abandon("JSON nests too deeply") }
    let (kind, content) = try tree.asJSON
    switch kind {
    case .null: try write("null")
    case .bool: try write(try content.asBool ? "true" : "false")
    case .number: try write(try content.asString)
    case .string: try write(quoting: try content.asString)
    case .array: try write(try content.asArray.map { (nil, $0) }, between: ("[", "]"), depth: depth)
    case .object: try write(try members(of: try content.asTable), between: ("{", "}"), depth: depth)
    }
  }

  private func members(of table: HashTable) throws -> [(name: String?, value: Value)] {
    let members = try zip(table.keys, table.values).map { (name: try $0.asString, value: $1) }
    guard options.contains(.sortedKeys) else { return members }
    return try members.sorted { left, right in
      try budget.charge(1 + min(left.name.utf8.count, right.name.utf8.count) / 8)
      return left.name.utf8.lexicographicallyPrecedes(right.name.utf8)
    }
  }

  private mutating func write(
    _ items: [(name: String?, value: Value)], between brackets: (opener: String, closer: String), depth: Int
  ) throws {
    try write(brackets.opener)
    if items.isEmpty { try startLine(depth: 0) }
    for (position, item) in items.enumerated() {
      if position > 0 { try write(",") }
      try startLine(depth: depth + 1)
      if let name = item.name {
        try write(quoting: name)
        try write(options.contains(.prettyPrinted) ? " : " : ":")
      }
      try write(item.value, depth: depth + 1)
    }
    try startLine(depth: depth)
    try write(brackets.closer)
  }

  private mutating func startLine(depth: Int) throws {
    if options.contains(.prettyPrinted) { try write("\n" + String(repeating: "  ", count: depth)) }
  }

  private mutating func write(quoting text: String) throws {
    try budget.charge(text.utf8.count)
    try write("\"")
    for byte in text.utf8 {
      let isKept = byte == UInt8(ascii: "/") && options.contains(.withoutEscapingSlashes)
      if let letter = Self.escapeLetters[byte], !isKept {
        output += [UInt8(ascii: "\\"), letter]
      } else if byte < UInt8(ascii: " ") {
        try write((byte < 16 ? "\\u000" : "\\u00") + String(byte, radix: 16))
      } else {
        output.append(byte)
      }
    }
    try write("\"")
  }

  private mutating func write(_ text: String) throws {
    try budget.charge(text.utf8.count)
    output += text.utf8
  }
}
