import Interpreter

/// What stand-ins need and Swift cannot say: making and opening a case by its name, and finding the objects that one holds.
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
        .native("func _objects(heldBy owner: AnyObject) -> [AnyObject]") { call in
          let owner = try call.type(of: 0).opened(call[0])
          let held = try owner.type.children(of: owner.value).flatMap { child -> [Value] in
            if case .array(let elements) = child.value { elements } else { [child.value] }
          }
          return .array(held.filter { if case .object = $0 { true } else { false } })
        },
        .native("func _completeInverse(in related: AnyObject, of owner: AnyObject)", [], completeInverse),
        .source("func _unimplemented<Value>() -> Value { _unknown(\"a dependency is not implemented\") }"),
      ])
  ]

  /// Makes a model refer back to one of another type that refers to it, if just one of its properties can.
  @Sendable private static func completeInverse(_ call: NativeCall) throws -> Value {
    let related = try call.type(of: 0).opened(call[0])
    let owner = try call.type(of: 1).opened(call[1])
    let inverses = try related.type.children(of: related.value).filter { child in
      let held = child.type.wrapped ?? child.type
      return (held.builtin == .array ? held.parts.first : held) === owner.type
    }
    guard related.type !== owner.type, inverses.count == 1, let name = inverses[0].label,
      case .object(let object) = owner.value
    else { return .void }
    var receiver = related.value
    switch inverses[0].value {
    case .array(let elements):
      let isListed = elements.contains { if case .object(let listed) = $0 { listed === object } else { false } }
      if !isListed { try related.type.set(name, of: &receiver, to: .array(elements + [owner.value])) }
    case .none:
      let isList = inverses[0].type.wrapped?.builtin == .array
      try related.type.set(name, of: &receiver, to: isList ? .array([owner.value]) : owner.value)
    default: break
    }
    return .void
  }
}
