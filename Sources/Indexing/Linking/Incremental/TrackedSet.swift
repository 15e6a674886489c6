/// A set of keys. The ledger hears of every look-up, and of each key that comes or goes.
struct TrackedSet<Key: TableKey> {
  private struct Present: Equatable {}

  private let register: Register<Key, Present>

  init(_ ledger: Ledger) { register = Register(ledger) }

  func contains(_ key: Key) -> Bool { register[key] != nil }

  func update(_ key: Key, isMember: Bool) { register.set(isMember ? Present() : nil, for: key) }
}
