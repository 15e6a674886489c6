import SwiftProgram

// These change a value in place. Storage that is shared is copied first, and the budget pays for the copy.
extension Value {
  /// Takes the value out, so that what it holds has no second reference.
  @inline(__always) mutating func take() -> Value {
    var taken = Value.void
    swap(&self, &taken)
    return taken
  }

  /// Growth and copying are charged. Work that `change` does on the elements is not.
  package mutating func changeArray<Result>(_ budget: Budget, _ change: (inout [Value]) throws -> Result) throws
    -> Result
  {
    var elements = try takeArray()
    defer { self = .array(elements) }
    let before = elements.address
    let result = try change(&elements)
    if elements.address != before {
      try budget.charge(bytes: elements.capacity * MemoryLayout<Value>.stride)
    }
    return result
  }

  /// Growth and copying are charged.
  package mutating func changeString<Result>(_ budget: Budget, _ change: (inout String) throws -> Result) throws
    -> Result
  {
    var text = try takeString()
    defer { self = .string(text) }
    let before = text.withUTF8 { $0.baseAddress }
    let length = text.utf8.count
    let result = try change(&text)
    let isCopy = text.withUTF8 { $0.baseAddress } != before
    try budget.charge(bytes: text.utf8.count - (isCopy ? 0 : length))
    return result
  }

  package mutating func changeTable<Result>(_ budget: Budget, _ change: (HashTable) throws -> Result) throws -> Result {
    var table = try takeTable()
    defer { self = .table(table) }
    if !isKnownUniquelyReferenced(&table) { table = try table.copy(budget) }
    return try change(table)
  }

  /// Changes one element of a tuple, or one stored property of a struct.
  package mutating func changeField(_ index: Int, _ budget: Budget, _ change: (inout Value) throws -> Void) throws {
    var record = try takeRecord()
    defer { self = .record(record) }
    guard index < record.count else { throw Value.void.unexpected }
    if !isKnownUniquelyReferenced(&record) {
      try budget.charge(record.count)
      record = record.copy()
    }
    try change(&record.elements[index])
  }

  private mutating func takeArray() throws -> [Value] {
    guard case .array(let elements) = self else { throw unexpected }
    self = .void
    return elements
  }

  private mutating func takeString() throws -> String {
    guard case .string(let text) = self else { throw unexpected }
    self = .void
    return text
  }

  private mutating func takeTable() throws -> HashTable {
    guard case .table(let table) = self else { throw unexpected }
    self = .void
    return table
  }

  private mutating func takeRecord() throws -> Record {
    guard case .record(let record) = self else { throw unexpected }
    self = .void
    return record
  }
}

extension [Value] {
  /// This changes when the elements are copied.
  fileprivate var address: UnsafePointer<Value>? { withUnsafeBufferPointer { $0.baseAddress } }
}
