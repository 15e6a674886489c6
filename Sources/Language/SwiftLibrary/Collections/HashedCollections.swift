import Interpreter
import SwiftProgram

/// What `Set` and `Dictionary` have in common. The first generic argument of either is the type of its keys.
enum HashedCollections {
  static let members: [LibraryTable.Entry] = [
    .native("init()", .constantTime) { _ in .table(HashTable()) },
    .native("var count: Int", .constantTime) { .int(try $0.receiver.asTable.count) },
    .native("var isEmpty: Bool", .constantTime) { .bool(try $0.receiver.asTable.count == 0) },
    .source(
      """
      init(minimumCapacity: Int) { self.init() }
      mutating func reserveCapacity(_ minimumCapacity: Int) {}
      mutating func removeAll(keepingCapacity keepCapacity: Bool = false) { self = Self() }
      """),
  ]

  /// The optional index of the key that is the call's first argument.
  @Sendable static func index(_ call: NativeCall) throws -> Value {
    .optional(try call.receiver.asTable.index(of: call[0], call.selfType.parts[0]).map { .fields(.int($0)) })
  }

  /// The entry that the index in the call's first argument stands for.
  static func offset(_ call: NativeCall) throws -> Int {
    let offset = try call[0].field(0).asInt
    guard try call.receiver.asTable.keys.indices.contains(offset) else { throw Halt.trap("an index is out of range") }
    return offset
  }

  /// Removes the key that is the call's first argument.
  static func removeEntry(_ call: NativeCall) throws -> (key: Value, value: Value)? {
    guard let index = try call.receiver.asTable.index(of: call[0], call.selfType.parts[0]) else { return nil }
    return try removeEntry(at: index, call)
  }

  /// The offset must be that of an entry.
  static func removeEntry(at offset: Int, _ call: NativeCall) throws -> (key: Value, value: Value) {
    try call.receiver.changeTable(call.budget) { $0.remove(at: offset) }
  }

  /// Makes a table of those keys of the receiver for which `transform` gives a value.
  static func compactMap(_ call: NativeCall, _ transform: (_ key: Value, _ value: Value) throws -> Value?) throws
    -> Value
  {
    let table = try call.receiver.asTable
    let result = HashTable()
    for (key, value) in zip(table.keys, table.values) {
      if let kept = try transform(key, value) { try result.set(kept, for: key, call.selfType.parts[0]) }
    }
    return .table(result)
  }
}
