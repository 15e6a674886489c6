import Hashing

/// One value for each key. The ledger hears of every look-up and every change.
final class Register<Key: TableKey, Value: Equatable> {
  private let ledger: Ledger
  private var values: [StableHash: Value] = [:]
  private var original: ObjectIdentifier?

  init(_ ledger: Ledger) { self.ledger = ledger }

  /// Makes a copy that later changes do not reach. A look-up in it counts as one in the original.
  init(freezing original: Register) {
    ledger = original.ledger
    values = original.values
    self.original = original.identity
  }

  private var identity: ObjectIdentifier { original ?? ObjectIdentifier(self) }

  subscript(key: Key) -> Value? {
    let digest = key.digest
    Ledger.read(digest, in: identity)
    return values[digest]
  }

  /// The ledger does not hear of this look-up, so a change of the value reruns nothing.
  subscript(untracked key: Key) -> Value? { values[key.digest] }

  /// Every value, in no order. The ledger does not hear of this either.
  var untrackedValues: some Collection<Value> { values.values }

  /// Returns whether that was a change.
  @discardableResult
  func set(_ value: Value?, for key: Key) -> Bool {
    let digest = key.digest
    guard values[digest] != value else { return false }
    values[digest] = value
    ledger.changed(digest, in: identity)
    return true
  }
}
