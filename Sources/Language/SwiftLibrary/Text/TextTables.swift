import Interpreter

enum TextTables {
  static let all: [LibraryTable] = [
    LibraryTable(globalsOf: "Swift", [.source("typealias StaticString = String")]),
    LibraryTable(
      "protocol StringProtocol: Sequence, Hashable, Comparable, ExpressibleByStringInterpolation where Element == Character"
    ),
    LibraryTable("struct Character: Hashable, Comparable, ExpressibleByExtendedGraphemeClusterLiteral"),
    LibraryTable(
      "struct String: StringProtocol",
      [
        .native("init<T>(describing value: T)") { .string(try $0.type(of: 0).describe($0[0])) },
        .native("init<T>(reflecting value: T)") { .string(try $0.type(of: 0).describe($0[0], isDebug: true)) },
        .native("var isEmpty: Bool", .constantTime) { .bool(try $0.receiver.asString.isEmpty) },
        .native("var count: Int") { .int(try $0.receiver.asString.count) },
        .native("static func == (lhs: String, rhs: String) -> Bool", .constantTime) {
          .bool(try $0.selfType.areEqual($0[0], $0[1]))
        },
        .native("static func + (lhs: String, rhs: String) -> String") { .string(try $0[0].asString + $0[1].asString) },
        .native("static func += (lhs: inout String, rhs: String)", .constantTime) { call in
          let addition = try call[1].asString
          try call[0].changeString(call.budget) { $0 += addition }
          return .void
        },
      ]),
  ]
}
