/// A key that brings its own hash. Swift's default, SipHash, was a tenth of a cold scan.
///
/// It resists no attacker, so it is for what a repository holds and never for keeping what a request sends.
public protocol QuickHashable: Hashable {
  var quickHash: UInt64 { get }
}

extension QuickHashable {
  @inlinable public func hash(into hasher: inout Hasher) { hasher.combine(quickHash) }

  /// What sets and dictionaries call. Each has a seed of its own, which keeps copying one into another linear.
  @inlinable public func _rawHashValue(seed: Int) -> Int {
    var hash = StableHash()
    hash.add(quickHash &+ UInt64(truncatingIfNeeded: seed))
    return Int(truncatingIfNeeded: hash.value)
  }
}

extension StableHash: QuickHashable {
  @inlinable public var quickHash: UInt64 { value }
}
