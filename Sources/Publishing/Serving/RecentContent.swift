import HTTP
import Synchronization

/// A cache of recently used content that never changes under its name, such as a thumbnail.
final class RecentContent: Sendable {
  /// Two generations stand in for an order of use: when the young one is full, the old one is dropped.
  private struct Kept {
    var young: [String: Representation] = [:]
    var old: [String: Representation] = [:]
    var youngSize = 0
  }

  private let capacity: Int
  private let kept = Mutex(Kept())

  /// The capacity is in bytes.
  init(capacity: Int) { self.capacity = capacity }

  var size: Int { kept.withLock { $0.youngSize + $0.old.values.reduce(0) { $0 + $1.byteCount } } }

  subscript(name: String) -> Representation? {
    kept.withLock { kept in
      if let content = kept.young[name] { return content }
      let content = kept.old.removeValue(forKey: name)
      if let content { keep(content, as: name, in: &kept) }
      return content
    }
  }

  func add(_ content: Representation, as name: String) { kept.withLock { keep(content, as: name, in: &$0) } }

  private func keep(_ content: Representation, as name: String, in kept: inout Kept) {
    if kept.youngSize + content.byteCount > capacity / 2 { kept = Kept(old: kept.young) }
    if kept.young.updateValue(content, forKey: name) == nil { kept.youngSize += content.byteCount }
  }
}
