import Foundation
import Interpreter

/// `UUID`, which is kept as its text. New ones come from the run's random numbers, so they are the same in every run.
enum UUIDs {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct UUID: Hashable, Comparable, CustomStringConvertible, CustomDebugStringConvertible", module: "Foundation",
      [
        .source(
          """
          let uuidString: String
          var description: String { uuidString }
          var debugDescription: String { uuidString }
          static func < (lhs: UUID, rhs: UUID) -> Bool { lhs.uuidString < rhs.uuidString }
          """),
        .native("init?(uuidString string: String)") { call in
          let text = try call[0].asString
          guard isWellFormed(text) else { return .null }
          return .fields(.string(text.uppercased()))
        },
        .native("init()") { call in
          try call.budget.charge(stepsPerUUID)
          return .fields(.string(random(from: call.interpreter)))
        },
      ])
  ]

  private static let stepsPerUUID = 40
  /// Any digit stands for an `x`. The 4 is the version, and the two high bits of the `v` are the variant.
  private static let pattern = "xxxxxxxx-xxxx-4xxx-vxxx-xxxxxxxxxxxx"
  private static let digits = Array("0123456789ABCDEF")

  private static func isWellFormed(_ text: String) -> Bool {
    text.count == pattern.count && zip(text, pattern).allSatisfy { $1 == "-" ? $0 == "-" : $0.isASCII && $0.isHexDigit }
  }

  private static func random(from interpreter: Interpreter) -> String {
    let characters = pattern.map { place -> Character in
      switch place {
      case "x": digits[randomDigit(from: interpreter)]
      case "v": digits[8 + randomDigit(from: interpreter) % 4]
      default: place
      }
    }
    return String(characters)
  }

  /// This is the top of a SplitMix64 number.
  private static func randomDigit(from interpreter: Interpreter) -> Int {
    interpreter.randomState &+= 0x9E37_79B9_7F4A_7C15
    let state = interpreter.randomState
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    return Int(((mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB) >> 60)
  }
}
