import Edition
import Synchronization

/// Rendered resources, each kept for as long as everything that it was made from is unchanged.
///
/// `Value` is the form that they are kept in, such as an HTTP body with its gzipped twin.
package final class ResourceCache<Value: Sendable>: Sendable {
  /// This is a class, so that a hit costs one look-up. It is unchecked because it is touched only under the lock.
  private final class Entry: @unchecked Sendable {
    let value: Value
    let size: Int
    let digests: [Dependency: Int]
    /// The last edition that it was found to be right for.
    var revision: Int
    var lastUse: Int

    init(value: Value, size: Int, digests: [Dependency: Int], revision: Int, lastUse: Int) {
      self.value = value
      self.size = size
      self.digests = digests
      self.revision = revision
      self.lastUse = lastUse
    }

    func isCurrent(in edition: Edition) -> Bool {
      revision == edition.revision || digests.allSatisfy { $0.key.digest(in: edition) == $0.value }
    }
  }

  private struct State {
    var entries: [Route: Entry] = [:]
    var size = 0
    /// Counts the uses of the cache, which orders entries by their last use.
    var clock = 0
  }

  private let site: Site
  private let capacity: Int
  private let prepare: @Sendable (Resource) -> Value
  private let state = Mutex(State())
  private let renders = Atomic(0)

  /// The default capacity, in bytes, holds about a hundred components' pages. Making one again takes 1 or 2 ms.
  package init(site: Site, capacity: Int = 4 << 20, prepare: @escaping @Sendable (Resource) -> Value) {
    self.site = site
    self.capacity = capacity
    self.prepare = prepare
  }

  package var renderCount: Int { renders.load(ordering: .relaxed) }
  /// The size of what is kept, in bytes before compression.
  package var size: Int { state.withLock { $0.size } }

  /// Returns what is kept for a route if it is still right for the edition. It never renders.
  package func cached(_ route: Route, in edition: Edition) -> Value? {
    state.withLock { state in
      guard let entry = state.entries[route], entry.isCurrent(in: edition) else { return nil }
      state.clock += 1
      entry.revision = edition.revision
      entry.lastUse = state.clock
      return entry.value
    }
  }

  /// Returns what is kept for a route, or else renders it. The result is nil when the edition has nothing there.
  package func value(for route: Route, in edition: Edition) -> Value? {
    if let value = cached(route, in: edition) { return value }
    let reader = site.reader(of: edition)
    guard let resource = site.render(route, reader) else { return nil }
    renders.add(1, ordering: .relaxed)
    let value = prepare(resource)
    guard !route.isOneOff else { return value }
    let size = resource.bytes.count
    let digests = reader.digests
    state.withLock { state in
      state.size -= state.entries.removeValue(forKey: route)?.size ?? 0
      if state.size + size > capacity { evict(from: &state, toFit: size) }
      state.clock += 1
      state.size += size
      state.entries[route] = Entry(
        value: value, size: size, digests: digests, revision: edition.revision, lastUse: state.clock)
    }
    return value
  }

  /// Drops the least recently used entries until a quarter of the cache is free, so that the sort is rare.
  private func evict(from state: inout State, toFit size: Int) {
    for (route, entry) in state.entries.sorted(by: { $0.value.lastUse < $1.value.lastUse }) {
      guard state.size + size > capacity / 4 * 3 else { return }
      state.entries[route] = nil
      state.size -= entry.size
    }
  }
}
