import Interpreter

/// The protocols that let a type be written as a literal.
enum LiteralProtocols {
  static let tables: [LibraryTable] = [
    scalar("Integer"),
    scalar("Float"),
    scalar("Boolean"),
    scalar("UnicodeScalar"),
    scalar("ExtendedGraphemeCluster", inheriting: "ExpressibleByUnicodeScalarLiteral"),
    scalar("String", inheriting: "ExpressibleByExtendedGraphemeClusterLiteral"),
    LibraryTable("protocol ExpressibleByNilLiteral", [.source("init(nilLiteral: ())")]),
    LibraryTable(
      "protocol ExpressibleByArrayLiteral",
      [.source("associatedtype ArrayLiteralElement\ninit(arrayLiteral elements: ArrayLiteralElement...)")]),
    LibraryTable(
      "protocol ExpressibleByDictionaryLiteral",
      [.source("associatedtype Key\nassociatedtype Value\ninit(dictionaryLiteral elements: (Key, Value)...)")]),
    LibraryTable(
      "protocol ExpressibleByStringInterpolation: ExpressibleByStringLiteral",
      [
        .source(
          """
          associatedtype StringInterpolation: StringInterpolationProtocol = DefaultStringInterpolation
          init(stringInterpolation: StringInterpolation)
          """)
      ]),
    LibraryTable(
      "extension ExpressibleByStringInterpolation where StringInterpolation == DefaultStringInterpolation",
      [
        .native("init(stringInterpolation: DefaultStringInterpolation)") {
          try $0.selfType.call("init(stringLiteral:)", on: $0.receiver, try $0[0].field(0))
        }
      ]),
    LibraryTable(
      "protocol StringInterpolationProtocol",
      [
        .source(
          """
          associatedtype StringLiteralType
          init(literalCapacity: Int, interpolationCount: Int)
          mutating func appendLiteral(_ literal: StringLiteralType)
          """)
      ]),
    LibraryTable(
      "extension String",
      [
        .source(
          """
          struct StringInterpolation: StringInterpolationProtocol, CustomStringConvertible {
            var description = ""
            init(literalCapacity: Int, interpolationCount: Int) {}
            mutating func appendLiteral(_ literal: String) { description += literal }
            mutating func appendInterpolation<T>(_ value: T) { description += "\\(value)" }
            mutating func appendInterpolation<T>(_ value: T?, default fallback: @autoclosure () -> String) {
              if let value { appendInterpolation(value) } else { appendLiteral(fallback()) }
            }
          }
          init(stringInterpolation: StringInterpolation) { self = stringInterpolation.description }
          """)
      ]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .source(
          """
          typealias DefaultStringInterpolation = String.StringInterpolation
          typealias IntegerLiteralType = Int
          typealias FloatLiteralType = Double
          typealias BooleanLiteralType = Bool
          typealias StringLiteralType = String
          """)
      ]),
  ]

  private static func scalar(_ kind: String, inheriting parent: String? = nil) -> LibraryTable {
    let label = kind.prefix(1).lowercased() + kind.dropFirst() + "Literal"
    return LibraryTable(
      "protocol ExpressibleBy\(kind)Literal" + (parent.map { ": " + $0 } ?? ""),
      [.source("associatedtype \(kind)LiteralType\ninit(\(label) value: \(kind)LiteralType)")])
  }
}
