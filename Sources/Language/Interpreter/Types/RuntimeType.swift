import SwiftExpressions
import SwiftProgram
import TypeChecking

/// A concrete type, with all that running code asks about it. An interpreter has one of these for each type.
package final class RuntimeType: Identified {
  /// One stored property.
  package final class Field {
    package let use: MemberUse
    let ownership: Ownership
    @exclusivity(unchecked) private var routine: Routine?
    @exclusivity(unchecked) private var hasLooked = false

    init(_ use: MemberUse) {
      self.use = use
      ownership = use.member.ownership
    }

    /// A lazy property gets its value later, so it has none here.
    func initialValue(_ linker: Linker) throws -> Routine? {
      if !hasLooked {
        routine = use.member.hasModifier("lazy") ? nil : try linker.routine(.initialValue, of: use)
        hasLooked = true
      }
      return routine
    }
  }

  package let type: SwiftType
  package let nominal: Nominal?
  package let builtin: Builtin?
  package let integer: IntegerFormat?
  package unowned let interpreter: Interpreter
  package let budget: Budget
  let meter: UnsafeMutablePointer<Budget.Meter>
  /// Whether a value of it that is a number, a Boolean or text is compared and hashed as just that.
  let isFundamental: Bool
  /// A number that no other type of the interpreter has.
  package let identity: Int

  /// The generic arguments of a nominal type, the elements of a tuple, or a function's parameters and then its result.
  package private(set) lazy var parts = type.parts.map(interpreter.type)
  /// The type and then its superclasses.
  package private(set) lazy var lineage = interpreter.context.lineage(of: type).map(interpreter.type)
  /// The stored properties, with those of superclasses first.
  package private(set) lazy var fields = findFields()
  /// The type of each stored property.
  package private(set) lazy var fieldTypes = fields.map { field in
    interpreter.linker.type(interpreter.program.signature(of: field.use.member).result, in: field.use)
  }
  /// Whether it is a struct whose stored properties are neither lazy nor weak, so that its record holds just their values.
  package private(set) lazy var isPlainStruct =
    nominal?.kind == .struct && fields.allSatisfy { $0.ownership == .strong && !$0.use.member.hasModifier("lazy") }
  private(set) lazy var fieldIndices = Dictionary(fields.enumerated().map { ($1.use.member, $0) }) { first, _ in first }
  /// Why the type may have members and conformances that are not known, if it may.
  package private(set) lazy var outsideSupertype = interpreter.context.outsideSupertype(of: type)
  private(set) lazy var knownSequence = nominal.flatMap {
    $0.file.isLibrary ? KnownSequence(rawValue: $0.dottedName) : nil
  }
  /// The superclass outside the repository whose members the class overrides, and which may call them at any time.
  private(set) lazy var outsideCaller: Unknown? = lineage.last.flatMap { root in
    guard let nominal = root.nominal, let outside = interpreter.program.supertypes(of: nominal).outside else {
      return nil
    }
    let members = interpreter.program.membersInBody(of: nominal)
    return members.contains { $0.kind != .initializer && $0.hasModifier("override") } ? outside : nil
  }
  /// Whether SwiftUI hears of changes to the stored properties of this class.
  private(set) lazy var isObserved = findWhetherObserved()
  private(set) lazy var ignoredFields = fields.indices.filter {
    fields[$0].use.member.hasAttribute("ObservationIgnored")
  }
  private lazy var deinitializers = findDeinitializers()
  private var associatedTypes: [String: RuntimeType] = [:]
  private var conformances: [String: Bool] = [:]
  var dispatchers: [String: Dispatcher] = [:]
  var ownMembers: [String: OwnMember] = [:]
  /// The routines of `==` and `<`, which are asked for too often to be looked up by name.
  var equality: Routine?
  var order: Routine?
  var knownRawValues: [Value]?

  init(_ type: SwiftType, identity: Int, in interpreter: Interpreter) {
    self.identity = identity
    self.type = type
    self.interpreter = interpreter
    budget = interpreter.budget
    nominal = type.nominal
    builtin = type.builtin
    integer = builtin?.integer
    meter = budget.meter
    isFundamental = builtin != nil && builtin != .optional
  }

  /// Types refer to each other through these, so they must go before the types can.
  func discardAnswers() {
    parts = []
    lineage = []
    fields = []
    fieldTypes = []
    equality = nil
    order = nil
    associatedTypes = [:]
    dispatchers = [:]
    ownMembers = [:]
  }

  /// The type inside an optional, or nil for any other type.
  package var wrapped: RuntimeType? { builtin == .optional ? parts.first : nil }

  /// An associated type, such as `Element`.
  package func associated(_ name: String) -> RuntimeType {
    if let known = associatedTypes[name] { return known }
    let found = interpreter.type(interpreter.context.reduce(.member(type, name)))
    associatedTypes[name] = found
    return found
  }

  /// Whether it conforms to one of the library's protocols.
  package func conforms(to name: String) -> Bool {
    if let known = conformances[name] { return known }
    let answer = interpreter.program.libraryProtocol(name).map { interpreter.context.conforms(type, to: $0) } == true
    conformances[name] = answer
    return answer
  }

  /// Puts a value of this type into an existential.
  package func box(_ value: Value) -> Value {
    if type.isExistential || value.unknown != nil { return value }
    if nominal?.kind == .class { return value }
    if case .metatype = type { return value }
    let box = Record.make(count: 1)
    box.elements[0] = value
    return .boxed(self, box)
  }

  /// The value inside an existential, and the type that a value really has, which for an object may be a subclass.
  package func opened(_ value: Value) throws -> (value: Value, type: RuntimeType) {
    if let cause = value.unknown ?? type.unknown { throw Abandon(cause) }
    guard builtin != .optional else { return (value, self) }
    switch value {
    case .boxed(let type, let box): return (box[0], type)
    case .object(let object): return (value, object.classType ?? self)
    case .type(let instance): return (value, interpreter.type(.metatype(instance.type)))
    default: return (value, self)
    }
  }

  /// Makes an instance of a class from all its stored properties, without running an initialiser.
  package func makeObject(_ values: [Value]) throws -> Value {
    let object = try interpreter.heap.makeObject(of: self, count: fields.count)
    for (index, value) in zip(fields.indices, values) { object.fields[index] = value }
    return .object(object)
  }

  var hasDeinitializer: Bool { !deinitializers.isEmpty }

  /// Runs each `deinit` of a class. It cannot throw, so whatever halts it ends the run at its next step.
  func deinitialize(_ object: Object) {
    let isComplete = fields.indices.allSatisfy { index in
      if case .uninitialized = object.fields[index] { fields[index].use.member.hasModifier("lazy") } else { true }
    }
    guard isComplete, interpreter.budget.halt == nil else { return }
    do {
      for use in deinitializers { _ = try interpreter.linker.routine(for: use).call(.object(object)) }
    } catch {
      if let halt = error as? Halt { interpreter.budget.stop(halt) }
    }
  }

  private func findFields() -> [Field] {
    lineage.reversed().flatMap { ancestor -> [Field] in
      guard let nominal = ancestor.nominal, nominal.kind != .protocol else { return [] }
      let substitution = interpreter.context.substitution(for: ancestor.type, as: ancestor.type)
      return interpreter.program.storedProperties(of: nominal).map { Field(MemberUse($0, substitution)) }
    }
  }

  private func findDeinitializers() -> [MemberUse] {
    lineage.compactMap { ancestor in
      let substitution = interpreter.context.substitution(for: ancestor.type, as: ancestor.type)
      return ancestor.nominal.flatMap(interpreter.program.deinitializer).map { MemberUse($0, substitution) }
    }
  }
}
