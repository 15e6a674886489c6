extension Value {
  /// The values that it holds strongly, apart from the fields of an object.
  var parts: [Value] {
    switch self {
    case .array(let elements): elements
    case .table(let table): table.keys + table.values
    case .record(let record), .boxed(_, let record), .enumCase(_, let record?): record.values
    case .function(let function): function.captures?.values ?? []
    default: []
    }
  }

  /// Whether no code could tell two values apart. Objects and closures are the same only as themselves.
  ///
  /// - Parameter natives: This compares two different boxes of the library's values.
  package func isSame(as other: Value, natives: (AnyObject, AnyObject) -> Bool = { _, _ in false }) -> Bool {
    func haveSameParts() -> Bool { parts.elementsEqual(other.parts) { $0.isSame(as: $1, natives: natives) } }
    return switch (self, other) {
    case (.void, .void): true
    case (.bool(let first), .bool(let second)): first == second
    case (.int(let first), .int(let second)), (.none(let first), .none(let second)): first == second
    case (.double(let first), .double(let second)): first.bitPattern == second.bitPattern
    case (.string(let first), .string(let second)): first.utf8.elementsEqual(second.utf8)
    case (.unknown(let first), .unknown(let second)): first == second
    case (.type(let first), .type(let second)): first === second
    case (.object(let first), .object(let second)): first === second
    case (.function(let first), .function(let second)): first === second
    case (.native(let first), .native(let second)): first === second || natives(first, second)
    case (.record(let first), .record(let second)): first === second || haveSameParts()
    case (.array, .array), (.table, .table): haveSameParts()
    case (.enumCase(let first, _), .enumCase(let second, _)): first == second && haveSameParts()
    case (.boxed(let first, _), .boxed(let second, _)): first === second && haveSameParts()
    default: false
    }
  }
}
