import SwiftProgram
import TypeChecking

// These lower the uses of properties, global variables and subscripts.
extension Lowering {
  func read(_ call: Call, of expression: TypedExpression) throws -> Code {
    let use = concrete(call.use)
    if let bound = integerBound(call, as: concrete(expression.type)) { return .constant(bound) }
    if let intrinsic = try collectionRead(call, at: location(of: expression)) { return intrinsic }
    if let recorded = try recording(call, of: expression) { return recorded }
    if linker.checker.isGetterMutating(use.member) { return reading(try place(call, of: expression)) }
    let receiver = try call.receiver.map(lower) ?? .constant(.void)
    guard isWorthGuessing(use) else { return try read(call, use, of: expression, from: receiver) }
    return try guessingInitialValue(of: use, in: receiver) { try read(call, use, of: expression, from: $0) }
  }

  private func read(_ call: Call, _ use: MemberUse, of expression: TypedExpression, from receiver: Code) throws -> Code
  {
    if let index = linker.plainField(for: use, access: call.access) {
      guard use.member.owner?.kind == .class else { return Self.field(index, of: receiver) }
      return try objectField(index, of: use, access: call.access, receiver: receiver)
    }
    let indices = try call.arguments.map(lower)
    let dispatcher = Dispatcher(use, access: call.access, linker: linker)
    let guarded = CallGuard(for: expression, canThrow: use.member.accessor(.get)?.effects.canThrow == true, in: self)
    if hasFixedGetter(use) {
      let getter = Deferred { [unowned linker] in
        try linker.routine(.accessor(.get), of: use) ?? linker.missing(use.member, parameterCount: indices.count)
      }
      return Self.calling(on: receiver, with: indices, guarded) { _ in (try getter.value, isFixed: true) }
    }
    return Code { frame in
      var receiver = try receiver.run(frame)
      let indices = indices.isEmpty ? [] : try indices.map { try $0.run(frame) }
      return try guarded.run(lending: { [receiver] + indices }) {
        try dispatcher.accessor(for: receiver).get(&receiver, indices)
      }
    }
  }

  func place(_ call: Call, of expression: TypedExpression) throws -> Place {
    let use = concrete(call.use)
    let member = use.member
    if let intrinsic = try collectionPlace(call, at: location(of: expression)) { return intrinsic }
    let isObject = call.receiver.map { linker.context.isReference(concrete($0.type).type) } == true
    // In an initialiser, an assignment may make the wrapper itself, even one whose setter changes nothing.
    let mayMakeWrapper = call.access == .initializing && linker.program.wrapper(of: member) != nil
    let changesReceiver = !isObject && (mayMakeWrapper || linker.checker.isSetterMutating(member))
    let readsInPlace = !isObject && linker.checker.isGetterMutating(member)
    let base: Place
    if let receiver = call.receiver, changesReceiver || readsInPlace {
      base = try place(receiver)
    } else {
      base = try call.receiver.map(unchanging) ?? temporary(.constant(.void))
    }
    let index = linker.plainField(for: use, access: call.access)
    if let index, member.owner?.kind == .struct { return field(index, of: base) }
    if let index, !member.isOverridable || call.access == .initializing { return objectField(index, of: base) }

    let indexSlots = try call.arguments.map { Place.Preparation(slot: layout.makeSlot(), code: try lower($0)) }
    let dispatcher = Dispatcher(use, access: call.access, linker: linker)
    func indices(_ frame: Frame) -> [Value] { indexSlots.isEmpty ? [] : indexSlots.map { frame[$0.slot] } }
    let get = Code { frame in
      var result = Value.void
      func read(_ receiver: inout Value) throws {
        result =
          receiver.unknown == nil ? try dispatcher.accessor(for: receiver).get(&receiver, indices(frame)) : receiver
      }
      if readsInPlace {
        try base.modify(frame, read)
      } else {
        var receiver = try base.get.run(frame)
        try read(&receiver)
      }
      return result
    }
    // A property with no setter is changed only in a copy, as when a `nonmutating` setter is reached through it.
    let isSettable = linker.checker.isSettable(member) || call.access == .initializing
    let changing = nested(in: base, preparations: indexSlots, get: get) { frame, receiver, change in
      let accessor = try dispatcher.accessor(for: receiver)
      guard !isSettable else { return try accessor.modify(&receiver, indices(frame), change) }
      var copy = try accessor.get(&receiver, indices(frame))
      try change(&copy)
    }
    // Without a receiver, the repository's own setter or observers are not run.
    let skipAccessors = { [unowned interpreter] (cause: Unknown) in
      if !member.file.isLibrary { interpreter.heap.escapeGlobals(because: cause) }
    }
    let modify: (Frame, Accessor.Change) throws -> Void = { frame, change in
      try changing.modify(frame) { value in
        if case .unknown(let cause) = value { skipAccessors(cause) }
        try change(&value)
      }
    }
    let set: (Frame, Value) throws -> Void = { [unowned interpreter] frame, value in
      try base.modify(frame) { receiver in
        if case .unknown(let cause) = receiver {
          skipAccessors(cause)
          return interpreter.heap.escape(value, because: cause)
        }
        try dispatcher.accessor(for: receiver).set(&receiver, indices(frame), value)
      }
    }
    var preparations = changing.preparations
    // A global gets its first value before the value that is assigned to it is worked out.
    if !member.isInstanceMember, linker.program.isStored(member) {
      let initialize = Code { [unowned linker] _ in
        _ = try linker.cell(ofGlobal: use)
        return .void
      }
      preparations.append(.init(slot: layout.makeSlot(), code: initialize))
    }
    return Place(preparations: preparations, get: get, set: set, modify: modify)
  }

