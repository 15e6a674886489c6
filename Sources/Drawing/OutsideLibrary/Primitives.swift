import Interpreter

/// What stand-ins need and Swift cannot say: making and opening a case by its name, and looking inside an `Any`.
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
        .native("func _isObject(_ value: Any) -> Bool", .constantTime) { call in
          if case .object = TypedValue(call[0], call.type(of: 0)).content?.value { .bool(true) } else { .bool(false) }
        },
        .native("func _content(of value: Any) -> Any?", .constantTime) { call in
          guard let content = TypedValue(call[0], call.type(of: 0)).content else { return .null }
          if case .object = content.value { return content.value }
          return .boxed(content.type, Record.make([content.value]))
        },
        .source("struct _UnimplementedError: Error { init() {} }"),
        .source("func _unimplemented<Value>() -> Value { _unknown(\"a dependency is not implemented\") }"),
      ])
  ]
}
