import Interpreter
import SwiftProgram

/// The standard library's functions that belong to no type. Printing does nothing, since a run has no output.
enum GlobalFunctions {
  private static let place = "file: StaticString = #file, line: UInt = #line"

  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Swift",
      [
        .native("func _trap(_ reason: String) -> Never", .storesArguments) { call in
          let reason = (try? call[0].asString) ?? "it stops with a message that is not known"
          // A sketch never quotes a value, which might be a secret. The code's own message follows a colon.
          throw Halt.trap(call.interpreter.guesses == nil ? reason : String(reason.prefix { $0 != ":" }))
        },
        .native("func === (lhs: AnyObject?, rhs: AnyObject?) -> Bool") { .bool(try isSameObject($0)) },
        .native("func !== (lhs: AnyObject?, rhs: AnyObject?) -> Bool") { .bool(try !isSameObject($0)) },
        .native("func == (lhs: Any.Type?, rhs: Any.Type?) -> Bool") { .bool(try isSameType($0)) },
        .native("func != (lhs: Any.Type?, rhs: Any.Type?) -> Bool") { .bool(try !isSameType($0)) },
        .native("func ~= <T: Equatable>(pattern: T, value: T) -> Bool", .constantTime) {
          .bool(try $0.type(of: 0).areEqual($0[0], $0[1]))
        },
        .native("func min<T: Comparable>(_ x: T, _ y: T) -> T") {
          try $0.resultType.isLess($0[1], $0[0]) ? $0[1] : $0[0]
        },
        .source(
          """
          func max<T: Comparable>(_ x: T, _ y: T) -> T { y >= x ? y : x }
          func min<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T { rest.reduce(min(min(x, y), z)) { min($0, $1) } }
          func max<T: Comparable>(_ x: T, _ y: T, _ z: T, _ rest: T...) -> T { rest.reduce(max(max(x, y), z)) { max($0, $1) } }
          func swap<T>(_ a: inout T, _ b: inout T) { (a, b) = (b, a) }
          func withExtendedLifetime<T, Result>(_ x: T, _ body: () throws -> Result) rethrows -> Result { try body() }
          func withoutActuallyEscaping<Function, Result>(_ closure: Function, do body: (Function) throws -> Result) rethrows -> Result {
            try body(closure)
          }

          func print(_ items: Any..., separator: String = " ", terminator: String = "\\n") {}
          func debugPrint(_ items: Any..., separator: String = " ", terminator: String = "\\n") {}
          @discardableResult func dump<T>(_ value: T, name: String? = nil) -> T { value }

          func _fail(_ kind: String, _ message: String) -> Never { _trap(message.isEmpty ? kind : kind + ": " + message) }
          func fatalError(_ message: @autoclosure () -> String = "", \(place)) -> Never { _fail("a fatal error", message()) }
          func preconditionFailure(_ message: @autoclosure () -> String = "", \(place)) -> Never {
            _fail("a precondition fails", message())
          }
          func assertionFailure(_ message: @autoclosure () -> String = "", \(place)) { _fail("an assertion fails", message()) }
          func precondition(_ condition: @autoclosure () -> Bool, _ message: @autoclosure () -> String = "", \(place)) {
            if !condition() { preconditionFailure(message()) }
          }
          func assert(_ condition: @autoclosure () -> Bool, _ message: @autoclosure () -> String = "", \(place)) {
            if !condition() { assertionFailure(message()) }
          }
          """),
      ])
  ]

  private static func isSameObject(_ call: NativeCall) throws -> Bool {
    try call[0].asOptional?.asObject === call[1].asOptional?.asObject
  }

  private static func isSameType(_ call: NativeCall) throws -> Bool {
    try call[0].asOptional?.asType === call[1].asOptional?.asType
  }
}
