import SwiftProgram
import TypeChecking

// These make the routines of initialisers.
//
// An initialiser is called with its type in the place of `self`, and gives the instance. Only `super.init` passes an
// object, which is then set up further.
extension Linker {
  func initializer(_ use: MemberUse) throws -> Routine? {
    guard let owner = use.member.owner else { return nil }
    let type = type(owner.selfType, in: use)
    if case .memberwise(let properties) = use.member.origin {
      return memberwiseInitializer(of: type, taking: properties)
    }
    guard let body = checker.body(.main, of: use.member) else { return nil }
    let lowering = Lowering(body, use.substitution, linker: self)
    let setsUpInstance =
      owner.kind == .class
      ? use.member.isDesignatedInitializer : owner.kind == .struct && !use.member.callsOtherInitializer
    guard setsUpInstance else { return try lowering.routine(initializesObject: owner.kind == .class) }
    return try lowering.routine(initializesObject: owner.kind == .class) { [unowned self] frame in
      frame[0] = try prepare(frame[0], as: type)
    }
  }

  /// Makes an instance if there is none yet, and gives its properties their initial values, up to those of one class.
  private func prepare(_ receiver: Value, as type: RuntimeType) throws -> Value {
    guard type.nominal?.kind == .class else {
      let record = Record.make(count: type.fields.count)
      try initialize(type.fields.indices, of: type) { record.elements[$0] = $1 }
      return .record(record)
    }
    let object: Object
    if case .type(let dynamic) = receiver {
      object = try interpreter.heap.makeObject(of: dynamic, count: dynamic.fields.count)
      if let cause = dynamic.outsideCaller { interpreter.heap.escape(.object(object), because: cause) }
    } else {
      object = try receiver.asObject
    }
    guard let dynamic = object.classType, let position = dynamic.lineage.firstIndex(of: type) else {
      throw receiver.unexpected
    }
    while object.preparedClasses <= position {
      let ancestor = dynamic.lineage[object.preparedClasses]
      object.preparedClasses += 1
      let inherited = ancestor.lineage.dropFirst().first?.fields.count ?? 0
      try initialize(inherited..<ancestor.fields.count, of: ancestor) { object.store($1, at: $0) }
    }
    return .object(object)
  }

  private func initialize(_ indices: Range<Int>, of type: RuntimeType, store: (Int, Value) -> Void) throws {
    try budget.charge(2 * indices.count)
    for index in indices {
      let field = type.fields[index]
      if let routine = try field.initialValue(self) { store(index, try routine.call(.void).held(field.ownership)) }
    }
  }

  private func memberwiseInitializer(of type: RuntimeType, taking properties: [Member]) -> Routine {
    let positions = Dictionary(uniqueKeysWithValues: type.fields.enumerated().map { ($1.use.member.index, $0) })
    let targets = properties.compactMap { property in
      positions[property.index].map {
        (index: $0, prepare: argumentPreparation(for: property, in: type.fields[$0].use.substitution))
      }
    }
    let taken = Set(targets.map(\.index))
    let others = type.fields.indices.filter { !taken.contains($0) }
    let fields = type.fields
    guard type.nominal?.kind == .struct else {
      return makeRoutine(parameterCount: 0, Code { [unowned self] frame in try prepare(frame[0], as: type) })
    }
    let takesAllAsTheyAre = others.isEmpty && type.isPlainStruct && targets.allSatisfy { $0.prepare == nil }
    guard !takesAllAsTheyAre else { return makeRoutine(parameterCount: properties.count, record(of: fields)) }
    return makeRoutine(
      parameterCount: properties.count,
      Code { [unowned self] frame in
        let record = Record.make(count: fields.count)
        for (position, target) in targets.enumerated() {
          var value = frame[position + 1].take()
          if case .uninitialized = value {
            value = try fields[target.index].initialValue(self)?.call(.void) ?? .uninitialized
          } else if let prepare = target.prepare {
            value = try prepare(value)
          }
          record.elements[target.index] = value.held(fields[target.index].ownership)
        }
        for index in others {
          record.elements[index] = try fields[index].initialValue(self)?.call(.void) ?? .uninitialized
        }
        return .record(record)
      })
  }

  private func record(of fields: [RuntimeType.Field]) -> Code {
    Code { [unowned self] frame in
      let record = Record.make(count: fields.count)
      let elements = record.elements
      for index in fields.indices {
        swap(&elements[index], &frame[index + 1])
        if case .uninitialized = elements[index] {
          elements[index] = try fields[index].initialValue(self)?.call(.void) ?? .uninitialized
        }
      }
      return .record(record)
    }
  }

  /// What turns an argument of a memberwise initialiser into the stored value, if they differ: a wrapper is made
  /// around it, or the closure for a result builder is called.
  private func argumentPreparation(for property: Member, in substitution: Substitution) -> ((Value) throws -> Value)? {
    if program.wrapper(of: property) != nil {
      guard program.isInitializedByWrappedValue(property) else { return nil }
      return { [unowned self] value in try wrap(value, for: MemberUse(property, substitution)) }
    }
    let signature = program.signature(of: property)
    let isBuilt =
      program.resultBuilder(among: property.syntax.attributes, in: signature.scope) != nil
      && !signature.result.isFunction
    return isBuilt ? { value in value.unknown == nil ? try value.asFunction() : value } : nil
  }

  func wrap(_ value: Value, for property: MemberUse) throws -> Value {
    try (routine(.wrapping, of: property) ?? missing(property.member, parameterCount: 1)).call(.void, [value])
  }
}
