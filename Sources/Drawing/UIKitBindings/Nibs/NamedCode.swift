import Containers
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
    .native("func _connect(_ name: String, of owner: NSObject, to target: NSObject, as link: _Element)", [], connect),
    .native("func _assign(_ keyPath: String, of owner: NSObject, to value: Any) -> Bool", [], assign),
    .native("func _makeWithoutInputs(_ type: AnyClass, decodes: Bool) -> NSObject", [], makeWithoutInputs),
  ]

  /// An object of the system's class lacks the outlets of the class that it stands for, which is no fault.
  @Sendable private static func connect(_ call: NativeCall) throws -> Value {
    let name = try call[0].asString
    let link = try call[3].asNative(NibElement.self)
    guard var owner = call.argument(1).content, let nominal = owner.type.nominal else { return .void }
    let place = SourceLocation(file: link.path, line: link.xml.line)
    guard let declared = owner.resultType(of: name) else {
      let mayInherit = owner.type.outsideSupertype != nil
      if nominal.file.isLibrary || mayInherit { return .void }
      throw Abandon(Unknown("it would crash: `\(nominal.name)` has no outlet `\(name)`", at: place))
    }
    if link.xml.isNamed("outletCollection") {
      let earlier = try owner.get(name).content?.value.asArray ?? []
      try owner.type.set(name, of: &owner.value, to: .array(earlier + [call[2]]))
      return .void
    }
    let wanted = declared.wrapped ?? declared
    if wanted.nominal?.kind == .class, try call.type(of: 2).cast(call[2], to: wanted) == nil {
      let reason = "the outlet `\(name)` leads to no `\(wanted.nominal?.name ?? "")`"
      try owner.type.set(name, of: &owner.value, to: .unknown(Unknown(reason, at: place)))
      return .void
    }
    try owner.type.set(name, of: &owner.value, to: call[2])
    return .void
  }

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
    throw Abandon(firstFailure ?? Unknown("it has no initialiser that gives an object", at: nominal.location))
  }

  private static func argumentLists(for type: RuntimeType, decodes: Bool, in program: Program) -> [[String]] {
    let classes = type.lineage.compactMap(\.nominal).filter { !$0.file.isLibrary }
    let initialisers = classes.flatMap { owner in
      program.members(of: owner, named: "init")
        .map { (member: $0, arguments: program.signature(of: $0).parameters.filter { !$0.hasDefault }.map(argument)) }
        .sorted { $0.arguments.count < $1.arguments.count }
    }
    let written = initialisers.map(\.arguments)
    let decoding = written.filter { $0.contains(coderArgument) } + [[coderArgument]]
    let others = written.filter { !$0.contains(coderArgument) } + [[]]
    // A crash is passed over, so such an initialiser would give an object that has not been set up.
    let forbidden = initialisers.distinct(by: \.arguments).filter(\.member.onlyCrashes).map(\.arguments)
    return (decodes ? decoding : others + decoding).filter { !forbidden.contains($0) }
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

extension Member {
  fileprivate var onlyCrashes: Bool {
    guard let body = declaration.body else { return false }
    return ["fatalError", "preconditionFailure"].contains { file.tokens.has($0, at: body + 1) }
  }
}
