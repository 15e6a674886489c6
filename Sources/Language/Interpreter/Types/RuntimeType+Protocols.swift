import PlainText
import SwiftProgram

// These are the operations of `Equatable`, `Hashable`, `Comparable` and `Sequence`, with short cuts for the fundamental
// types.
extension RuntimeType {
  package func areEqual(_ left: Value, _ right: Value) throws -> Bool {
    if isFundamental {
      switch (left, right) {
      case (.int(let left), .int(let right)): return left == right
      case (.double(let left), .double(let right)): return left == right
      case (.bool(let left), .bool(let right)): return left == right
      case (.string(let left), .string(let right)):
        try budget.charge(bytes: min(left.utf8.count, right.utf8.count))
        return left == right
      default: break
      }
    }
    let routine = try equality ?? dispatcher("==(_:_:)").routine(for: .type(self))
    equality = routine
    return try apply(routine, left, right).asBool
  }

  package func isLess(_ left: Value, _ right: Value) throws -> Bool {
    if builtin != nil {
      switch (left, right) {
      case (.int(let left), .int(let right)):
        return integer?.isSigned == false ? UInt(bitPattern: left) < UInt(bitPattern: right) : left < right
      case (.double(let left), .double(let right)): return left < right
      case (.string(let left), .string(let right)):
        try budget.charge(bytes: min(left.utf8.count, right.utf8.count))
        return left < right
      default: break
      }
    }
    let routine = try order ?? dispatcher("<(_:_:)").routine(for: .type(self))
    order = routine
    return try apply(routine, left, right).asBool
  }

  /// Sorts values of this type by `<`. The caller pays for the comparisons.
  package func sorted(_ values: [Value]) throws -> [Value] {
    guard integer?.isSigned == true, values.count > 1 else { return try values.sorted { try isLess($0, $1) } }
    var numbers = try values.map { try $0.asInt }
    numbers.sort()
    return numbers.map { .int($0) }
  }

  /// A hash that is the same in every run. The library's `Hasher` is a struct of one integer.
  package func hash(_ value: Value) throws -> Int {
    if isFundamental {
      switch value {
      case .int(let number): return number
      case .double(let number): return number == 0 ? 0 : Int(truncatingIfNeeded: number.bitPattern)
      case .bool(let flag): return flag ? 1 : 0
      case .string(let text):
        try budget.charge(text.utf8.count / 8)
        return text.composed.utf8.reduce(0) { Self.mix($0, Int($1)) }
      default: break
      }
    }
    var values = [value, .fields(.int(0))]
    _ = try dispatcher("hash(into:)").routine(for: value).call(changingAll: &values)
    return try values[1].field(0).asInt
  }

  /// Adds one hash to another, as FNV-1a adds a byte.
  package static func mix(_ state: Int, _ next: Int) -> Int { (state ^ next) &* 0x100_0000_01B3 &+ 1 }

  /// Visits the elements of a sequence or an asynchronous one, for as long as `visit` returns true. Each costs a step.
  package func forEach(in sequence: Value, while visit: (Value) throws -> Bool) throws {
    func next(_ element: Value) throws -> Bool {
      meter.pointee.steps &-= 1
      if meter.pointee.steps < 0 { try budget.refill() }
      return try visit(element)
    }
    switch (builtin, sequence) {
    case (_, .unknown): throw sequence.unexpected
    case (.array, .array(let elements)): for element in elements where try !next(element) { return }
    case (.string, .string(let text)): for character in text where try !next(.string(String(character))) { return }
    case (.set, .table(let table)): for key in table.keys where try !next(key) { return }
    case (.dictionary, .table(let table)):
      for (key, value) in zip(table.keys, table.values) where try !next(.fields(key, value)) { return }
    case (.range, _) where parts.first?.integer?.isSigned == true:
      for number in stride(from: try sequence.field(0).asInt, to: try sequence.field(1).asInt, by: 1)
      where try !next(.int(number)) { return }
    case (.closedRange, _) where parts.first?.integer?.isSigned == true:
      for number in stride(from: try sequence.field(0).asInt, through: try sequence.field(1).asInt, by: 1)
      where try !next(.int(number)) { return }
    default: if try !takeShortCut(through: sequence, while: next) { try iterate(sequence, while: next) }
    }
  }

  /// All the elements of a sequence.
  package func elements(of sequence: Value) throws -> [Value] {
    if builtin == .array { return try sequence.asArray }
    var elements: [Value] = []
    try forEach(in: sequence) { element in
      try budget.charge(1)
      elements.append(element)
      return true
    }
    return elements
  }

  private func iterate(_ sequence: Value, while visit: (Value) throws -> Bool) throws {
    if type.isExistential {
      let (content, actual) = try opened(sequence)
      let conversion = actual.associated("Element").conversion(to: associated("Element"))
      return try actual.forEach(in: content) { try visit(try conversion?.apply($0) ?? $0) }
    }
    let isAsynchronous = !conforms(to: "Sequence")
    var iterator = try call(isAsynchronous ? "makeAsyncIterator()" : "makeIterator()", on: sequence)
    let next = try associated(isAsynchronous ? "AsyncIterator" : "Iterator").dispatcher("next()")
    while let element = try next.routine(for: iterator).call(changing: &iterator).asOptional, try visit(element) {}
  }

  private func apply(_ routine: Routine, _ left: Value, _ right: Value) throws -> Value {
    try routine.withFrame { frame in
      frame[0] = .type(self)
      frame[1] = left
      frame[2] = right
      return try routine.run(frame)
    }
  }
}