  /// Whether a member of an instance is computed, and no type has another in its place.
  private func hasFixedGetter(_ use: MemberUse) -> Bool {
    let member = use.member
    return member.isInstanceMember && member.accessor(.get) != nil && !member.isRequirement && !member.isOverridable
      && use.selfType?.isExistential != true
  }

  private func objectField(_ index: Int, of base: Place) -> Place {
    let get = Code { frame in
      let receiver = try base.get.run(frame)
      guard case .object(let object) = receiver, index < object.count else {
        return .unknown(receiver.unexpected.cause)
      }
      return try object.variable(index).loaded(.strong)
    }
    let modify: (Frame, Accessor.Change) throws -> Void = { [unowned interpreter] frame, change in
      let receiver = try base.get.run(frame)
      if case .object(let object) = receiver, index < object.count { return try object.change(index, change) }
      let cause = receiver.unexpected.cause
      var lost = Value.unknown(cause)
      try change(&lost)
      interpreter.heap.escape(lost, because: cause)
    }
    let set: (Frame, Value) throws -> Void = { frame, value in
      guard case .object(let object) = try base.get.run(frame), index < object.count else {
        return try modify(frame) { $0 = value }
      }
      object.store(value, at: index)
    }
    return Place(preparations: base.preparations, get: get, set: set, modify: modify)
  }

  /// An object of exactly the class that declares the property cannot override it.
  private func objectField(_ index: Int, of use: MemberUse, access: Call.Access, receiver: Code) throws -> Code {
    let isLet = use.member.isLet
    let exactType = use.member.isOverridable ? use.member.owner.map { linker.type($0.selfType, in: use) } : nil
    let dispatcher = Dispatcher(use, access: access, linker: linker)
    let slot = exactType == nil ? receiver.slot : -1
    return Code { frame in
      // An object in a variable is read where it lies, which counts no reference.
      if slot >= 0, case .object(let object) = frame[slot], index < object.count, object.escape == nil {
        return try (isLet ? object.fields[index] : object.variable(index)).loaded(.strong)
      }
      var value = try receiver.run(frame)
      guard case .object(let object) = value, index < object.count else { return .unknown(value.unexpected.cause) }
      guard exactType == nil || object.classType === exactType else {
        return try dispatcher.accessor(for: value).get(&value, [])
      }
      return try (isLet ? object.fields[index] : object.variable(index)).loaded(.strong)
    }
  }
}
