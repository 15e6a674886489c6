import Interpreter
import SwiftProgram
import ViewLayout

/// One recorded call, in the environment in which it is drawn.
///
/// Arguments go by the names of their parameters. One that is left out or nil reads as nil. So does one that is not
/// known, which is then noted.
struct Use {
  typealias Change = @Sendable (inout Environment, Use) throws -> Void

  let call: RecordedCall
  var environment: Environment
  let builder: TreeBuilder

  /// The name of the modifier or of the static member.
  var name: String { call.member.name }

  /// The argument inside any optionals and existentials. It may be unknown.
  subscript(name: String) -> TypedValue? { call[name]?.content }

  /// Reads an argument, or notes that it is not known.
  func read<Result>(_ name: String, _ convert: (TypedValue) throws -> Result) throws -> Result? {
    try self[name].flatMap { argument in try builder.attempt(in: environment) { try convert(argument) } }
  }

  func number(_ name: String) throws -> Double? { try read(name) { try $0.number } }

  func integer(_ name: String) throws -> Int? { try read(name) { try $0.value.asInt } }

  func flag(_ name: String) throws -> Bool? { try read(name) { try $0.value.asBool } }

  func string(_ name: String) throws -> String? { try read(name) { try $0.value.asString } }

  func caseName(_ name: String) throws -> String? { try read(name) { try $0.caseName } }

  /// The value that a `Binding` holds now, inside any optionals. It may be unknown.
  func bound(_ name: String) throws -> TypedValue? { try read(name) { try $0.get("wrappedValue") }?.content }

  /// The same call in another environment.
  func changing(_ change: (inout Environment) throws -> Void) rethrows -> Use {
    var changed = self
    try change(&changed.environment)
    return changed
  }

  /// The views that the modifier is applied to.
  func base(_ change: (inout Environment) throws -> Void = { _ in }) throws -> [View] {
    try builder.views(of: call.receiver, in: changing(change).environment.inside(Environment.basePosition))
  }

  /// The views of an argument, which may be a closure that takes no parameter.
  func views(_ name: String, _ change: (inout Environment) throws -> Void = { _ in }) throws -> [View] {
    guard let argument = self[name] else { return [] }
    let inner = try changing(change).environment.inside(name)
    guard argument.type.type.isFunction else { return try builder.views(of: argument, in: inner) }
    return try builder.views(builtBy: argument, in: inner)
  }

  /// The views that a closure gives for some arguments.
  func views(_ name: String, given first: Value, _ change: (inout Environment) throws -> Void = { _ in }) throws
    -> [View]
  {
    guard let closure = self[name] else { return [] }
    return try builder.views(builtBy: closure, given: first, in: changing(change).environment.inside(name))
  }

  /// The latest use of a modifier that `Binding.setting` declares.
  func setting(_ modifier: String) -> Use? {
    environment.settings[modifier].map { Use(call: $0, environment: environment, builder: builder) }
  }

  func note(_ kind: Drawing.Note.Kind, _ message: String) { builder.note(kind, message, at: environment.location) }
}

extension TypedValue {
  /// Any integer or floating-point number.
  var number: Double { get throws { if case .int(let whole) = value { Double(whole) } else { try value.asDouble } } }

  /// This is nil for a value that is not known or not `Hashable`.
  var stableHash: Int? { type.conforms(to: "Hashable") ? try? type.hash(value) : nil }

  /// The name of one of the system's styles, such as `bordered`. It is nil for a style of the repository.
  var styleName: String? { try? get("_styleName").value.asString }
}

extension [View] {
  /// Several views that stand where one is expected are stacked, as they are in a `body`.
  var stacked: View { count == 1 ? self[0] : isEmpty ? .empty : .vStack(self) }

  /// Several views in a background or an overlay lie on each other.
  func layered(_ alignment: Alignment = .centre) -> View { count == 1 ? self[0] : .zStack(alignment: alignment, self) }
}
