import Interpreter
import SwiftProgram

/// `Mirror`, for users' types and the fundamental ones. Other types of the library have other parts than Swift's.
enum Mirrors {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Mirror",
      [
        .source(
          """
          typealias Child = (label: String?, value: Any)
          typealias Children = AnyCollection<Child>
          enum DisplayStyle { case `struct`, `class`, `enum`, tuple, optional, collection, dictionary, set }
          let _subject: Any
          let subjectType: Any.Type
          var children: AnyCollection<Child> { AnyCollection(_children) }
          """),
        .native("init(reflecting subject: Any)") { .fields($0[0], .type(try $0.type(of: 0).opened($0[0]).type)) },
        .native("var superclassMirror: Mirror?") { call in
          let (_, type) = try subject(call)
          return try type.lineage.count > 1 ? .fields(call.receiver.field(0), .type(type.lineage[1])) : .null
        },
        .native("var displayStyle: DisplayStyle?") { call in
          .optional(try style(of: subject(call).type).map { .enumCase($0.rawValue, payload: nil) })
        },
        .native("var _children: [Child]") { call in
          let (value, type) = try subject(call)
          return .array(try children(of: value, type))
        },
      ])
  ]

  /// These are in the order of the library's cases.
  private enum Style: Int {
    case `struct`, `class`, `enum`, tuple, optional, collection, dictionary, set
  }

  /// The type is a superclass of the value's own in the mirror of a superclass.
  private static func subject(_ call: NativeCall) throws -> (value: Value, type: RuntimeType) {
    let type = try call.receiver.field(1).asType
    if let cause = type.outsideSupertype { throw Abandon(cause) }
    return (try call.interpreter.type(.any).opened(call.receiver.field(0)).value, type)
  }

  private static func style(of type: RuntimeType) throws -> Style? {
    if case .tuple = type.type { return .tuple }
    switch type.builtin {
    case .optional: return .optional
    case .array: return .collection
    case .dictionary: return .dictionary
    case .set: return .set
    case .bool, .string, .character, .double, .float: return nil
    default: if type.integer != nil { return nil }
    }
    // An actor has storage that is not declared, and so has a class that a macro expands.
    guard let nominal = type.nominal, !nominal.file.isLibrary, !type.conforms(to: "Actor"),
      !nominal.hasAttribute("Observable"), !nominal.hasAttribute("Model")
    else {
      throw Abandon("the mirror of `\(type.type)` is not known")
    }
    return nominal.kind == .struct ? .struct : nominal.kind == .enum ? .enum : .class
  }

  private static func children(of value: Value, _ type: RuntimeType) throws -> [Value] {
    switch try style(of: type) {
    case nil: return []
    case .optional: return try value.asOptional.map { [child("some", $0, type.parts[0])] } ?? []
    case .collection, .dictionary, .set:
      return try type.elements(of: value).map { child(nil, $0, type.associated("Element")) }
    case .tuple: return try type.children(of: value).enumerated().map { child($1.label ?? ".\($0)", $1.value, $1.type) }
    case .enum: return try payload(of: value, type).map { [$0] } ?? []
    case .struct, .class:
      let inherited = type.lineage.dropFirst().first?.fields.count ?? 0
      return try type.children(of: value).dropFirst(inherited).map { child($0.label, $0.value, $0.type) }
    }
  }

  /// A case with a payload has one child, which is named after the case.
  private static func payload(of value: Value, _ type: RuntimeType) throws -> Value? {
    let parts = try type.children(of: value)
    guard case .enumCase(let index, let record?) = value, let first = parts.first else { return nil }
    let name = type.cases[index].name
    if parts.count == 1, first.label == nil { return child(name, first.value, first.type) }
    let tuple = type.interpreter.type(.tuple(parts.map(\.type.type), labels: parts.map(\.label)))
    return child(name, .record(record), tuple)
  }

  private static func child(_ label: String?, _ value: Value, _ type: RuntimeType) -> Value {
    .fields(.optional(label.map(Value.string)), type.box(value))
  }
}
