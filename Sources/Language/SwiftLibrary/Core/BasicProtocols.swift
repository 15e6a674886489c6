import Interpreter

/// The protocols that nearly every type may conform to.
enum BasicProtocols {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol AnyObject"),
    LibraryTable("protocol Sendable"),
    LibraryTable("protocol Copyable"),
    LibraryTable("protocol Actor: AnyObject, Sendable"),
    LibraryTable("protocol Error: Sendable"),
    LibraryTable("enum Never: Error, Hashable, Comparable"),
    LibraryTable(globalsOf: "Swift", [.source("typealias AnyClass = AnyObject.Type")]),

    LibraryTable("protocol Equatable", [.source("static func == (lhs: Self, rhs: Self) -> Bool")]),
    LibraryTable("extension Equatable", [.source("static func != (lhs: Self, rhs: Self) -> Bool { !(lhs == rhs) }")]),
    LibraryTable(
      "protocol Comparable: Equatable",
      [
        .source(
          """
          static func < (lhs: Self, rhs: Self) -> Bool
          static func <= (lhs: Self, rhs: Self) -> Bool
          static func > (lhs: Self, rhs: Self) -> Bool
          static func >= (lhs: Self, rhs: Self) -> Bool
          """)
      ]),
    LibraryTable(
      "extension Comparable",
      [
        .native("static func <= (lhs: Self, rhs: Self) -> Bool", .constantTime) {
          .bool(try !$0.selfType.isLess($0[1], $0[0]))
        },
        .native("static func > (lhs: Self, rhs: Self) -> Bool", .constantTime) {
          .bool(try $0.selfType.isLess($0[1], $0[0]))
        },
        .native("static func >= (lhs: Self, rhs: Self) -> Bool", .constantTime) {
          .bool(try !$0.selfType.isLess($0[0], $0[1]))
        },
      ]),

    LibraryTable("protocol Identifiable<ID>", [.source("associatedtype ID: Hashable\nvar id: ID { get }")]),
    LibraryTable(
      "extension Identifiable where Self: AnyObject", [.source("var id: ObjectIdentifier { ObjectIdentifier(self) }")]),
    LibraryTable(
      "struct ObjectIdentifier: Hashable",
      [
        .source("let _number: Int"),
        .native("init(_ object: AnyObject)") { .fields(.int(try $0[0].asObject.identity)) },
        .native("init(_ type: Any.Type)") { .fields(.int(-1 - (try $0[0].asType.identity))) },
      ]),

    LibraryTable("protocol CustomStringConvertible", [.source("var description: String { get }")]),
    LibraryTable("protocol CustomDebugStringConvertible", [.source("var debugDescription: String { get }")]),
    LibraryTable(
      "protocol LosslessStringConvertible: CustomStringConvertible", [.source("init?(_ description: String)")]),
  ]
}
