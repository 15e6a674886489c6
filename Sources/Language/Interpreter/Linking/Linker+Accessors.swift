import SwiftExpressions
import SwiftProgram
import TypeChecking

// These make the accessors of properties, globals and subscripts, in layers: storage or a getter and setter, then
// `lazy`, then observers.
extension Linker {
  /// The accessor of exactly this member. No witness or override is looked for.
  func accessor(for use: MemberUse, access: Call.Access) throws -> Accessor {
    try accessors.value(for: Key(use, access)) {
      try budget.descend()
      let member = use.member
      var accessor = try unobserved(use, access: access)
      if access == .usual || access == .inherited { accessor = observing(accessor, of: use) }
      if access != .initializing, isTracked(member) { accessor = tracking(accessor, of: use) }
      if program.isRelationship(member) { accessor = relating(accessor, of: use, access: access) }
      if access == .initializing, program.wrapper(of: member) != nil {
        accessor = try initializingWrapper(of: use, accessor)
      }
      guard member.kind == .variable, !member.isInstanceMember, !member.file.isLibrary else { return accessor }
      let plain = accessor
      let get: (inout Value, [Value]) throws -> Value = { [unowned interpreter] receiver, indices in
        guard let readGlobal = interpreter.readGlobal else { return try plain.get(&receiver, indices) }
        return try readGlobal(member) { try plain.get(&receiver, indices) }
      }
      return Accessor(get: get, set: plain.set, modify: plain.modify)
    }
  }

  /// The position of a property among the fields of its type, if reading and writing that field is all there is to it.
  func plainField(for use: MemberUse, access: Call.Access) -> Int? {
    let member = use.member
    let isObserved = access == .usual && (member.accessor(.didSet) != nil || member.accessor(.willSet) != nil)
    guard member.isInstanceMember, !isObserved, member.ownership == .strong, !member.hasModifier("lazy") else {
      return nil
    }
    let isPlain = (access == .initializing || !isTracked(member)) && !program.isRelationship(member)
    return program.isStored(member) && isPlain ? fieldIndex(of: use) : nil
  }

  private func fieldIndex(of use: MemberUse) -> Int? {
    use.member.owner.flatMap { type($0.selfType, in: use).fieldIndices[use.member] }
  }

  private func unobserved(_ use: MemberUse, access: Call.Access) throws -> Accessor {
    let member = use.member
    if member.kind == .enumCase {
      let routine = try routine(for: use)
      return Accessor(get: { receiver, _ in try routine.call(receiver) }, set: { _, _, _ in })
    }
    if member.hasModifier("override"), member.accessor(.get) == nil, let inherited = inheritedProperty(of: use) {
      return try accessor(for: inherited, access: .inherited)
    }
    guard program.isStored(member) else { return computed(use) }
    guard member.isInstanceMember else { return global(use) }
    guard let index = fieldIndex(of: use) else {
      return member.hasAttribute("Entry") ? entry(use) : computed(use)
    }
    let field = member.owner?.kind == .class ? objectField(index, of: member) : recordField(index, of: member)
    return member.hasModifier("lazy") ? lazy(use, at: index, field) : field
  }

  private func inheritedProperty(of use: MemberUse) -> MemberUse? {
    guard let owner = use.member.owner, let superclass = context.superclass(of: type(owner.selfType, in: use).type)
    else { return nil }
    return context.members(of: superclass, named: use.member.name).first {
      $0.member.kind == .variable && $0.member.isStatic == use.member.isStatic
    }
  }

  /// Each of the two routines is made when it is first needed, since a setter often never is.
  private func computed(_ use: MemberUse) -> Accessor {
    let count = program.signature(of: use.member).parameters.count
    let getter = Deferred { [unowned self] in
      try routine(.accessor(.get), of: use) ?? missing(use.member, parameterCount: count)
    }
    let setter = Deferred { [unowned self] in
      try routine(.accessor(.set), of: use) ?? missing(use.member, parameterCount: count + 1)
    }
    return Accessor(
      get: { receiver, indices in try getter.value.call(changing: &receiver, indices) },
      set: { receiver, indices, value in _ = try setter.value.call(changing: &receiver, indices + [value]) })
  }

  /// The macro `@Entry` lets an extension store a property. Its type keeps the value, through `subscript(_entry:)`.
  private func entry(_ use: MemberUse) -> Accessor {
    let owner = type(use.member.owner?.selfType ?? .void, in: use)
    let key = Value.string(use.member.name)
    let initial = Deferred { [unowned self] in
      try routine(.initialValue, of: use) ?? missing(use.member, parameterCount: 0)
    }
    return Accessor(
      get: { receiver, _ in
        try owner.get("subscript(_entry:)", of: receiver, key).asOptional ?? initial.value.call(.void)
      },
      set: { receiver, _, value in try owner.set("subscript(_entry:)", of: &receiver, key, to: value.wrappedInOptional)
      })
  }

  func cell(ofGlobal use: MemberUse) throws -> Object {
    try globals.value(for: use.member) { GlobalVariable() }.cell(for: use, self)
  }

