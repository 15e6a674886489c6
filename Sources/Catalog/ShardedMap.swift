/// A dictionary in many small pieces, so that changing a published copy duplicates one piece and not the whole.
///
/// Iteration order is arbitrary.
package struct ShardedMap<Key: Hashable & Sendable, Value: Sendable>: Sendable, Sequence {
  /// At 100,000 entries a shard holds about 200, and copying the list of shards takes microseconds.
  private static var shardCount: Int { 512 }

  private var shards = [[Key: Value]](repeating: [:], count: shardCount)
  package private(set) var count = 0

  package init() {}

  package subscript(key: Key) -> Value? {
    get { shards[Self.shard(of: key)][key] }
    set {
      let index = Self.shard(of: key)
      count -= shards[index].count
      shards[index][key] = newValue
      count += shards[index].count
    }
  }

  package var isEmpty: Bool { count == 0 }
  package var values: [Value] { shards.flatMap(\.values) }

  package func makeIterator() -> FlattenSequence<[[Key: Value]]>.Iterator { shards.joined().makeIterator() }

  private static func shard(of key: Key) -> Int { key.hashValue & (shardCount - 1) }
}

extension ShardedMap: Equatable where Value: Equatable {
  /// The keys that were added, removed or changed. Shards that two copies still share are not looked into.
  package func keys(differingFrom old: ShardedMap) -> [Key] {
    zip(shards, old.shards).filter { $0 != $1 }.flatMap { new, old in
      new.keys.filter { new[$0] != old[$0] } + old.keys.filter { new[$0] == nil }
    }
  }
}
