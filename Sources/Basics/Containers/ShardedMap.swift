/// A dictionary split into many small ones, its shards, so that changing a copy duplicates one shard and not the whole.
///
/// Iteration order is arbitrary.
public struct ShardedMap<Key: Hashable & Sendable, Value: Sendable>: Sendable, Sequence {
  /// At 100,000 entries a shard holds about 200, and copying the list of shards takes microseconds.
  @inlinable static var shardCount: Int { 512 }

  @usableFromInline var shards = [[Key: Value]](repeating: [:], count: shardCount)
  @usableFromInline var entryCount = 0

  public init() {}

  @inlinable public subscript(key: Key) -> Value? {
    get { shards[Self.shard(of: key)][key] }
    set {
      let index = Self.shard(of: key)
      entryCount -= shards[index].count
      shards[index][key] = newValue
      entryCount += shards[index].count
    }
  }

  public var count: Int { entryCount }
  public var isEmpty: Bool { count == 0 }
  @inlinable public var values: [Value] { shards.flatMap(\.values) }

  @inlinable public func makeIterator() -> FlattenSequence<[[Key: Value]]>.Iterator { shards.joined().makeIterator() }

  @inlinable static func shard(of key: Key) -> Int { key._rawHashValue(seed: 0) & (shardCount - 1) }
}

extension ShardedMap: Equatable where Value: Equatable {
  @inlinable public static func == (left: Self, right: Self) -> Bool { left.shards == right.shards }

  /// The keys that were added, removed or changed. Shards that two copies still share are not looked into.
  @inlinable public func keys(differingFrom old: ShardedMap) -> [Key] {
    let changedShards = zip(shards, old.shards).filter { $0 != $1 }
    return changedShards.flatMap { new, old in
      let addedOrChanged = new.keys.filter { new[$0] != old[$0] }
      let removed = old.keys.filter { new[$0] == nil }
      return addedOrChanged + removed
    }
  }
}
