import Interpreter
import StyleLibrary
import SwiftProgram
import SwiftUIBindings

/// What keeps UIKit's own code running when the app's gives it something unknown, or crashes.
enum Safeguards {
  static let tables = [
    LibraryTable(
      globalsOf: "UIKit",
      [
        .native("func _known<Value>(_ value: Value, or usual: Value) -> Value", [.storesArguments, .constantTime]) {
          known($0[0], or: $0[1], in: $0.interpreter)
        },
        .native("func _attempt(_ work: () -> Void)", .constantTime) { call in
          do {
            _ = try call[0].asFunction()
          } catch {
            call.interpreter.guesses?.noteReading(despite: try Easel(call).cause(of: error))
          }
          return .void
        },
        .native("func _noteFault(_ message: String, in file: String, line: Int)") { call in
          let place = SourceLocation(file: try call[1].asString, line: try call[2].asInt)
          let easel = try Easel(call)
          easel.keep(easel.fault(try call[0].asString, at: place.line > 0 ? place : nil))
          return .void
        },
        .native("func _exchangeAppearance(isDark: Bool) -> Bool", .constantTime) { call in
          let appearance = call.interpreter[state: DrawnAppearance.self]
          let wasDark = appearance?.isDark ?? false
          appearance?.isDark = try call[0].asBool
          return .bool(wasDark)
        },
        .native("var _hasRoundLook: Bool") { .bool(try Easel($0).conditions.system == .iOS26) },
        .native("func _roundedUp(_ length: CGFloat) -> CGFloat", .constantTime) {
          .double(try Easel($0).makeLayoutContext().roundedUp($0[0].asDouble))
        },
      ])
  ]

  /// A struct keeps those of its properties that are known.
  private static func known(_ value: Value, or usual: Value, in interpreter: Interpreter) -> Value {
    if let cause = value.unknown {
      interpreter.guesses?.noteReading(despite: cause)
      return usual
    }
    guard case .record(let own) = value, case .record(let other) = usual, own.count == other.count else { return value }
    return .record(.make(zip(own.values, other.values).map { known($0, or: $1, in: interpreter) }))
  }
}

extension Easel {
  /// The note for a fault of the app's layout. After a guessed branch it may be the guess's fault, and says so.
  func fault(_ message: String, at location: SourceLocation?) -> Drawing.Note {
    guard interpreter.guesses?.hasGuessedABranch == true else {
      return Drawing.Note(kind: .conflict, message: message, location: location)
    }
    return Drawing.Note(kind: .guess, message: "after a guess, " + message, location: location)
  }
}
