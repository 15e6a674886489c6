import SwiftProgram
import TypeChecking

// These lower expressions, apart from calls and from what can be assigned to.
extension Lowering {
  func lower(_ expression: TypedExpression) throws -> Code {
    operations += 1
    try budget.charge(3)
    try budget.descend()
    switch expression.form {
    case .literal(let literal): return lower(literal, as: concrete(expression.type))
    case .arrayLiteral(let elements): return try arrayLiteral(elements, as: concrete(expression.type))
    case .dictionaryLiteral(let pairs): return try dictionaryLiteral(pairs, of: expression)
    case .interpolation(let pieces): return try interpolation(pieces, at: location(of: expression))
    case .tuple(let elements): return elements.isEmpty ? .constant(.void) : Self.record(of: try elements.map(lower))
    case .metatype(let type): return .constant(concrete(type).type.unknown.map(Value.unknown) ?? .type(concrete(type)))
    case .dynamicType(let operand):
      let type = concrete(operand.type)
      return try spreadingUnknown(operand) { value in
        // Until a convenience initialiser has called another, its `self` is the class.
        if case .type = value, type.nominal?.kind == .class { return value }
        return .type(try type.opened(value).type)
      }
    case .closure(let body): return try closure(body, substitution)
    case .localFunction(let function, let own): return try localFunction(function, own)
    case .keyPath(let literal): return try keyPath(literal, as: concrete(expression.type))

    case .variable(let variable): return read(variable)
    case .storage(let call): return try read(call, of: expression)
    case .tupleElement(let base, let index): return Self.field(index, of: try lower(base))
    case .keyPathAccess, .discard, .inout: return try reading(place(expression))
    case .assignment(let target, let value): return try assignment(target, value)

    case .call(let call): return try lower(call, of: expression)
    case .application(let callee, let arguments): return try application(callee, arguments, of: expression)
    case .defaultArgument(let use, let position): return defaultArgument(at: position, of: concrete(use))
    case .delegation(let call, let variable, let canFail): return try delegation(call, to: variable, canFail: canFail)

    case .wrap(let operand):
      let code = try lower(operand)
      return concrete(operand.type).builtin == .optional ? Code { try code.run($0).wrappedInOptional } : code
    case .forceUnwrap(let operand):
      let trap = Self.nilTrap(at: location(of: expression))
      return try spreadingUnknown(operand) { value in if let inner = try value.asOptional { inner } else { throw trap }
      }
    case .chainUnwrap(let operand): return chainUnwrap(try lower(operand))
    case .chain(let operand, let region): return try chain(operand, region)
    case .isNil(let operand):
      return try spreadingUnknown(operand) { if case .none(0) = $0 { .bool(true) } else { .bool(false) } }
    case .conversion(let operand):
      guard let conversion = concrete(operand.type).conversion(to: concrete(expression.type)) else {
        return try lower(operand)
      }
      return try spreadingUnknown(operand, conversion.apply)
    case .conditionalCast(let operand):
      let source = concrete(operand.type)
      let target = concrete(expression.type.wrapped ?? expression.type)
      return try spreadingUnknown(operand) { .optional(try source.cast($0, to: target)) }
    case .forcedCast(let operand): return try forcedCast(operand, of: expression)

    case .choice(let condition, let first, let second, let region): return try choice(condition, first, second, region)
    case .try(let operand): return try insideTry { try lower(operand) }
    case .optionalTry(let operand, let region): return try optionalTry(operand, region)
    case .forcedTry(let operand): return try forcedTry(operand)
    case .block(let block, let value): return try lower(block, giving: value)
    case .unknown(let cause, let region): return unknown(cause, region)
    }
  }

  static func nilTrap(at location: SourceLocation?) -> Halt { .trap("nil is unwrapped", at: location) }

  static func field(_ index: Int, of base: Code) -> Code {
    Code { frame in
      // A record in a variable is read where it lies, which counts no reference.
      if base.slot >= 0, case .record(let record) = frame[base.slot], index < record.count {
        return try record[index].loaded(.strong)
      }
      let value = try base.run(frame)
      guard case .record(let record) = value, index < record.count else { return .unknown(value.unexpected.cause) }
      return try record[index].loaded(.strong)
    }
  }

  static func record(of codes: [Code]) -> Code {
    let codes = CodeList(codes)
    return Code { frame in
      let record = Record.make(count: codes.items.count)
      try codes.evaluate(in: frame, into: record.elements)
      return .record(record)
    }
  }

