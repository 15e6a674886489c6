import SwiftProgram
import TypeChecking

// These lower the commonest uses of arrays and dictionaries without a call. That is also what lets `rows[0].append(x)`
// change an element in place, where a getter and a setter would copy it.
extension Lowering {
  private enum Subscript {
    case arrayElement
    case dictionaryValue(key: RuntimeType)
    case dictionaryValueWithDefault(key: RuntimeType)
  }

  /// Returns nil for any other call.
  func collectionCall(_ call: Call) throws -> Code? {
    guard let receiver = call.receiver, call.use.member.name == "append", concrete(receiver.type).builtin == .array,
      linker.program.signature(of: call.use.member).labels == [nil]
    else { return nil }
    let place = try place(receiver)
    let element = try lower(call.arguments[0])
    let budget = budget
    return Code { frame in
      try place.prepare(frame)
      defer { place.finish(frame) }
      let value = try element.run(frame)
      try place.modify(frame) { array in try array.changeArray(budget) { $0.append(value) } }
      return .void
    }
  }

  /// Returns nil for any other property or subscript.
  func collectionRead(_ call: Call, at location: SourceLocation?) throws -> Code? {
    guard call.use.member.file.isLibrary, let receiver = call.receiver else { return nil }
    if concrete(receiver.type).builtin == .array, call.use.member.name == "count" {
      return try spreadingUnknown(receiver) { .int(try $0.asArray.count) }
    }
    guard let kind = kind(of: call) else { return nil }
    // A call among the indices may assign to the variable, which is read only after them.
    if case .variable(let variable) = receiver.form, variable.isShared {
      return try collectionPlace(call, at: location).map(reading)
    }
    return element(kind, of: try lower(receiver), try call.arguments.map(lower), at: location)
  }

  /// Returns nil for any other property or subscript.
  func collectionPlace(_ call: Call, at location: SourceLocation?) throws -> Place? {
    guard let receiver = call.receiver, let kind = kind(of: call) else { return nil }
    let base = try place(receiver)
    let indices = try call.arguments.map { Place.Preparation(slot: layout.makeSlot(), code: try lower($0)) }
    let first = indices[0].slot
    let get = element(kind, of: base.get, indices.map { Code(reading: $0.slot) }, at: location)
    let budget = budget
    switch kind {
    case .arrayElement:
      let trap = Self.indexTrap(at: location)
      return nested(in: base, preparations: indices, get: get) { frame, array, change in
        let index = try frame[first].asInt
        try array.changeArray(budget) { elements in
          guard elements.indices.contains(index) else { throw trap }
          try change(&elements[index])
        }
      }
    case .dictionaryValue(let keyType):
      return nested(in: base, preparations: indices, get: get) { frame, dictionary, change in
        try dictionary.changeTable(budget) { table in try Self.changeEntry(frame[first], keyType, in: table, change) }
      }
    case .dictionaryValueWithDefault(let keyType):
      let fallback = indices[1].slot
      return nested(in: base, preparations: indices, get: get) { frame, dictionary, change in
        try dictionary.changeTable(budget) { table in
          let index = try table.findOrInsert(frame[first], keyType) { try frame[fallback].asFunction() }.index
          try change(&table.values[index])
        }
      }
    }
  }

  private func kind(of call: Call) -> Subscript? {
    guard call.use.member.file.isLibrary, call.use.member.kind == .subscript, let receiver = call.receiver else {
      return nil
    }
    let type = concrete(receiver.type)
    let labels = linker.program.signature(of: call.use.member).labels
    if type.builtin == .array, labels == [nil], concrete(call.arguments[0].type).builtin == .int {
      return .arrayElement
    }
    guard type.builtin == .dictionary, call.use.member.owner?.builtin == .dictionary,
      concrete(call.arguments[0].type) === type.parts[0]
    else { return nil }
    return labels == [nil]
      ? .dictionaryValue(key: type.parts[0])
      : labels == [nil, "default"] ? .dictionaryValueWithDefault(key: type.parts[0]) : nil
  }

  private func element(_ kind: Subscript, of collection: Code, _ indices: [Code], at location: SourceLocation?) -> Code
  {
    let first = indices[0]
    let trap = Self.indexTrap(at: location)
    return Code { [unowned interpreter] frame in
      let whole = try collection.run(frame)
      let index = try first.run(frame)
      do {
        switch kind {
        case .arrayElement:
          let elements = try whole.asArray
          let position = try index.asInt
          guard elements.indices.contains(position) else { throw trap }
          return elements[position]
        case .dictionaryValue(let keyType):
          let table = try whole.asTable
          return .optional(try table.index(of: index, keyType).map { table.values[$0] })
        case .dictionaryValueWithDefault(let keyType):
          let table = try whole.asTable
          return try table.index(of: index, keyType).map { table.values[$0] } ?? indices[1].run(frame).asFunction()
        }
      } catch let abandon as Abandon where indices.count == 1 {
        interpreter.heap.escape(whole, because: abandon.cause)
        return .unknown(abandon.cause.located(at: location))
      }
    }
  }

  /// Lends out a dictionary's value as an optional. Whatever is left there is stored, and nil removes the key.
  private static func changeEntry(_ key: Value, _ keyType: RuntimeType, in table: HashTable, _ change: Accessor.Change)
    throws
  {
    let index = try table.index(of: key, keyType)
    var entry = index.map { table.values[$0].take().wrappedInOptional } ?? .null
    let outcome = Result { try change(&entry) }
    switch (try entry.asOptional, index) {
    case (let value?, let index?): table.values[index] = value
    case (let value?, nil): try table.set(value, for: key, keyType)
    case (nil, let index?): table.remove(at: index)
    case (nil, nil): break
    }
    try outcome.get()
  }

  private static func indexTrap(at location: SourceLocation?) -> Halt {
    .trap("an index is out of range", at: location)
  }
}
