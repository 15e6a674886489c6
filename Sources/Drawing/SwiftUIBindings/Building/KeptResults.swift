import Interpreter
import ViewLayout

/// What each `body` and each closure that builds views last gave.
///
/// As in SwiftUI, such code runs again only when its inputs or something observed that it has read have changed. That is what
/// lets a model in `Card(model: Model())` keep what its actions have done to it.
final class KeptResults {
  private struct Entry {
    let inputs: [Value]
    let readings: Readings
    let result: TypedValue
  }

  private var entries: [UInt64: Entry] = [:]
  /// The entries of the round before, of which those are dropped whose views have gone.
  private var earlier: [UInt64: Entry] = [:]

  func startRound() {
    earlier = entries
    entries = [:]
  }

  /// - Parameter types: The types of the inputs, if these are the properties of a view.
  /// - Parameter followsReadings: It is false for code that is no `body`, and so never runs again for what it has read.
  func result(
    at place: Environment, of inputs: [Value], types: [RuntimeType] = [], followsReadings: Bool = true, in heap: Heap,
    _ run: () throws -> TypedValue
  ) rethrows -> TypedValue {
    // Code may draw a view of its own, to measure it.
    guard !heap.isRecording else { return try run() }
    let key = place.identity.value
    if let kept = entries[key] ?? earlier[key], !followsReadings || kept.readings.areCurrent(in: heap),
      kept.inputs.count == inputs.count,
      inputs.indices.allSatisfy({ Self.areSame(kept.inputs[$0], inputs[$0], of: $0 < types.count ? types[$0] : nil) })
    {
      entries[key] = kept
      return kept.result
    }
    let (result, readings) = try heap.recordingReadings(run)
    entries[key] = Entry(inputs: inputs, readings: readings, result: result)
    return result
  }

  /// Environments lead back to the builder, so they must go before it can.
  func removeAll() {
    entries = [:]
    earlier = [:]
  }

  /// Two wrappers that differ still count as the same if they stand for the same thing.
  private static func areSame(_ first: Value, _ second: Value, of type: RuntimeType?) -> Bool {
    if areSame(first, second) { return true }
    guard let type, type.conforms(to: "_ComparedProperty"),
      let old = try? TypedValue(first, type).get("_input").content,
      let new = try? TypedValue(second, type).get("_input").content
    else { return false }
    return areSame(old.value, new.value)
  }

  private static func areSame(_ first: Value, _ second: Value) -> Bool {
    first.isSame(as: second) { one, other in
      switch (one, other) {
      case (let old as Native<Environment>, let new as Native<Environment>): readAlike(old.content, new.content)
      case (let old as Native<Slot>, let new as Native<Slot>): readAlike(old.content, new.content)
      default: false
      }
    }
  }

  /// This has all that interpreted code can read of an environment.
  private static func readAlike(_ old: Environment, _ new: Environment) -> Bool {
    old.isDark == new.isDark && old.isRightToLeft == new.isRightToLeft && old.textSize == new.textSize
      && old.language == new.language && old.isEnabled == new.isEnabled && old.isRedacted == new.isRedacted
      && old.text.font == new.text.font && old.text.lineLimit == new.text.lineLimit
      && old.values.count == new.values.count
      && old.values.allSatisfy { key, value in new.values[key].map { areSame(value, $0) } == true }
  }

  private static func readAlike(_ old: Slot, _ new: Slot) -> Bool {
    old.frame == new.frame && old.safeAreaInsets == new.safeAreaInsets && old.coordinateSpaces == new.coordinateSpaces
  }
}

extension TreeBuilder {
  /// Runs a story's statements, or gives what they gave before.
  func story(at place: Environment, of inputs: [Value], _ statements: () throws -> TypedValue) rethrows -> TypedValue {
    try results.result(at: place, of: inputs, followsReadings: storyHasState, in: interpreter.heap) {
      try states.runningStory(statements)
    }
  }

  /// The views that a closure gives for an argument, or for none.
  func views(builtBy closure: TypedValue, given argument: Value? = nil, in environment: Environment) throws -> [View] {
    try views(in: environment) {
      try results.result(
        at: environment.inside("closure"), of: [closure.value, argument ?? .void], in: interpreter.heap
      ) {
        try argument.map { try closure($0) } ?? closure()
      }
    }
  }
}
