/// A key that brings its own hash. Swift's default, SipHash, took a tenth of the time of a cold scan.
///
/// The hash does not resist deliberate collisions. Use it for what a repository holds, and never to store what a
/// request sends.
public protocol QuickHashable: Hashable {
  var quickHash: UInt64 { get }
}

extension QuickHashable {
  @inlinable public func hash(into hasher: inout Hasher) { hasher.combine(quickHash) }

  /// Sets and dictionaries call this in place of `hash(into:)`. Each passes a seed of its own, and mixing that in keeps
  /// the time to copy one into another linear.
  @inlinable public func _rawHashValue(seed: Int) -> Int {
    var hash = StableHash()
    hash.add(quickHash &+ UInt64(truncatingIfNeeded: seed))
    return Int(truncatingIfNeeded: hash.value)
  }
}

extension StableHash: QuickHashable {
  @inlinable public var quickHash: UInt64 { value }
}
