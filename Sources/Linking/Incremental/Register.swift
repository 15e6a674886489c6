/// One value for each key. The ledger hears of every look-up and every change.
final class Register<Key: Hashable, Value: Equatable> {
  private let ledger: Ledger
  /// Looking here records nothing.
  private(set) var untracked: [Key: Value] = [:]

  init(_ ledger: Ledger) { self.ledger = ledger }

  subscript(key: Key) -> Value? {
    ledger.read(key, in: self)
    return untracked[key]
  }

  /// Returns whether that was a change.
  @discardableResult
  func set(_ value: Value?, for key: Key) -> Bool {
    guard untracked[key] != value else { return false }
    untracked[key] = value
    ledger.changed(key, in: self)
    return true
  }
}
