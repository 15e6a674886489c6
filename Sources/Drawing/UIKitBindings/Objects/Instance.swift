import DisplayList
import Interpreter
import SwiftUIBindings
import ViewLayout

/// An interpreted object, such as a view or a layer, as native code reads it. What is not known is noted, and reads as
/// nil.
struct Instance {
  let object: TypedValue
  let identity: Int
  var easel: Easel

  /// Fails for nil, and for a value that is not known.
  init?(_ written: TypedValue, on easel: Easel) throws {
    guard let object = written.content, let identity = try easel.attempt({ try object.value.asObject.identity }) else {
      return nil
    }
    self.object = object
    self.identity = identity
    self.easel = easel
  }

  /// The receiver of a native.
  init(_ call: NativeCall) throws {
    object = TypedValue(call.receiver, try call.selfType.opened(call.receiver).type)
    identity = try call.receiver.asObject.identity
    easel = try Easel(call)
  }

  var className: String { object.type.nominal?.name ?? "NSObject" }

  func isKind(of name: String) -> Bool { object.type.lineage.contains { $0.nominal?.name == name } }

  func read<Result>(_ name: String, _ convert: (TypedValue) throws -> Result) throws -> Result? {
    try easel.attempt { try object.get(name).content.map(convert) } ?? nil
  }

  func flag(_ name: String) throws -> Bool { try read(name) { try $0.value.asBool } ?? false }

  func number(_ name: String) throws -> Double? {
    try read(name) { try $0.value.asDouble }.flatMap { $0.isFinite ? $0 : nil }
  }

  func caseName(_ name: String) throws -> String? { try read(name) { try $0.caseName } }

  func rect(_ name: String) throws -> Rect { try read(name) { try $0.value.asRect.bounded } ?? .zero }

  func colour(_ name: String) throws -> SolidColour? { try easel.colour(object.get(name)) }

  func instance(_ name: String) throws -> Instance? { try Instance(object.get(name), on: easel) }

  func instances(_ name: String) throws -> [Instance] {
    try (read(name) { try $0.elements() } ?? []).compactMap { try Instance($0, on: easel) }
  }

  func set(_ name: String, to value: Value) throws {
    var receiver = object.value
    try object.type.set(name, of: &receiver, to: value)
  }
}

extension NativeCall {
  func argument(_ position: Int) -> TypedValue { TypedValue(self[position], type(of: position)) }
}
