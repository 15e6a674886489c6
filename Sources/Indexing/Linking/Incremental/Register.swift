import Hashing

/// One value for each key. The ledger hears of every look-up and every change.
final class Register<Key: TableKey, Value: Equatable> {
  private let ledger: Ledger
  private var values: [StableHash: Value] = [:]

  init(_ ledger: Ledger) { self.ledger = ledger }

  subscript(key: Key) -> Value? {
    let digest = key.digest
    Ledger.read(digest, in: self)
    return values[digest]
  }

  /// The ledger does not hear of this look-up, so a change of the value reruns nothing.
  subscript(untracked key: Key) -> Value? { values[key.digest] }

  /// Returns whether that was a change.
  @discardableResult
  func set(_ value: Value?, for key: Key) -> Bool {
    let digest = key.digest
    guard values[digest] != value else { return false }
    values[digest] = value
    ledger.changed(digest, in: self)
    return true
  }
}
