/// The objects whose variables some code has read, which tells a host whether that code would now give another result.
///
/// As in SwiftUI, what a model does as it is made counts only where it reads something observed. An object that the
/// code has made counts only if the code would find the same one again, since it was stored somewhere lasting.
package struct Readings {
  fileprivate var versions: [(identity: Int, version: Int)] = []

  package func areCurrent(in heap: Heap) -> Bool {
    versions.allSatisfy { identity, version in heap.object(identity).map { $0.version == version } ?? true }
  }
}

/// Gathers the readings of code that is running.
final class ReadingRecorder {
  private let firstNew: Int
  private var read: Set<Int> = []
  /// The older objects that the code has written to, and the new ones that last by other means.
  private var lasting: Set<Int> = []
  /// How many initialisers of classes and of globals are running.
  var initializerDepth = 0

  init(firstNew: Int) { self.firstNew = firstNew }

  func noteReading(of object: Object) {
    guard initializerDepth == 0 || object.identity < firstNew && object.isObserved else { return }
    read.insert(object.identity)
  }

  func noteWriting(to object: Object) {
    if initializerDepth == 0, object.identity < firstNew { lasting.insert(object.identity) }
  }

  func noteLasting(_ object: Object) { lasting.insert(object.identity) }

  func readings(in heap: Heap) -> Readings {
    let reached = read.contains { $0 >= firstNew } ? lastingNewObjects(in: heap) : []
    let counted = read.filter { $0 < firstNew || reached.contains($0) }.compactMap(heap.object)
    return Readings(versions: counted.map { ($0.identity, $0.version) })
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

  func initializing<Result>(_ work: () throws -> Result) rethrows -> Result {
    let own = recorder
    own?.initializerDepth += 1
    defer { own?.initializerDepth -= 1 }
    return try work()
  }
}

extension Object {
  fileprivate var values: [Value] { Array(UnsafeBufferPointer(start: fields, count: count)) }

  /// The library marks the classes that hold the values of `@State`, `@Published` and the like.
  fileprivate var isObserved: Bool {
    classType?.nominal.map { $0.hasAttribute("Observable") || $0.hasAttribute("_observed") } == true
  }
}
