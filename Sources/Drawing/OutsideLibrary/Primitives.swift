import Interpreter

/// What stand-ins need and Swift cannot say: making and opening a case by its name.
enum Primitives {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Swift",
      [
        .native("func _embed<Root, Value>(_ value: Value, asCase name: String) -> Root?", .storesArguments) { call in
          let name = try call[1].asString
          guard let position = call.generic("Root").cases.firstIndex(where: { $0.name == name }) else { return .null }
          return .optional(.enumCase(position, payload: Record.make([call[0]])))
        },
        .native("func _extract<Root, Value>(case name: String, from root: Root) -> Value?") { call in
          guard case .enumCase(_, let payload) = call[1],
            try TypedValue(call[1], call.generic("Root")).caseName == call[0].asString
          else { return .null }
          return .optional(payload?.values.first ?? .void)
        },
        .source("func _unimplemented<Value>() -> Value { _unknown(\"a dependency is not implemented\") }"),
      ])
  ]
}
