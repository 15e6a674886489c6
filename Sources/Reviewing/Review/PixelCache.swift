import Changes
import Git
import Images
import Machine
import Synchronization

/// Compares pairs of images on every core, and remembers the results by content.
final class PixelCache: Sendable {
  private struct Key: Hashable {
    let old: ObjectID
    let new: ObjectID
    let tolerance: Int
  }

  /// The cache is emptied when it holds more than this many bytes. A mask takes a few kilobytes.
  private static let capacity = 32 << 20
  /// An entry is taken to need this many bytes beside its mask.
  private static let entryOverhead = 400

  private let kept = Mutex((differences: [Key: PixelDifference](), size: 0))
  private let comparisons = Atomic(0)

  var comparisonCount: Int { comparisons.load(ordering: .relaxed) }

  /// Fills in the `pixels` of each change, and leaves out those that turn out to be the same picture.
  func compare(_ changes: [SnapshotChange], tolerance: Int, makeStore: @Sendable () -> ImageStore) -> [SnapshotChange] {
    changes.mapInParallel(makeState: makeStore) { change, store in
      guard let old = change.old, let new = change.new, old.id != new.id else { return change }
      var compared = change
      compared.pixels = pixels(from: old, to: new, tolerance: tolerance, store)
      return compared
    }.filter(\.isChange)
  }

  private func pixels(from old: ImageVersion, to new: ImageVersion, tolerance: Int, _ store: ImageStore)
    -> SnapshotChange.Pixels
  {
    let key = Key(old: old.id, new: new.id, tolerance: tolerance)
    if let difference = kept.withLock({ $0.differences[key] }) { return .compared(difference) }
    for (side, version) in [("old", old), ("new", new)] {
      switch version.info.content {
      case .picture: continue
      case .lfsPointer:
        return .incomparable("Git LFS has not fetched the \(side) image; run `git lfs fetch origin` with its commit")
      case .unreadable(let cause), .oversized(let cause): return .incomparable("in the \(side) version, \(cause)")
      }
    }
    guard let oldFile = store.bytes(of: old), let newFile = store.bytes(of: new) else {
      return .incomparable("the image changed while it was being read; ask again")
    }
    do {
      comparisons.add(1, ordering: .relaxed)
      let difference = try PixelDifference(from: oldFile, to: newFile, tolerance: tolerance)
      kept.withLock { kept in
        if kept.size > Self.capacity { kept = ([:], 0) }
        kept.differences[key] = difference
        kept.size += difference.mask.count + Self.entryOverhead
      }
      return .compared(difference)
    } catch {
      return .incomparable(error.description)
    }
  }
}
