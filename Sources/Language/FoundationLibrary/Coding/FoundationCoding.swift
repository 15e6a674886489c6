import Interpreter

/// The JSON coders, and the `Codable` conformances of Foundation's types.
enum FoundationCoding {
  static let tables: [LibraryTable] =
    [JSONKind.table, JSONConversions.table, JSONObjects.table] + JSONDecoding.tables + JSONEncoding.tables
    + conformances

  private static let conformances: [LibraryTable] = [
    coded("Date", as: "Double", "timeIntervalSinceReferenceDate", making: "Date(timeIntervalSinceReferenceDate: form)"),
    coded("Data", as: "[UInt8]", "_bytes", making: "Data(form)"),
    coded("CGFloat", as: "Double", "Double(self)", making: "CGFloat(form)"),
    pair("CGPoint", of: ("CGFloat", "CGFloat"), labels: ("x", "y")),
    pair("CGVector", of: ("CGFloat", "CGFloat"), labels: ("dx", "dy")),
    pair("CGSize", of: ("CGFloat", "CGFloat"), labels: ("width", "height")),
    pair("CGRect", of: ("CGPoint", "CGSize"), labels: ("origin", "size")),
    codedOnlyAsJSON("URL"),
    codedOnlyAsJSON("Decimal"),
    LibraryTable(
      "extension UUID: Codable", module: "Foundation",
      [
        .source(
          """
          init(from decoder: any Decoder) throws {
            guard let value = UUID(uuidString: try String(from: decoder)) else {
              throw DecodingError._corrupted(decoder.codingPath, "Attempted to decode UUID from invalid UUID string.")
            }
            self = value
          }
          func encode(to encoder: any Encoder) throws { try uuidString.encode(to: encoder) }
          """)
      ]),
  ]

  /// A type that is coded as a value of another.
  ///
  /// - Parameter making: The code that makes the type from that value, which is named `form`.
  private static func coded(_ name: String, as type: String, _ form: String, making: String) -> LibraryTable {
    LibraryTable(
      "extension \(name): Codable", module: "Foundation",
      [
        .source(
          """
          init(from decoder: any Decoder) throws {
            let form = try \(type)(from: decoder)
            self = \(making)
          }
          func encode(to encoder: any Encoder) throws { try \(form).encode(to: encoder) }
          """)
      ])
  }

  /// A type that is coded as an array of its two properties.
  private static func pair(_ name: String, of types: (String, String), labels: (String, String)) -> LibraryTable {
    LibraryTable(
      "extension \(name): Codable", module: "CoreGraphics",
      [
        .source(
          """
          init(from decoder: any Decoder) throws {
            var container = try decoder.unkeyedContainer()
            let first = try container.decode(\(types.0).self)
            self = \(name)(\(labels.0): first, \(labels.1): try container.decode(\(types.1).self))
          }
          func encode(to encoder: any Encoder) throws {
            var container = encoder.unkeyedContainer()
            try container.encode(\(labels.0))
            try container.encode(\(labels.1))
          }
          """)
      ])
  }

  /// The JSON coders give these a form of their own, so the type's methods run only when they are called by name.
  private static func codedOnlyAsJSON(_ name: String) -> LibraryTable {
    let reason = "how `\(name)` codes itself is not known"
    return LibraryTable(
      "extension \(name): Codable", module: "Foundation",
      [
        .native("init(from decoder: any Decoder) throws") { _ in throw Abandon(reason) },
        .native("func encode(to encoder: any Encoder) throws") { _ in throw Abandon(reason) },
      ])
  }
}
