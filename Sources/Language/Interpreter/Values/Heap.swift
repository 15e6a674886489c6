import SwiftProgram

/// Knows every object of a run, and which of them code that could not be run may have changed.
package final class Heap {
  /// An object and its entry here take about this many steps' worth of memory, without its fields.
  private static let stepsPerObject = 8

  private let budget: Budget
  let guesses: Guesses?
  private var objects: [Unmanaged<Object>?] = []
  /// These stay alive, since whoever saw them may still hold them.
  private var escaped: [Object] = []
  /// The cells of the repository's global and static variables that have a value, each with whether it is a `var`.
  private var globals: [(cell: Object, isMutable: Bool)] = []
  /// This is set once code of the repository could not be run, which may have changed anything that globals lead to.
  private var globalEscape: Unknown?
  private(set) var runsDeinitializers = true
  @exclusivity(unchecked) var recorder: ReadingRecorder?

  init(budget: Budget, guesses: Guesses?) {
    self.budget = budget
    self.guesses = guesses
  }

  func distrust(because cause: Unknown) -> Unknown? {
    guesses?.noteReading(despite: cause)
    return guesses == nil ? cause : nil
  }

  /// How many objects code that could not be run has seen. It also grows when that code may have reached the globals.
  package var escapeCount: Int { escaped.count + (globalEscape == nil ? 0 : 1) }

  /// The identity that the next object will have.
  var nextIdentity: Int { objects.count }

  /// Returns nil once the object is gone.
  func object(_ identity: Int) -> Object? { objects[identity]?.takeUnretainedValue() }

  func makeObject(of type: RuntimeType?, count: Int) throws -> Object {
    try budget.charge(Self.stepsPerObject + 2 * count)
    return Object(of: type, count: count, in: self)
  }

  func makeCell(holding value: Value) throws -> Object {
    let cell = try makeObject(of: nil, count: 1)
    cell.fields[0] = value
    return cell
  }

  /// Numbers are not used again, so an object's number is its identity.
  func register(_ object: Object) -> Int {
    objects.append(.passUnretained(object))
    return objects.count - 1
  }

  func unregister(_ number: Int) { if number < objects.count { objects[number] = nil } }

  func add(global cell: Object, isMutable: Bool) {
    globals.append((cell, isMutable))
    if let globalEscape { escape(isMutable ? .cell(cell) : cell.fields[0], because: globalEscape) }
  }

  /// Takes note that code which could not be run has seen a value, and so all that the value leads to.
  package func escape(_ value: Value, because cause: Unknown) {
    var pending = [value]
    var reachesCode = false
    while let next = pending.popLast(), (try? budget.charge(1)) != nil {
      switch next {
      case .weak(let reference): pending += reference.object.map { [.object($0)] } ?? []
      case .function:
        reachesCode = true
        pending += next.parts
      case .object(let object), .cell(let object):
        guard object.escape == nil else { continue }
        object.escape = cause
        escaped.append(object)
        reachesCode = reachesCode || object.classType?.nominal?.file.isLibrary == false
        pending += UnsafeBufferPointer(start: object.fields, count: object.count)
      default: pending += next.parts
      }
    }
    // A run that guesses takes outside code to change only what it is handed.
    if reachesCode, guesses == nil { escapeGlobals(because: cause) }
  }

  /// Keeps a guess with one object, which was assigned to after it.
  func doubt(_ object: Object, after guess: Unknown) {
    object.escape = guess
    escaped.append(object)
  }

  func escapeGlobals(because cause: Unknown) {
    if let guesses, guesses.isConfining { return guesses.noteReading(despite: cause) }
    guard globalEscape == nil, guesses?.isInitializingGlobal != true else { return }
    globalEscape = cause
    for (cell, isMutable) in globals { escape(isMutable ? .cell(cell) : cell.fields[0], because: cause) }
  }

  func escapeEverything(because cause: Unknown) {
    try? budget.charge(objects.count)
    escape(.array(objects.compactMap { $0.map { .object($0.takeUnretainedValue()) } }), because: cause)
    escapeGlobals(because: cause)
  }

  /// Empties every object, which frees those that refer to each other. No `deinit` runs, as none does when a program exits.
  func removeAll() {
    runsDeinitializers = false
    let remaining = objects.compactMap { $0?.takeUnretainedValue() }
    for object in remaining {
      object.isDeinitialized = true
      object.fields.update(repeating: .uninitialized, count: object.count)
    }
    escaped = []
    globals = []
  }
}
