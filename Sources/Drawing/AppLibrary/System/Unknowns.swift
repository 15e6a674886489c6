import Interpreter

/// How the code of a table asks whether a value is known, and gives one that is not. A value that is passed
/// over marks the sketch.
enum Unknowns {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Swift",
      [
        .native("func _isKnown(_ value: Any) -> Bool", [.storesArguments, .constantTime]) { call in
          .bool(TypedValue(call[0], call.type(of: 0)).content?.value.unknown == nil)
        },
        .native("func _isKnownOrPassedOver(_ value: Any) -> Bool", [.storesArguments, .constantTime]) { call in
          guard let cause = TypedValue(call[0], call.type(of: 0)).content?.value.unknown else { return .bool(true) }
          call.interpreter.guesses?.noteReading(despite: cause)
          return .bool(false)
        },
        .source("func _passOver(_ reason: String) { _ = _isKnownOrPassedOver(_unknown(reason) as Int) }"),
        .native("func _unknown<Value>(_ reason: String) -> Value") { throw Abandon(try $0[0].asString) },
      ])
  ]
}