  private func global(_ use: MemberUse) -> Accessor {
    let variable = globals.value(for: use.member) { GlobalVariable() }
    return stored(at: 0, of: use.member) { [unowned self] _ in try variable.cell(for: use, self) }
  }

  private func objectField(_ index: Int, of member: Member) -> Accessor {
    stored(at: index, of: member) { receiver in
      guard case .object(let object) = receiver, index < object.count else { throw receiver.unexpected }
      return object
    }
  }

  private func stored(at index: Int, of member: Member, in object: @escaping (Value) throws -> Object) -> Accessor {
    let ownership = member.ownership
    let isLet = member.isLet
    let modify: (inout Value, [Value], Accessor.Change) throws -> Void = { receiver, _, change in
      try object(receiver).change(index, change)
    }
    return Accessor(
      get: { receiver, _ in
        let object = try object(receiver)
        return try (isLet ? object.fields[index] : object.variable(index)).loaded(ownership)
      },
      set: { receiver, _, value in try object(receiver).store(value.held(ownership), at: index) },
      modify: ownership == .strong ? modify : nil)
  }

  private func recordField(_ index: Int, of member: Member) -> Accessor {
    let ownership = member.ownership
    let budget = budget
    let modify: (inout Value, [Value], Accessor.Change) throws -> Void = { receiver, _, change in
      try receiver.changeField(index, budget, change)
    }
    return Accessor(
      get: { receiver, _ in try receiver.field(index).loaded(ownership) },
      set: { receiver, _, value in try receiver.changeField(index, budget) { $0 = value.held(ownership) } },
      modify: ownership == .strong ? modify : nil)
  }

  private func lazy(_ use: MemberUse, at index: Int, _ field: Accessor) -> Accessor {
    let initial = Deferred { [unowned self] in
      try routine(.initialValue, of: use) ?? missing(use.member, parameterCount: 0)
    }
    func fill(_ receiver: inout Value) throws {
      guard receiver.isFieldUninitialized(index) else { return }
      let value = try initial.value.call(changing: &receiver)
      try field.set(&receiver, [], value)
    }
    return Accessor(
      get: { receiver, _ in
        try fill(&receiver)
        return try field.get(&receiver, [])
      },
      set: field.set,
      modify: { receiver, _, change in
        try fill(&receiver)
        try field.modify(&receiver, [], change)
      })
  }

  private func observing(_ plain: Accessor, of use: MemberUse) -> Accessor {
    let member = use.member
    guard member.accessor(.willSet) != nil || member.accessor(.didSet) != nil else { return plain }
    let willSet = Deferred { [unowned self] in try routine(.accessor(.willSet), of: use) }
    let didSet = Deferred { [unowned self] in try routine(.accessor(.didSet), of: use) }
    // Swift reads the old value only for a `didSet` that uses it.
    let usesOldValue = member.accessor(.didSet).map { block in
      let tokens = member.file.tokens
      return block.parameter != nil
        || block.body.map { !tokens.positions(of: "oldValue", in: tokens.inside(groupAt: $0)).isEmpty } == true
    }
    return Accessor(get: plain.get) { receiver, _, value in
      let old = usesOldValue == true ? try plain.get(&receiver, []) : .void
      _ = try willSet.value?.call(changing: &receiver, [value])
      try plain.set(&receiver, [], value)
      _ = try didSet.value?.call(changing: &receiver, [old])
    }
  }

  /// In an initialiser, `self.count = 1` makes the wrapper of `count` anew until all of `self` has a value.
  private func initializingWrapper(of use: MemberUse, _ plain: Accessor) throws -> Accessor {
    let storage = MemberUse(program.wrapperStorage(of: use.member), use.substitution)
    guard let owner = use.member.owner, let index = fieldIndex(of: storage) else { return plain }
    let field = try accessor(for: storage, access: .initializing)
    let fields = type(owner.selfType, in: use).fields
    let required = fields.indices.filter { !fields[$0].use.member.hasModifier("lazy") }
    let observed = observing(plain, of: use)
    let canWrap = program.isInitializedByWrappedValue(use.member)
    return Accessor(
      get: plain.get,
      set: { [unowned self] receiver, _, value in
        let isIncomplete =
          receiver.isFieldUninitialized(index) || required.contains(where: receiver.isFieldUninitialized)
        guard isIncomplete, canWrap else { return try observed.set(&receiver, [], value) }
        try field.set(&receiver, [], try wrap(value, for: use))
      },
      modify: plain.modify)
  }
}

/// Something that is made when it is first needed.
final class Deferred<Made> {
  @exclusivity(unchecked) private var made: Made?
  private let make: () throws -> Made

  init(_ make: @escaping () throws -> Made) { self.make = make }

  var value: Made {
    get throws {
      if let made { return made }
      let value = try make()
      made = value
      return value
    }
  }
}

extension Value {
  fileprivate func isFieldUninitialized(_ index: Int) -> Bool {
    if case .object(let object) = self, index < object.count, case .uninitialized = object.fields[index] { return true }
    if case .uninitialized? = try? field(index) { return true }
    return false
  }
}
