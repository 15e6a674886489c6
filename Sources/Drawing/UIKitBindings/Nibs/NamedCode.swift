import Interpreter
import SwiftProgram

/// The ways to reach classes, initialisers and properties by the names that a storyboard or a xib holds.
enum NamedCode {
  static let tables = [LibraryTable(globalsOf: "UIKit", natives)]

  private static let natives: [LibraryTable.Entry] = [
    .native("func _class(named name: String, inModule module: String?) -> AnyClass?") { call in
      let name = try call[0].asString
      let module = try call[1].asOptional?.asString
      guard let found = call.interpreter.program.classType(named: name, preferring: module) else {
        throw Abandon("the class `\(name)` is not in the repository's Swift")
      }
      guard found.arguments.isEmpty else { throw Abandon("no story gives the generic types of `\(name)`") }
      return .type(call.interpreter.type(found))
    },
    .native("func _connect(_ name: String, of owner: NSObject, to target: NSObject, appends: Bool) -> Bool") { call in
      let name = try call[0].asString
      guard var owner = call.argument(1).content, owner.has(name) else { return .bool(false) }
      let earlier = try call[3].asBool ? owner.get(name).content?.value.asArray ?? [] : nil
      try owner.type.set(name, of: &owner.value, to: earlier.map { .array($0 + [call[2]]) } ?? call[2])
      return .bool(true)
    },
    .native("func _assign(_ keyPath: String, of owner: NSObject, to value: Any) -> Bool", [], assign),
    .native("func _makeWithoutInputs(_ type: AnyClass, decodes: Bool) -> NSObject", [], makeWithoutInputs),
  ]

  /// Sets a property as key-value coding does. A number takes the property's own type.
  @Sendable private static func assign(_ call: NativeCall) throws -> Value {
    let names = try call[0].asString.split(separator: ".").map(String.init)
    guard let name = names.last, let given = call.argument(2).content,
      var owner = try names.dropLast().reduce(call.argument(1).content, { try $0?.get($1).content }),
      let declared = owner.resultType(of: name)
    else { return .bool(false) }
    let type = declared.wrapped ?? declared
    var value = given.value
    if case .double(let number) = value, type.isNumber {
      if type.integer != nil { value = .int(Int(min(max(number, -1e9), 1e9))) }
    } else if type !== given.type {
      return .bool(false)
    }
    try owner.type.set(name, of: &owner.value, to: value)
    return .bool(true)
  }

  /// Tries a class's initialisers, from the one that needs least, until one gives an object. What they need is not
  /// known, apart from the coder, the xib's name and the frame of the scene.
  @Sendable private static func makeWithoutInputs(_ call: NativeCall) throws -> Value {
    let interpreter = call.interpreter
    guard case .type(let type) = call[0], let nominal = type.nominal else { throw call[0].unexpected }
    let container = interpreter.program.container(at: nominal.index, of: nominal.file)
    var firstFailure: Unknown?
    for arguments in argumentLists(for: type, decodes: try call[1].asBool, in: interpreter.program) {
      let code = "`\(nominal.name)`(\(arguments.joined(separator: ", ")))"
      switch interpreter.evaluate(code, in: nominal.file, inside: container) {
      case .halted(let halt): throw halt
      case .value(let value, _):
        if case .object = value { return value }
        firstFailure = firstFailure ?? value.unknown
      }
    }
    throw Abandon(firstFailure ?? Unknown("its initialiser gives nil", at: nominal.location))
  }

  private static func argumentLists(for type: RuntimeType, decodes: Bool, in program: Program) -> [[String]] {
    let classes = type.lineage.compactMap(\.nominal).filter { !$0.file.isLibrary }
    let written = classes.flatMap { owner in
      program.members(of: owner, named: "init")
        .map { program.signature(of: $0).parameters.filter { !$0.hasDefault }.map(argument) }
        .sorted { $0.count < $1.count }
    }
    let decoding = written.filter { $0.contains(coderArgument) } + [[coderArgument]]
    let others = written.filter { !$0.contains(coderArgument) } + [[]]
    return decodes ? decoding : others + decoding
  }

  private static let coderArgument = "coder: _Scene.coder"

  private static func argument(for parameter: Signature.Parameter) -> String {
    let usual = ["coder": "_Scene.coder", "nibName": "_Scene.nibName", "frame": "_Scene.coder._frame"]
    let isOptional = parameter.type.nominal?.name == "Optional"
    let unknown = isOptional ? "nil" : "_unknown(\"no story gives the input `\(parameter.name)`\")"
    return parameter.label.map { "\($0): \(usual[$0] ?? unknown)" } ?? unknown
  }
}

extension RuntimeType {
  fileprivate var isNumber: Bool { integer != nil || conforms(to: "BinaryFloatingPoint") }
}
