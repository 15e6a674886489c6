import SwiftProgram
import TypeChecking

/// Something that can be assigned to or changed in place.
///
/// Its indices, and the objects that it goes through, are evaluated first and kept in the frame. So `list[list.count - 1]`
/// can read `list` before the access to it begins.
struct Place {
  /// Code that runs before the access begins, and the slot that keeps its result.
  struct Preparation {
    let slot: Int
    let code: Pinned<Code>

    init(slot: Int, code: Code) {
      self.slot = slot
      self.code = Pinned(code)
    }
  }

  var preparations: [Preparation] = []
  let get: Code
  let set: (Frame, Value) throws -> Void
  let modify: (Frame, Accessor.Change) throws -> Void

  @inline(__always) func prepare(_ frame: Frame) throws {
    for index in preparations.indices { frame[preparations[index].slot] = try preparations[index].code.run(frame) }
  }

  /// Lets go of what `prepare` kept.
  @inline(__always) func finish(_ frame: Frame) {
    for index in preparations.indices { frame[preparations[index].slot] = .void }
  }
}

// These lower what can be assigned to.
extension Lowering {
  func read(_ variable: Variable) -> Code {
    let slot = layout.slot(of: variable)
    let ownership = variable.ownership
    if variable.isShared { return Code { frame in try frame[slot].asCell.variable(0).loaded(ownership) } }
    return ownership == .strong ? Code(reading: slot) : Code { frame in try frame[slot].loaded(ownership) }
  }

  func reading(_ place: Place) -> Code {
    Code { frame in
      try place.prepare(frame)
      defer { place.finish(frame) }
      return try place.get.run(frame)
    }
  }

  func assignment(_ target: TypedExpression, _ source: TypedExpression) throws -> Code {
    if case .variable(let variable) = target.form, variable.isPlain {
      let slot = layout.slot(of: variable)
      let value = try lower(source)
      return Code { frame in
        frame[slot] = try value.run(frame)
        return .void
      }
    }
    let place = try place(target)
    let value = try lower(source)
    return Code { frame in
      try place.prepare(frame)
      defer { place.finish(frame) }
      try place.set(frame, try value.run(frame))
      return .void
    }
  }

  func place(_ expression: TypedExpression) throws -> Place {
    operations += 1
    try budget.descend()
    switch expression.form {
    case .variable(let variable): return place(of: variable)
    case .inout(let inner): return try place(inner)
    case .discard: return Place(get: .constant(.void), set: { _, _ in }, modify: { _, _ in })
    case .storage(let call): return try place(call, of: expression)
    case .tupleElement(let base, let index): return field(index, of: try place(base))
    case .tuple(let elements): return tuple(of: try elements.map(place))
    case .forceUnwrap(let base):
      let trap = Self.nilTrap(at: location(of: expression))
      return unwrapping(try place(base)) { _ in trap }
    case .chainUnwrap(let base): return try chainLink(base)
    case .keyPathAccess(let root, let path): return try place(root, keyPath: path)
    default: return temporary(try lower(expression))
    }
  }

  /// The place of a value that is only read through. A constant needs no copy, since nothing can change it meanwhile.
  func unchanging(_ expression: TypedExpression) throws -> Place {
    guard case .variable(let variable) = expression.form, !variable.isMutable, variable.ownership == .strong else {
      return temporary(try lower(expression))
    }
    let slot = layout.slot(of: variable)
    let ignore: (Frame, Value) throws -> Void = { _, _ in }
    return Place(get: Code(reading: slot), set: ignore) { frame, change in
      var copy = frame[slot]
      try change(&copy)
    }
  }

  /// A value that belongs to no variable can still be changed, as the receiver of a lazy getter is.
  func temporary(_ code: Code) -> Place {
    let slot = layout.makeSlot()
    return Place(
      preparations: [.init(slot: slot, code: code)], get: Code(reading: slot),
      set: { frame, value in frame[slot] = value },
      modify: { frame, change in try change(&frame[slot]) })
  }

  /// Makes a place inside another from how to change the outer value.
  ///
  /// If that value is unknown, the change is made to an unknown value, and what it leaves there is out of our sight.
  func nested(
    in base: Place, preparations: [Place.Preparation] = [], get: Code,
    modify: @escaping (Frame, inout Value, Accessor.Change) throws -> Void
  ) -> Place {
    let whole: (Frame, Accessor.Change) throws -> Void = { [unowned interpreter] frame, change in
      try base.modify(frame) { outer in
        guard case .unknown(let cause) = outer else { return try modify(frame, &outer, change) }
        var inner = outer
        try change(&inner)
        interpreter.heap.escape(inner, because: cause)
      }
    }
    return Place(
      preparations: base.preparations + preparations, get: get,
      set: { frame, value in try whole(frame) { $0 = value } }, modify: whole)
  }

  func field(_ index: Int, of base: Place) -> Place {
    let budget = budget
    return nested(in: base, get: Self.field(index, of: base.get)) { _, record, change in
      try record.changeField(index, budget, change)
    }
  }

