/// A set whose copies share the parts that have not changed, as those of a `ShardedMap` do.
package struct ShardedSet<Element: Hashable & Sendable>: Sendable {
  private struct Present: Equatable, Sendable {}

  private var storage = ShardedMap<Element, Present>()

  package init() {}

  /// The elements, in no order.
  package var elements: [Element] { storage.map(\.key) }

  package func contains(_ element: Element) -> Bool { storage[element] != nil }

  package mutating func insert(_ element: Element) { storage[element] = Present() }

  package mutating func remove(_ element: Element) { storage[element] = nil }

  /// The elements that only one of the two sets has.
  package func elements(differingFrom old: ShardedSet) -> [Element] { storage.keys(differingFrom: old.storage) }
}
