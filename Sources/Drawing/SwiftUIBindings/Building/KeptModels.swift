import Hashing
import Interpreter

/// The objects that bodies make and hand to views, as in `Card(model: Model())`.
///
/// SwiftUI runs such a body only once, unless something that it reads changes. Here each body runs in every round. So
/// where it makes the same object again, the view gets the first one, with all that its actions have done to it.
final class KeptModels {
  private var originals: [UInt64: (object: Object, contents: ObjectContents)] = [:]
  /// What each object of this round held when it was first seen, by its identity.
  private var seen: [Int: ObjectContents?] = [:]
  private var firstNew = Int.max
  /// Whether this round has made an object again. Its initialiser may have started tasks, which change nothing.
  private(set) var hasReplaced = false

  func startRound(in interpreter: Interpreter) {
    firstNew = interpreter.heap.nextIdentity
    seen = [:]
    hasReplaced = false
  }

  static func mayHoldModel(_ value: Value) -> Bool {
    switch value {
    case .object: true
    case .record(let wrapper): wrapper.count == 1 && mayHoldModel(wrapper.values[0])
    default: false
    }
  }

  /// Gives the first object in place of one that was made again, also inside a wrapper such as `ObservedObject`.
  func original(of value: Value, at place: StableHash, in interpreter: Interpreter) throws -> Value {
    if case .record(let wrapper) = value, Self.mayHoldModel(value) {
      return .fields(try original(of: wrapper.values[0], at: place, in: interpreter))
    }
    guard case .object(let object) = value, object.identity >= firstNew else { return value }
    let known = try seen[object.identity] ?? ObjectContents(of: object, firstNew: firstNew, in: interpreter)
    seen[object.identity] = known
    guard let contents = known else { return value }
    if let earlier = originals[place.value], earlier.object !== object, contents.matches(earlier.contents) {
      hasReplaced = true
      return .object(earlier.object)
    }
    originals[place.value] = (object, contents)
    return value
  }

  func removeAll() { originals = [:] }
}
