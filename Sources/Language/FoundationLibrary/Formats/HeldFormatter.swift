import Foundation
import Interpreter

/// The toolchain's formatter behind one of the library's, which keeps it in its variable `_held`.
///
/// It is a variable so that it reads as unknown once code that was not run may have changed the formatter.
final class HeldFormatter<Host: Formatter> {
  /// A formatter makes a new one of ICU's when it is first used after a change, which takes about 0.1 ms.
  private static var preparationSteps: Int { 5000 }

  private let host: Host
  private let prepare: (Host) throws -> Void
  private var isPrepared = false

  private init(_ host: Host, prepare: @escaping (Host) throws -> Void) {
    self.host = host
    self.prepare = prepare
  }

  /// Gives the receiver's formatter, for reading a result or a setting.
  static func using(_ call: NativeCall, steps: Int) throws -> Host {
    let held = try held(by: call)
    try call.budget.charge(steps + (held.isPrepared ? 0 : preparationSteps))
    if !held.isPrepared { try held.prepare(held.host) }
    held.isPrepared = true
    return held.host
  }

  /// Gives the receiver's formatter, for changing a setting.
  static func changing(_ call: NativeCall) throws -> Host {
    let held = try held(by: call)
    try call.budget.charge(20)
    held.isPrepared = false
    return held.host
  }

  /// Gives the variable `_held`, and what fills it for each new object.
  ///
  /// - Parameter prepare: Completes or refuses the settings, at the first use after a change.
  static func storage(
    _ make: @escaping @Sendable (Interpreter) -> Host, prepare: @escaping @Sendable (Host) throws -> Void = { _ in }
  ) -> [LibraryTable.Entry] {
    [
      .source("var _held: _HeldFormatter = _makeHeld()\noverride init() { super.init() }"),
      .native("static func _makeHeld() -> _HeldFormatter") { call in
        try call.budget.charge(200)
        return .wrapping(HeldFormatter(make(call.interpreter), prepare: prepare))
      },
    ]
  }

  static func method(
    _ signature: String, steps: Int, _ work: @escaping @Sendable (Host, NativeCall) throws -> any HostResult
  ) -> LibraryTable.Entry {
    .native("func " + signature) { try work(using($0, steps: steps), $0).asValue }
  }

  /// Gives a property. Foundation's may be an implicitly unwrapped optional, but nil is not taken for it.
  static func setting<Setting: HostValue>(
    _ declaration: String, get: @escaping @Sendable (Host) -> Setting?,
    set: @escaping @Sendable (Host, Setting) throws -> Void
  ) -> LibraryTable.Entry {
    .native(
      "var " + declaration,
      get: { try get(using($0, steps: 20)).asValue },
      set: { call in
        guard let setting = try call.argument(0, as: Setting?.self) else {
          throw Abandon("a formatter's setting is given nil")
        }
        try set(changing(call), setting)
      })
  }

  private static func held(by call: NativeCall) throws -> HeldFormatter {
    try call.selfType.get("_held", of: call.receiver).asNative()
  }
}
