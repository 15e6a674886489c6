import Interpreter
import SwiftProgram

/// `Hashable` and its helpers. Hashes are the same in every run, where Swift's differ from one process to the next.
enum Hashing {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol Hashable: Equatable", [.source("func hash(into hasher: inout Hasher)")]),
    LibraryTable("extension Hashable", [.native("var hashValue: Int") { .int(try $0.selfType.hash($0.receiver)) }]),
    LibraryTable(
      "struct Hasher",
      [
        .source("var _state = 0\ninit() {}\nfunc finalize() -> Int { _state }"),
        .native("mutating func combine<H: Hashable>(_ value: H)") { call in
          call.receiver = .fields(
            .int(RuntimeType.mix(try call.receiver.field(0).asInt, try call.type(of: 0).hash(call[0]))))
          return .void
        },
      ]),
    LibraryTable(
      "struct AnyHashable: Hashable, CustomStringConvertible, CustomDebugStringConvertible",
      [
        .source(
          """
          let base: Any
          init<H: Hashable>(_ base: H) { self.base = ((base as Any) as? AnyHashable)?.base ?? base }
          var description: String { "\\(base)" }
          var debugDescription: String { "AnyHashable(" + String(reflecting: base) + ")" }
          func hash(into hasher: inout Hasher) { hasher.combine(_hash) }
          """),
        .native("var _hash: Int") { call in
          let (value, type) = try base(of: call.receiver, call)
          return .int(try type.hash(value))
        },
        .native("static func == (lhs: AnyHashable, rhs: AnyHashable) -> Bool") { call in
          let left = try base(of: call[0], call)
          let right = try base(of: call[1], call)
          if left.type === right.type { return .bool(try left.type.areEqual(left.value, right.value)) }
          // On iOS `1` equals `1.0` here, and an object may equal one of a subclass.
          let mayBeRelated = [left.type, right.type].allSatisfy {
            $0.conforms(to: "Numeric") || $0.nominal?.kind == .class
          }
          guard !mayBeRelated else { throw Abandon("values of different types are compared as `AnyHashable`") }
          return .bool(false)
        },
      ]),
  ]

  private static func base(of erased: Value, _ call: NativeCall) throws -> (value: Value, type: RuntimeType) {
    try call.interpreter.type(.any).opened(try erased.field(0))
  }
}
