import Interpreter

enum Booleans {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Bool: Hashable, ExpressibleByBooleanLiteral, LosslessStringConvertible",
      [
        .native("static prefix func ! (value: Bool) -> Bool") { .bool(try !$0[0].asBool) },
        .native("static func == (lhs: Bool, rhs: Bool) -> Bool") { .bool(try $0[0].asBool == $0[1].asBool) },
        .source(
          """
          init() { self = false }
          init(_ value: Bool) { self = value }
          init(booleanLiteral value: Bool) { self = value }
          init?(_ description: String) {
            guard description == "true" || description == "false" else { return nil }
            self = description == "true"
          }
          var description: String { "\\(self)" }
          mutating func toggle() { self = !self }
          func hash(into hasher: inout Hasher) { hasher.combine(self) }
          """),
      ])
  ]
}