  /// Lowers an operation on one operand, whose result is unknown if the operand is, or if it throws `Abandon`.
  func spreadingUnknown(_ operand: TypedExpression, _ operation: @escaping (Value) throws -> Value) throws -> Code {
    let code = try lower(operand)
    let location = location(of: operand)
    return Code { [unowned interpreter] frame in
      let value = try code.run(frame)
      if case .unknown = value { return value }
      do {
        return try operation(value)
      } catch let abandon as Abandon {
        interpreter.heap.escape(value, because: abandon.cause)
        return .unknown(abandon.cause.located(at: location))
      }
    }
  }

  /// Makes an expression unknown as a whole if it is abandoned, so that the code around it can go on.
  private func recovering(in region: Region, _ code: @escaping (Frame) throws -> Value) -> Code {
    let layout = layout
    let isInsideTry = isInsideTry
    return Code { frame in
      do {
        return try code(frame)
      } catch {
        return .unknown(
          try layout.recover(from: error, in: region, frame, canGoOn: !isInsideTry && !region.effects.mayThrow))
      }
    }
  }

  private func unknown(_ cause: Unknown, _ region: Region) -> Code {
    // A run that guesses takes it that no property throws, so that an unknown option does not cost it the whole call.
    let mayThrow = isInsideTry && !(interpreter.guesses != nil && region.isPath)
    guard !mayThrow, !region.effects.mayThrow else { return Code { _ in throw Abandon(cause) } }
    let layout = layout
    return Code { frame in
      layout.skip(region, in: frame, because: cause)
      return .unknown(cause)
    }
  }

  private func choice(
    _ condition: TypedCondition, _ first: TypedExpression, _ second: TypedExpression, _ region: Region
  ) throws -> Code {
    let outer = declared
    declared = []
    defer { declared = outer }
    let test = try lower([condition])
    let chosen = try lower(first)
    let other = try lower(second)
    let held = slotsToClear(declared)
    return recovering(in: region) { frame in
      defer { for slot in held { frame[slot] = .void } }
      return try test.holds(frame) ? chosen.run(frame) : other.run(frame)
    }
  }

  func chainUnwrap(_ operand: Code) -> Code {
    let leave = leavingChain()
    return Code { frame in
      guard let value = try operand.run(frame).asOptional else { throw leave(frame) }
      return value
    }
  }

  /// Gives the error that ends the innermost chain. A mark in the frame tells it apart faster than a cast would.
  func leavingChain() -> (Frame) -> any Error {
    let mark = chainMark ?? layout.makeSlot()
    let error: any Error = EndOfChain()
    return { frame in
      frame[mark] = .bool(true)
      return error
    }
  }

  private func chain(_ operand: TypedExpression, _ region: Region) throws -> Code {
    let outer = chainMark
    let mark = layout.makeSlot()
    chainMark = mark
    defer { chainMark = outer }
    let code = try lower(operand)
    return recovering(in: region) { frame in
      do {
        return try code.run(frame)
      } catch {
        guard case .bool = frame[mark].take() else { throw error }
        return .null
      }
    }
  }

  private func forcedCast(_ operand: TypedExpression, of expression: TypedExpression) throws -> Code {
    let source = concrete(operand.type)
    let target = concrete(expression.type)
    let trap = Halt.trap("a value cannot be cast to `\(target.type)`", at: location(of: expression))
    return try spreadingUnknown(operand) { value in
      guard let cast = try source.cast(value, to: target) else { throw trap }
      return cast
    }
  }

  private func insideTry(_ lower: () throws -> Code) rethrows -> Code {
    let outer = isInsideTry
    isInsideTry = true
    defer { isInsideTry = outer }
    return try lower()
  }

  private func optionalTry(_ operand: TypedExpression, _ region: Region) throws -> Code {
    let code = try insideTry { try lower(operand) }
    let layout = layout
    return Code { frame in
      do {
        return try code.run(frame)
      } catch {
        return error is Thrown ? .null : .unknown(try layout.recover(from: error, in: region, frame, canGoOn: true))
      }
    }
  }

  private func forcedTry(_ operand: TypedExpression) throws -> Code {
    let code = try lower(operand)
    let trap = Halt.trap("`try!` meets an error", at: location(of: operand))
    return Code { frame in
      do { return try code.run(frame) } catch is Thrown { throw trap }
    }
  }
}
