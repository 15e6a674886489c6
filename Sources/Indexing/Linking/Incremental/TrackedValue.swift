import Hashing

/// One value for the whole repository. The ledger hears of every look-up and every change.
final class TrackedValue<Value: Equatable> {
  private let ledger: Ledger
  private var stored: Value

  init(_ value: Value, _ ledger: Ledger) {
    self.ledger = ledger
    stored = value
  }

  var value: Value {
    Ledger.read(StableHash(), in: ObjectIdentifier(self))
    return stored
  }

  /// Returns whether that was a change.
  @discardableResult
  func set(_ value: Value) -> Bool {
    guard stored != value else { return false }
    stored = value
    ledger.changed(StableHash(), in: ObjectIdentifier(self))
    return true
  }
}
