import SwiftProgram

/// An instance of a class, or a variable that closures share. It lives as long as it would in Swift, since the
/// interpreter's own references to it are counted in the same way.
package final class Object {
  /// A shared variable has no type of its own.
  let classType: RuntimeType?
  let fields: UnsafeMutablePointer<Value>
  let count: Int
  /// Once code that could not be run may have seen it, its variables may change at any time, and read as unknown.
  @exclusivity(unchecked) var escape: Unknown?
  let isObserved: Bool
  /// How often each field of an observed object has been written to.
  private(set) var writes: [Int] = []
  /// How often its `objectWillChange` has been sent.
  package var announcements = 0
  /// Whether it holds a `@Published` property of an object that some view observes.
  var hasObservingView = false
  /// How many classes of its lineage, from its own upwards, have given their properties their initial values.
  var preparedClasses = 0
  var isDeinitialized = false
  private let heap: Heap
  private var registration = 0

  init(of classType: RuntimeType?, count: Int, in heap: Heap) {
    self.classType = classType
    self.count = count
    self.heap = heap
    isObserved = classType?.isObserved ?? false
    if isObserved { writes = Array(repeating: 0, count: count) }
    fields = .allocate(capacity: count)
    fields.initialize(repeating: .uninitialized, count: count)
    registration = heap.register(self)
  }

  deinit {
    heap.unregister(registration)
    if let classType, !isDeinitialized, heap.runsDeinitializers, classType.hasDeinitializer {
      // A `deinit` needs a `self`, and this object can no longer be one.
      let standIn = Object(of: classType, count: count, in: heap)
      standIn.isDeinitialized = true
      standIn.fields.update(from: fields, count: count)
      classType.deinitialize(standIn)
    }
    Release.values(at: fields, count: count)
    fields.deallocate()
  }

  /// The same for the whole life of the object, and from one run to the next.
  package var identity: Int { registration }

  /// How often the properties of an observed object have been written to.
  package var writeCount: Int { writes.reduce(0, +) }

  /// Why its variables cannot be read. A run that guesses reads them anyway, and takes note of that.
  @inline(__always) var distrust: Unknown? { escape.flatMap(heap.distrust) }

  /// Reads a field that may be assigned to.
  @inline(__always) func variable(_ index: Int) -> Value {
    if isObserved { heap.recorder?.noteReading(of: self, field: index) }
    return distrust.map(Value.unknown) ?? fields[index]
  }

  /// Moves a field's value out while it is changed, so that code which looks at it meanwhile finds it unknown.
  @inline(__always) func change(_ index: Int, _ change: (inout Value) throws -> Void) throws {
    var value = Value.unknown(Self.overlap)
    swap(&value, &fields[index])
    if let distrust { value = .unknown(distrust) }
    defer { store(value, at: index) }
    try change(&value)
  }

  @inline(__always) func store(_ value: Value, at index: Int) {
    if let escape {
      heap.escape(value, because: escape)
    } else if let guess = heap.guesses?.followed {
      heap.doubt(self, after: guess)
    }
    heap.recorder?.noteWriting(to: self)
    if isObserved { writes[index] += 1 }
    fields[index] = value
  }

  /// Lets the host put a value into any field, a constant too.
  package func replaceField(_ index: Int, with value: Value) {
    if (0..<count).contains(index) { store(value, at: index) }
  }

  private static let overlap = Unknown("a variable is used while it is being changed")
}
