import Hashing

/// Keeps answers that are worked out on demand, and that may turn out to depend on themselves.
///
/// It is inlinable so that other modules specialise it for their keys.
@usableFromInline package final class AnswerTable<Key: Hashable, Answer> {
  @usableFromInline enum Entry {
    case underWay
    case known(Answer)
  }

  @usableFromInline var entries: [Key: Entry] = [:]

  package init() {}

  /// - Parameter circular: The answer for a question that is asked while it is being answered.
  @inlinable package func value(for key: Key, ifCircular circular: @autoclosure () -> Answer, _ make: () -> Answer)
    -> Answer
  {
    switch entries[key] {
    case .known(let answer): return answer
    case .underWay: return circular()
    case nil:
      entries[key] = .underWay
      let answer = make()
      entries[key] = .known(answer)
      return answer
    }
  }

  /// This is for answers that cannot depend on themselves.
  @inlinable package func value(for key: Key, _ make: () throws -> Answer) rethrows -> Answer {
    if case .known(let answer) = entries[key] { return answer }
    let answer = try make()
    entries[key] = .known(answer)
    return answer
  }

  @inlinable package func removeAll() { entries = [:] }

  func removeAll(where isStale: (Key) -> Bool) {
    for key in entries.keys.filter(isStale) { entries[key] = nil }
  }
}

/// An object that is equal only to itself.
package protocol Identified: AnyObject, QuickHashable {}

extension Identified {
  package static func == (left: Self, right: Self) -> Bool { left === right }

  package var quickHash: UInt64 { UInt64(UInt(bitPattern: ObjectIdentifier(self))) }
}
