import SwiftProgram
import TypeChecking

// These lower literals, closures and key paths.
extension Lowering {
  func lower(_ literal: Literal, as type: RuntimeType) -> Code {
    if let constant = type.constant(literal) { return .constant(constant) }
    operations += 20
    // These types of the library make the same value of a literal each time, and are common in loops.
    let isRepeatable =
      type.nominal.map { $0.file.isLibrary && ["StaticString", "Substring", "Scalar"].contains($0.name) } == true
    var made: Value?
    return Code { _ in
      if let made { return made }
      let value = try Self.unknownIfAbandoned { try type.value(of: literal) }
      if isRepeatable, value.unknown == nil { made = value }
      return value
    }
  }

  /// The value of `Int.max` and the like, or nil for any other property.
  func integerBound(_ call: Call, as type: RuntimeType) -> Value? {
    let member = call.use.member
    guard member.file.isLibrary, member.isStatic, member.name == "max" || member.name == "min",
      case .metatype? = call.receiver?.form, let format = type.integer,
      member.owner?.builtin?.integer != nil || member.owner?.kind == .protocol
    else { return nil }
    return .int(format.stored(truncating: member.name == "max" ? format.range.upperBound : format.range.lowerBound))
  }

  func arrayLiteral(_ elements: [TypedExpression], as type: RuntimeType) throws -> Code {
    let codes = try elements.map(lower)
    operations += 2 + codes.count
    let array = Code { frame in .array(try codes.map { try $0.run(frame) }) }
    guard type.builtin != .array else { return array }
    return Code { frame in
      let elements = try array.run(frame)
      return try Self.unknownIfAbandoned { try type.call("init(arrayLiteral:)", on: .type(type), elements) }
    }
  }

  func dictionaryLiteral(_ pairs: [(key: TypedExpression, value: TypedExpression)], of expression: TypedExpression)
    throws -> Code
  {
    let type = concrete(expression.type)
    let codes = try pairs.map { (key: try lower($0.key), value: try lower($0.value)) }
    let trap = Halt.trap("a dictionary literal has the same key twice", at: location(of: expression))
    operations += 10
    return Code { frame in
      let entries = try codes.map { (key: try $0.key.run(frame), value: try $0.value.run(frame)) }
      return try Self.unknownIfAbandoned {
        guard type.builtin == .dictionary else {
          return try type.call(
            "init(dictionaryLiteral:)", on: .type(type), .array(entries.map { .fields($0.key, $0.value) }))
        }
        let table = HashTable()
        for (key, value) in entries where try table.set(value, for: key, type.parts[0]) != nil { throw trap }
        return .table(table)
      }
    }
  }

  func interpolation(_ pieces: [TypedExpression], at location: SourceLocation?) throws -> Code {
    let codes = CodeList(try pieces.map(lower))
    let types = pieces.map { concrete($0.type) }
    let isText = types.map { $0.builtin == .string || $0.builtin == .character }
    let budget = budget
    let gap = interpreter.library.gap
    return Code { frame in
      var text = ""
      var cause: Unknown?
      for index in isText.indices {
        let value = try codes.items[index].run(frame)
        if isText[index], case .string(let piece) = value {
          guard !piece.isEmpty else { continue }
          try budget.charge(1 + piece.utf8.count / Budget.bytesPerStep)
          text += piece
          continue
        }
        do {
          text += try types[index].describe(value)
        } catch let abandon as Abandon {
          if let gap { text += gap } else { cause = cause ?? abandon.cause }
        }
      }
      return cause.map { .unknown($0.located(at: location)) } ?? .string(text)
    }
  }

  /// The closure's code is lowered when the closure is first made.
  func closure(_ body: Body, _ substitution: Substitution) throws -> Code {
    let routine = Deferred { [unowned linker] in try linker.routine(for: body, substitution) }
    let slots = linker.checker.captures(of: body).map(layout.slot)
    operations += 4 + 2 * slots.count
    guard !slots.isEmpty else {
      let function = Deferred { FunctionValue(try routine.value) }
      return Code { _ in .function(try function.value) }
    }
    return Code { frame in
      let captures = Record.make(count: slots.count)
      for index in slots.indices { captures.elements[index] = frame[slots[index]] }
      return .function(FunctionValue(try routine.value, captures: captures))
    }
  }

  /// A local function becomes a closure at each use, so one that calls itself does not hold itself.
  func localFunction(_ function: LocalFunction, _ own: Substitution) throws -> Code {
    guard let body = linker.checker.body(of: function) else {
      return .constant(.unknown(Unknown("a local function is not known")))
    }
    var combined = substitution
    for (parameter, type) in zip(own.parameters, own.types) { combined.bind(parameter, to: concrete(type).type) }
    return try closure(body, combined)
  }

  /// A key path is an object of the library's, whose fields are its name, its getter and its setter.
  func keyPath(_ literal: KeyPathLiteral, as type: RuntimeType) throws -> Code {
    let getter = try closure(literal.getter, substitution)
    let setter = try literal.setter.map { try closure($0, substitution) } ?? .constant(.null)
    let name = Value.optional(literal.name.map(Value.string))
    return Code { frame in try type.makeObject([name, try getter.run(frame), try setter.run(frame)]) }
  }

  private static func unknownIfAbandoned(_ work: () throws -> Value) throws -> Value {
    do { return try work() } catch let abandon as Abandon { return .unknown(abandon.cause) }
  }
}
