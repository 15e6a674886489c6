import SwiftProgram

/// The library's sequences that a loop visits without an iterator. Each short cut counts on their stored properties.
enum KnownSequence: String {
  case arraySlice = "ArraySlice"
  case reversed = "ReversedCollection"
  case enumerated = "EnumeratedSequence"
  case zipped = "Zip2Sequence"
  case strideTo = "StrideTo"
  case strideThrough = "StrideThrough"
  case keys = "Dictionary.Keys"
  case values = "Dictionary.Values"
}

/// Elements that can be read in any order without running code.
private struct Run {
  /// Without them, the positions themselves are the elements.
  var stored: [Value]?
  var start = 0
  var step = 1
  var count: Int

  var reversed: Run { Run(stored: stored, start: start &+ (count &- 1) &* step, step: 0 &- step, count: count) }

  subscript(offset: Int) -> Value {
    let position = start &+ offset &* step
    return stored?[position] ?? .int(position)
  }
}

extension Run {
  init(_ elements: [Value]) { self.init(stored: elements, count: elements.count) }

  /// Returns nil if there are too many integers to count.
  init?(from start: Int, to end: Int, by step: Int = 1, includesEnd: Bool) {
    guard step != 0 else { return nil }
    let span = (Int128(end) - Int128(start)) * Int128(step.signum()) - (includesEnd ? 0 : 1)
    guard let count = Int(exactly: span < 0 ? 0 : span / Int128(step.magnitude) + 1) else { return nil }
    self.init(start: start, step: step, count: count)
  }
}

extension RuntimeType {
  /// Does what `forEach(in:while:)` does, or returns false at once if the sequence has no short cut.
  func takeShortCut(through sequence: Value, while visit: (Value) throws -> Bool) throws -> Bool {
    var offset = -1
    switch knownSequence {
    case nil: return false
    case .enumerated:
      try parts[0].forEach(in: sequence.field(0)) { element in
        offset += 1
        return try visit(.fields(.int(offset), element))
      }
    case .zipped:
      guard let second = try parts[1].run(of: sequence.field(1)) else { return false }
      try parts[0].forEach(in: sequence.field(0)) { element in
        offset += 1
        return try offset < second.count && visit(.fields(element, second[offset]))
      }
    default:
      guard let run = try run(of: sequence) else { return false }
      for offset in 0..<run.count where try !visit(run[offset]) { break }
    }
    return true
  }

  private func run(of sequence: Value) throws -> Run? {
    func number(_ field: Int) throws -> Int { try sequence.field(field).asInt }
    let hasIntegers = parts.first?.integer?.isSigned == true
    switch (builtin, knownSequence) {
    case (.array, _): return Run(try sequence.asArray)
    case (.range, _) where hasIntegers, (.closedRange, _) where hasIntegers:
      return try Run(from: number(0), to: number(1), includesEnd: builtin == .closedRange)
    case (_, .strideTo) where hasIntegers, (_, .strideThrough) where hasIntegers:
      return try Run(from: number(0), to: number(1), by: number(2), includesEnd: knownSequence == .strideThrough)
    case (_, .arraySlice):
      let elements = try sequence.field(0).asArray
      let start = try number(1)
      let end = try number(2)
      guard 0 <= start, start <= end, end <= elements.count else { return nil }
      return Run(stored: elements, start: start, count: end - start)
    case (_, .reversed): return try parts[0].run(of: sequence.field(0))?.reversed
    case (_, .keys): return Run(try sequence.field(0).asTable.keys)
    case (_, .values): return Run(try sequence.field(0).asTable.values)
    default: return nil
    }
  }
}
