import SwiftExpressions
import SwiftProgram

/// A local variable that is more than a value: wrapped, computed, observed, `lazy` or `async`. It is kept in a holder
/// of a wrapper's or the library's type, and its name stands for a property of that.
struct ManagedLocal {
  let holderName: String
  /// The code that makes the holder.
  let holder: Expression
  /// The types that this code names.
  let types: [String: SwiftType]
  let aliases: [(name: String, meaning: Expression)]

  /// Returns nil for a plain variable.
  init?(_ name: String, _ binding: Statement.Binding, tokens: Range<Int>, in scope: Scope) {
    guard binding.isManaged else { return nil }
    let program = scope.program
    let code = CodeWriter(at: tokens)
    let valueType = binding.type.map(scope.resolve) ?? .hole
    let wrappers = program.wrappers(among: binding.attributes, in: scope.types)
    var property = "value"
    var arguments: [Argument]
    let type: SwiftType
    if let wrapper = wrappers.first, binding.accessors.isEmpty {
      type = scope.context.wrapperType(scope.resolve(wrapper.name), wrapping: valueType)
      property = "wrappedValue"
      arguments = binding.value.map { [Argument(label: "wrappedValue", value: $0)] } ?? []
      arguments += wrapper.arguments(in: scope) ?? [Argument(label: nil, value: code.expression(.unreadable))]
    } else if !binding.accessors.isEmpty {
      type = program.libraryType("_LocalAccessors", valueType)
      arguments = binding.value.map { [Argument(label: "value", value: $0)] } ?? []
      let blocks = binding.accessors.sorted { $0.kind.rawValue < $1.kind.rawValue }
      arguments += blocks.map {
        Argument(label: $0.kind.rawValue, value: Self.closure(for: $0, of: name, code, in: scope))
      }
    } else if let value = binding.value, let modifier = binding.modifiers.first(where: ["lazy", "async"].contains) {
      type = program.libraryType(modifier == "lazy" ? "_LazyLocal" : "_AsyncLet", valueType)
      arguments = [Argument(label: nil, value: code.closure(returning: code.expression(.effect("try", value))))]
    } else {
      return nil
    }
    holderName = "_" + name
    holder = code.call(code.name("$Holder"), arguments)
    types = ["$Holder": wrappers.count > 1 ? .unknown(Unknown("`\(name)` has several wrappers")) : type]
    aliases = [
      (name, code.member(code.name(holderName), property)),
      ("$" + name, code.member(code.name(holderName), "projectedValue")),
    ]
  }

  /// An observer gets the variable itself as a second parameter, since it cannot capture what is not yet declared.
  private static func closure(for accessor: AccessorBlock, of name: String, _ code: CodeWriter, in scope: Scope)
    -> Expression
  {
    guard let body = accessor.body.flatMap({ try? scope.program.statements(inBracesAt: $0, of: scope.file) }) else {
      return code.expression(.unreadable)
    }
    var names = accessor.kind == .get ? [] : [accessor.parameterName]
    if accessor.kind == .willSet || accessor.kind == .didSet { names.append(name) }
    return code.expression(
      .closure(Function(parameters: names.map { Function.Parameter(label: nil, name: $0) }, body: body)))
  }
}

extension AccessorBlock {
  var parameterName: String { parameter ?? (kind == .didSet ? "oldValue" : "newValue") }
}

extension Attribute {
  /// Returns nil if they do not parse.
  func arguments(in scope: Scope) -> [Argument]? {
    guard let arguments else { return [] }
    return try? ExpressionParser.arguments(
      at: arguments, of: scope.file.tokens, operators: scope.program.operators(in: scope.file))
  }
}

extension Program {
  func statements(inBracesAt open: Int, of file: SourceFile) throws -> [Statement] {
    let inside = file.tokens.inside(groupAt: open)
    try budget.charge(inside.count)
    guard file.tokens[open].isClosed else { throw Mismatch(open..<open + 1, "is not closed") }
    do {
      return try ExpressionParser.statements(
        inside, of: file.tokens, operators: operators(in: file), isForPreview: isGuessing)
    } catch {
      throw Mismatch(error.position..<error.position + 1, "is where the code stops parsing")
    }
  }
}

extension GenericContext {
  /// Fills the holes of a wrapper's type from the type of its `wrappedValue`.
  func wrapperType(_ wrapper: SwiftType, wrapping value: SwiftType) -> SwiftType {
    guard wrapper.hasHoles, let nominal = wrapper.nominal,
      let property = program.members(of: nominal, named: "wrappedValue").first
    else { return wrapper }
    var inference = Inference(
      [], known: Substitution(nominal.parameters, wrapper.arguments), requirements: [], in: self)
    inference.learn(inference.open(program.signature(of: property).result), from: value)
    return inference.resolve(inference.open(nominal.selfType))
  }
}
