import Foundation
import Interpreter
import SwiftProgram

/// The half of `JSONSerialization` that writes. What it reads is Foundation's objects, whose casts are not known.
enum JSONObjects {
  static let table = LibraryTable(
    "class JSONSerialization: NSObject", module: "Foundation",
    [
      .source(
        """
        struct WritingOptions: OptionSet {
          let rawValue: UInt
          init(rawValue: UInt) { self.rawValue = rawValue }
          static var prettyPrinted: WritingOptions { WritingOptions(rawValue: 1) }
          static var sortedKeys: WritingOptions { WritingOptions(rawValue: 2) }
          static var withoutEscapingSlashes: WritingOptions { WritingOptions(rawValue: 8) }
        }
        """),
      .native("static func data(withJSONObject obj: Any, options opt: WritingOptions = []) throws -> Data") { call in
        let options = JSONWriter.Options(rawValue: try call[1].field(0).asInt)
        let tree = try tree(of: call[0], call.type(of: 0), isSorted: options.contains(.sortedKeys))
        guard [.array, .object].contains(try tree.asJSON.kind) else { throw notKnown }
        return try .data(try JSONWriter.bytes(of: tree, options: options, budget: call.budget), call.budget)
      },
    ])

  private static let stepsPerValue = 8
  private static let stepsPerReal = 100

  private static var notKnown: Abandon { Abandon("how `JSONSerialization` writes this value is not known") }

  private static func tree(of boxed: Value, _ declared: RuntimeType, isSorted: Bool) throws -> Value {
    let budget = declared.interpreter.budget
    try budget.descend()
    try budget.charge(stepsPerValue)
    let (value, type) = try declared.opened(boxed)
    if let wrapped = type.wrapped {
      return try value.asOptional.map { try tree(of: $0, wrapped, isSorted: isSorted) } ?? JSONKind.null.holding(.void)
    }
    switch type.builtin {
    case .bool: return JSONKind.bool.holding(value)
    case .string: return JSONKind.string.holding(value)
    case .double where try value.asDouble.isFinite:
      try budget.charge(stepsPerReal)
      return JSONKind.number.holding(.string(String(format: "%.17g", try value.asDouble)))
    case _ where type.integer != nil: return JSONKind.number.holding(.string(try type.describe(value)))
    case .array:
      return JSONKind.array.holding(
        .array(try value.asArray.map { try tree(of: $0, type.parts[0], isSorted: isSorted) }))
    case .dictionary where type.parts[0].builtin == .string:
      let members = HashTable()
      for (name, member) in zip(try value.asTable.keys, try value.asTable.values) {
        // Names are sorted as a person would sort them, which is the order of their bytes only for small letters.
        guard try !isSorted || name.asString.allSatisfy({ $0.isASCII && $0.isLowercase }) else { throw notKnown }
        try members.set(try tree(of: member, type.parts[1], isSorted: isSorted), for: name, type.parts[0])
      }
      return JSONKind.object.holding(.table(members))
    default: throw notKnown
    }
  }
}
