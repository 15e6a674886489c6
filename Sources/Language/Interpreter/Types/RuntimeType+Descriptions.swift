import PlainText
import SwiftProgram

// These give the text that interpolation, `String(describing:)` and `String(reflecting:)` do.
extension RuntimeType {
  /// - Parameter isDebug: Whether to give what `String(reflecting:)` does, as the elements of a collection get.
  package func describe(_ value: Value, isDebug: Bool = false) throws -> String {
    let text = try text(of: value, isDebug: isDebug)
    try budget.charge(bytes: text.utf8.count)
    return text
  }

  /// The type's name, as `"\(Card.self)"` gives it, or with its modules as `String(reflecting:)` does.
  package func name(isQualified: Bool) throws -> String {
    func list(_ types: some Collection<RuntimeType>) throws -> String {
      try types.map { try $0.name(isQualified: isQualified) }.joined(separator: ", ")
    }
    switch type {
    case .nominal(let nominal, _):
      let own = parts.suffix(nominal.ownParameters.count)
      let name = nominal.name + (own.isEmpty ? "" : "<\(try list(own))>")
      return isQualified ? try qualifier(of: nominal) + "." + name : name
    case .tuple(_, let labels):
      let elements = try zip(labels, parts).map {
        ($0.map { $0 + ": " } ?? "") + (try $1.name(isQualified: isQualified))
      }
      return "(\(elements.joined(separator: ", ")))"
    case .metatype(let instance) where !instance.isExistential: return try list(parts) + ".Type"
    case .existential(let bounds) where bounds.count <= 1 && bounds.allSatisfy(\.arguments.isEmpty):
      return bounds.isEmpty ? "Any" : try list(parts)
    default: throw Abandon(type.unknown ?? Unknown("the name of the type `\(type)` is not known"))
    }
  }

  private func qualifier(of nominal: Nominal) throws -> String {
    // The name of a private type has an address in it, and the module of a geometry type differs between systems.
    guard !nominal.hasPrivateName, let module = interpreter.program.module(of: nominal.file), module != "CoreGraphics"
    else {
      throw Abandon("the full name of `\(nominal.dottedName)` is not known")
    }
    guard let parent = nominal.parent else { return module }
    return try interpreter.type(.nominal(parent, Array(type.arguments.prefix(parent.parameters.count)))).name(
      isQualified: true)
  }

  private func text(of value: Value, isDebug: Bool) throws -> String {
    try budget.descend()
    if let wrapped {
      return try value.asOptional.map { "Optional(\(try wrapped.describe($0, isDebug: true)))" } ?? "nil"
    }
    switch value {
    case .int(let number) where integer != nil:
      return integer?.isSigned == true ? String(number) : String(UInt(bitPattern: number))
    case .double(let number) where builtin != nil:
      return builtin == .float ? Float(number).description : number.description
    case .bool(let flag) where builtin != nil: return flag.description
    case .string(let text) where builtin != nil: return isDebug ? text.debugDescription : text
    case .type(let instance): return try instance.name(isQualified: isDebug)
    case .function: return "(Function)"
    default: break
    }
    let (content, actual) = try opened(value)
    guard actual === self else { return try actual.describe(content, isDebug: isDebug) }
    let custom = [("CustomStringConvertible", "description"), ("CustomDebugStringConvertible", "debugDescription")]
    for (proto, property) in isDebug ? custom.reversed() : custom where conforms(to: proto) {
      if nominal?.file.isLibrary == false {
        try requireFixedConformance(to: interpreter.program.libraryProtocol(proto).map { [$0] } ?? [])
      }
      return try get(property, of: value).asString
    }
    // What is not known of a type may give it a description, and the library's types have other parts than Swift's.
    if let cause = outsideSupertype { throw Abandon(cause) }
    if let nominal, nominal.file.isLibrary, nominal.kind != .enum {
      throw Abandon("the description of `\(type)` is not known")
    }
    return try reflection(of: value, isDebug: isDebug)
  }

  private func reflection(of value: Value, isDebug: Bool) throws -> String {
    guard nominal?.kind != .class else { return try name(isQualified: true) }
    let children = try children(of: value)
    let listed = try children.map {
      ($0.label.map { $0 + ": " } ?? "") + (try $0.type.describe($0.value, isDebug: true))
    }
    let list = "(\(listed.joined(separator: ", ")))"
    guard case .enumCase(let index, _) = value else {
      return nominal == nil ? list : try name(isQualified: isDebug) + list
    }
    let caseName = (isDebug ? try name(isQualified: true) + "." : "") + cases[index].name
    // A payload of one tuple shows only the tuple's parentheses.
    if children.count == 1, children[0].label == nil, case .tuple = children[0].type.type {
      return caseName + listed[0]
    }
    return children.isEmpty ? caseName : caseName + list
  }
}
