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
          init() {
            var generator = SystemRandomNumberGenerator()
            self.init(_bits: generator.next(), generator.next())
          }
          var description: String { uuidString }
          var debugDescription: String { uuidString }
          static func < (lhs: UUID, rhs: UUID) -> Bool { lhs.uuidString < rhs.uuidString }
          """),
        .native("init?(uuidString string: String)") { call in
          let text = try call[0].asString
          guard isWellFormed(text) else { return .null }
          return .fields(.string(text.uppercased()))
        },
        .native("init(_bits high: UInt64, _ low: UInt64)") { call in
          try call.budget.charge(stepsPerUUID)
          let high = UInt(bitPattern: try call[0].asInt)
          let low = UInt(bitPattern: try call[1].asInt)
          return .fields(.string(text(from: UInt128(high) << 64 | UInt128(low))))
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

  private static func text(from random: UInt128) -> String {
    var rest = random
    let characters = pattern.map { place -> Character in
      guard place == "x" || place == "v" else { return place }
      defer { rest /= 16 }
      return digits[Int(place == "x" ? rest % 16 : 8 + rest % 4)]
    }
    return String(characters)
  }
}
