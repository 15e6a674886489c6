import Foundation

/// What a new object held at one moment, through all the new objects that it leads to. It tells whether the same code
/// has made a second object from the same inputs.
package struct ObjectContents {
  private enum Part: Equatable {
    /// The number of values inside a value.
    case count(Int)
    case plain(AnyHashable)
    case object(identity: Int)
    case date(Date)
  }

  /// More than this is no model of a preview, and is not worth comparing.
  private static let mostParts = 10_000

  /// The parts of each new object, by its identity. No object is kept alive.
  private var objects: [Int: [Part]] = [:]
  private let root: Int
  private let time: Double

  /// Returns nil if the object is too large, or holds something that cannot be compared, such as an environment.
  ///
  /// - Parameter firstNew: The identity of the first object that counts as new.
  package init?(of object: Object, firstNew: Int, in interpreter: Interpreter) throws {
    root = object.identity
    time = interpreter.scheduler.now
    var total = 0
    var waiting = [object]
    while let next = waiting.popLast() {
      guard next.identity >= firstNew, objects[next.identity] == nil else { continue }
      var parts = [Part.plain(next.classType.map(ObjectIdentifier.init))]
      var pending = Array(UnsafeBufferPointer(start: next.fields, count: next.count))
      while let value = pending.popLast() {
        total += 1
        try interpreter.budget.charge(1)
        guard total < Self.mostParts, let (own, inner) = Self.split(value) else { return nil }
        if let held = value.heldObject { waiting.append(held) }
        parts += [own, .count(inner.count)]
        pending += inner
      }
      objects[next.identity] = parts
    }
  }

  /// An object that both hold matches itself, and dates from the clock may differ by the time that has passed.
  package func matches(_ earlier: ObjectContents) -> Bool {
    var partners: [Int: Int] = [:]
    var pairs = [(new: root, old: earlier.root)]
    while let (new, old) = pairs.popLast() {
      guard new != old, partners[new] != old else { continue }
      guard partners.updateValue(old, forKey: new) == nil, let own = objects[new], let other = earlier.objects[old],
        own.count == other.count
      else { return false }
      for pair in zip(own, other) where pair.0 != pair.1 {
        switch pair {
        case (.object(let first), .object(let second)): pairs.append((first, second))
        case (.date(let now), .date(let then)) where abs(now.timeIntervalSince(then) - (time - earlier.time)) < 0.001:
          continue
        default: return false
        }
      }
    }
    return true
  }

  /// A value's own content, and the values inside it.
  private static func split(_ value: Value) -> (own: Part, inner: [Value])? {
    switch value {
    case .void, .uninitialized: (.count(0), [])
    case .bool(let flag): (.plain(flag), [])
    case .int(let number), .none(let number): (.plain(number), [])
    case .double(let number): (.plain(number.bitPattern), [])
    case .string(let text): (.plain(text), [])
    case .slice(let base, let start, let end): (.plain(base.content), [.int(Int(start)), .int(Int(end))])
    case .unknown(let cause): (.plain(cause), [])
    case .type(let type): (.plain(ObjectIdentifier(type)), [])
    case .array(let elements): (.count(0), elements)
    case .table(let table): (.count(0), table.keys + table.values)
    case .record(let record): (.count(0), record.values)
    case .enumCase(let position, let payload): (.plain(position), payload?.values ?? [])
    case .boxed(let type, let record): (.plain(ObjectIdentifier(type)), record.values)
    case .function(let function): (.plain(ObjectIdentifier(function.routine)), function.captures?.values ?? [])
    case .object, .cell, .weak: (value.heldObject.map { .object(identity: $0.identity) } ?? .count(0), [])
    case .native(let call as RecordedCall): (.plain(ObjectIdentifier(call.member)), call.values)
    case .native(let date as Native<Date>): (.date(date.content), [])
    case .native(let box): (box as? any AnyNative)?.hashableContent.map { (.plain($0), []) }
    }
  }
}

extension Value {
  fileprivate var heldObject: Object? {
    switch self {
    case .object(let object), .cell(let object): object
    case .weak(let reference): reference.object
    default: nil
    }
  }
}

private protocol AnyNative {
  var hashableContent: AnyHashable? { get }
}

extension Native: AnyNative {
  fileprivate var hashableContent: AnyHashable? { (content as? any Hashable).map { AnyHashable($0) } }
}