  func place(of variable: Variable) -> Place {
    let slot = layout.slot(of: variable)
    let ownership = variable.ownership
    let get = read(variable)
    let set: (Frame, Value) throws -> Void =
      variable.isShared
      ? { frame, value in try frame[slot].asCell.store(value.held(ownership), at: 0) }
      : { frame, value in frame[slot] = value.held(ownership) }
    guard ownership == .strong else {
      return Place(get: get, set: set) { frame, change in
        var value = try get.run(frame)
        try change(&value)
        try set(frame, value)
      }
    }
    guard !variable.isShared else {
      return Place(get: get, set: set) { frame, change in try frame[slot].asCell.change(0, change) }
    }
    // The value is moved out, so that nothing can point into it if the slot is assigned to meanwhile.
    return Place(get: get, set: set) { frame, change in
      var value = frame[slot].take()
      defer { swap(&frame[slot], &value) }
      try change(&value)
    }
  }

  private func tuple(of elements: [Place]) -> Place {
    let get = Self.record(of: elements.map(\.get))
    let set: (Frame, Value) throws -> Void = { frame, value in
      for (index, element) in elements.enumerated() {
        try element.set(frame, value.unknown == nil ? try value.field(index) : value)
      }
    }
    return Place(preparations: elements.flatMap(\.preparations), get: get, set: set) { frame, change in
      var value = try get.run(frame)
      try change(&value)
      try set(frame, value)
    }
  }

  /// The optional is looked at while the place is prepared, so that nothing after a `?` that meets nil is evaluated.
  private func chainLink(_ operand: TypedExpression) throws -> Place {
    let base = try place(operand)
    guard !callsAccessors(operand) else { return chainLink(readingOnce: base) }
    var link = unwrapping(base, whenNil: leavingChain())
    let probe = chainUnwrap(base.get)
    let check = Code { frame in
      _ = try probe.run(frame)
      return .void
    }
    link.preparations.append(.init(slot: layout.makeSlot(), code: check))
    return link
  }

  /// Looking twice would call a getter twice, so its value is kept. A setter or observers run even if that is nil.
  private func chainLink(readingOnce base: Place) -> Place {
    let slot = layout.makeSlot()
    let leave = leavingChain()
    let read = Code { frame in
      let optional = try base.get.run(frame)
      if let value = try optional.asOptional { return value }
      try base.set(frame, optional)
      throw leave(frame)
    }
    let set: (Frame, Value) throws -> Void = { frame, value in try base.set(frame, value.wrappedInOptional) }
    return Place(preparations: base.preparations + [.init(slot: slot, code: read)], get: Code(reading: slot), set: set)
    { frame, change in
      var value = frame[slot].take()
      try change(&value)
      try set(frame, value)
    }
  }

  private func callsAccessors(_ expression: TypedExpression) -> Bool {
    switch expression.form {
    case .storage(let call):
      let member = call.use.member
      let isQuiet = member.file.isLibrary || (linker.program.isStored(member) && member.syntax.accessors.isEmpty)
      return !isQuiet || call.receiver.map(callsAccessors) == true
    case .tupleElement(let base, _), .forceUnwrap(let base), .chainUnwrap(let base): return callsAccessors(base)
    case .keyPathAccess: return true
    default: return false
    }
  }

  private func unwrapping(_ base: Place, whenNil failure: @escaping (Frame) -> any Error) -> Place {
    let get = Code { frame in
      let value = try base.get.run(frame)
      guard value.unknown == nil else { return value }
      guard let inner = try value.asOptional else { throw failure(frame) }
      return inner
    }
    return nested(in: base, get: get) { frame, optional, change in
      guard case .none(let depth) = optional else {
        defer { if case .none = optional { optional = optional.wrappedInOptional } }
        return try change(&optional)
      }
      guard depth > 0 else { throw failure(frame) }
      var inner = Value.none(wrapped: depth - 1)
      defer { optional = inner.wrappedInOptional }
      try change(&inner)
    }
  }

  private func place(_ root: TypedExpression, keyPath path: TypedExpression) throws -> Place {
    let isInPlace = path.type.nominal?.name == "WritableKeyPath" && concrete(root.type).nominal?.kind != .class
    let base = isInPlace ? try place(root) : temporary(try lower(root))
    let slot = layout.makeSlot()
    func function(_ field: Int, _ frame: Frame) throws -> FunctionValue {
      guard case .object(let object) = frame[slot], field < object.count else { throw frame[slot].unexpected }
      return try object.fields[field].asFunction
    }
    let get = Code { frame in try function(1, frame)(try base.get.run(frame)) }
    let set: (Frame, Value) throws -> Void = { frame, value in
      try base.modify(frame) { _ = try function(2, frame)(changing: &$0, value) }
    }
    let preparations = base.preparations + [Place.Preparation(slot: slot, code: try lower(path))]
    return Place(preparations: preparations, get: get, set: set) { frame, change in
      var value = try get.run(frame)
      try change(&value)
      try set(frame, value)
    }
  }
}

extension Value {
  /// A local function that is called before a variable that it uses is declared finds no cell.
  fileprivate var asCell: Object { get throws { if case .cell(let cell) = self { cell } else { throw unexpected } } }
}
