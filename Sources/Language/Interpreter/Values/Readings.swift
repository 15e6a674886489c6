/// What some code has read of the objects that SwiftUI observes, which tells a host whether to run that code again.
///
/// An object that the code has made counts only if the code would find the same one again, since it was stored
/// somewhere lasting.
package struct Readings {
  fileprivate var versions: [(subject: Subject, version: Int)] = []
  fileprivate var selections: [Selection] = []

  package func areCurrent(in heap: Heap) -> Bool {
    versions.allSatisfy { subject, version in subject.version(in: heap).map { $0 == version } ?? true }
      && selections.allSatisfy { (try? $0.read())?.isSame(as: $0.value) == true }
  }
}

/// One part of a larger value that the code has read, and the closure that reads it again.
private struct Selection {
  let read: FunctionValue
  let value: Value
}

/// One field of an object, or without a field all that an `ObservableObject` announces.
private struct Subject: Hashable {
  let object: Int
  let field: Int?

  /// It is nil once the object is gone.
  func version(in heap: Heap) -> Int? {
    heap.object(object).map { object in field.map(object.version) ?? object.announcedVersion }
  }
}

/// Gathers the readings of code that is running.
final class ReadingRecorder {
  private let firstNew: Int
  private var read: Set<Subject> = []
  fileprivate var selections: [Selection] = []
  /// The older objects that the code has written to, and the new ones that last by other means.
  private var lasting: Set<Int> = []
  /// How many initialisers of classes and of globals are running.
  var initializerDepth = 0

  init(firstNew: Int) { self.firstNew = firstNew }

  func noteReading(of object: Object, field: Int?) {
    guard initializerDepth == 0 || object.identity < firstNew else { return }
    if let field, object.classType?.ignoredFields.contains(field) == true { return }
    read.insert(Subject(object: object.identity, field: field))
  }

  func noteWriting(to object: Object) {
    if initializerDepth == 0, object.identity < firstNew { lasting.insert(object.identity) }
  }

  func noteLasting(_ object: Object) { lasting.insert(object.identity) }

  func readings(in heap: Heap) -> Readings {
    let reached = read.contains { $0.object >= firstNew } ? lastingNewObjects(in: heap) : []
    let counted = read.filter { subject in
      (subject.object < firstNew || reached.contains(subject.object)) && heap.object(subject.object)?.isUnheard == false
    }
    let versions = counted.compactMap { subject in subject.version(in: heap).map { (subject, $0) } }
    return Readings(versions: versions, selections: selections)
  }

  private func lastingNewObjects(in heap: Heap) -> Set<Int> {
    var reached = lasting
    var pending = lasting.compactMap(heap.object).flatMap(\.values)
    while let next = pending.popLast() {
      switch next {
      case .object(let object), .cell(let object):
        if object.identity >= firstNew, reached.insert(object.identity).inserted { pending += object.values }
      default: pending += next.parts
      }
    }
    return reached
  }
}

extension Heap {
  /// Whether some code is running whose readings are gathered.
  package var isRecording: Bool { recorder != nil }

  package func recordingReadings<Result>(_ work: () throws -> Result) rethrows -> (result: Result, readings: Readings) {
    let own = ReadingRecorder(firstNew: nextIdentity)
    recorder = own
    defer { recorder = nil }
    let result = try work()
    return (result, own.readings(in: self))
  }

  /// Takes note that the host keeps an object for the next time that the code in hand runs.
  package func noteLasting(_ value: Value) {
    if case .object(let object) = value { recorder?.noteLasting(object) }
  }

  /// Takes note that the code in hand is to run again when an `ObservableObject` announces any change.
  package func noteObserving(_ value: Value) {
    guard case .object(let object) = value else { return }
    recorder?.noteReading(of: object, field: nil)
    for property in object.publishedProperties { property.hasObservingView = true }
  }

  /// Reads one part of a value, and makes the code in hand depend on that part alone.
  package func selecting(_ read: FunctionValue) throws -> Value {
    let own = recorder
    recorder = nil
    defer { recorder = own }
    let value = try read()
    own?.selections.append(Selection(read: read, value: value))
    return value
  }

  func initializing<Result>(_ work: () throws -> Result) rethrows -> Result {
    let own = recorder
    own?.initializerDepth += 1
    defer { own?.initializerDepth -= 1 }
    return try work()
  }
}

extension Object {
  /// The objects that hold its `@Published` properties.
  fileprivate var publishedProperties: [Object] {
    values.compactMap { value in
      if case .object(let held) = value, held.isPublishedProperty { held } else { nil }
    }
  }

  private var isPublishedProperty: Bool { isObserved && classType?.nominal?.name == "Published" }

  /// SwiftUI hears of a `@Published` property only if some view observes its object.
  fileprivate var isUnheard: Bool { !hasObservingView && isPublishedProperty }

  package var values: [Value] { Array(UnsafeBufferPointer(start: fields, count: count)) }

  /// It grows whenever the field is written to, or may have been.
  fileprivate func version(of field: Int) -> Int { writes[field] + (escape == nil ? 0 : 1) }

  fileprivate var announcedVersion: Int {
    publishedProperties.reduce(announcements + (escape == nil ? 0 : 1)) { $0 + $1.version(of: 0) }
  }
}

extension RuntimeType {
  /// The library gives `@_observed` to the classes that hold the values of `@State`, `@Published` and the like.
  private static let observingAttributes = ["Observable", "Model", "Perceptible", "_observed"]

  func findWhetherObserved() -> Bool {
    lineage.compactMap(\.nominal).contains { Self.observingAttributes.contains(where: $0.hasAttribute) }
  }
}
