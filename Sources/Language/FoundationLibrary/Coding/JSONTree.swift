import Interpreter

/// The cases of the library's `_JSON`, in the order in which it declares them.
enum JSONKind: Int {
  case null, bool, number, string, array, object

  static let table = LibraryTable(
    "enum _JSON", module: "Foundation",
    [
      .source(
        """
        case null
        case bool(Bool)
        case number(String)
        case string(String)
        case array([_JSON])
        case object([String: _JSON])
        var kindInErrors: String {
          switch self {
          case .null: "null"
          case .bool: "bool"
          case .number: "number"
          case .string: "a string"
          case .array: "an array"
          case .object: "a dictionary"
          }
        }
        """)
    ])

  /// Foundation reads and writes no containers that nest more deeply.
  static let deepest = 512

  func holding(_ content: Value) -> Value { .enumCase(rawValue, payload: self == .null ? nil : Record.make([content])) }
}

extension Value {
  /// The case of a `_JSON`, and what it holds.
  var asJSON: (kind: JSONKind, content: Value) {
    get throws {
      guard case .enumCase(let number, let payload) = self, let kind = JSONKind(rawValue: number) else {
        throw unexpected
      }
      return (kind, payload?.values.first ?? .void)
    }
  }
}
