import Interpreter
import SwiftProgram

/// What the elements of a string or of one of its views are.
package enum TextUnit: String, Sendable {
  case character = "Character"
  case scalar = "Unicode.Scalar"
  case utf16 = "UInt16"
  case utf8 = "UInt8"

  /// Swift always traps when an index of characters moves out of bounds, but a view may let its index go on.
  var outOfBounds: any Error {
    let reason = "an index moves outside its string"
    return self == .character ? Halt.trap(reason) : Abandon(reason)
  }
}

// These move indices. Any index is safe to pass, and each charges for the bytes that it looks at.
extension TextSlice {
  /// Returns nil if that would leave the slice.
  package func move(_ origin: Int, by distance: Int, _ unit: TextUnit, _ budget: Budget) throws -> Int? {
    guard start <= origin, origin <= end else { throw unit.outOfBounds }
    guard distance.magnitude <= bounds.count else { return nil }
    switch unit {
    case .utf8: return (start...end).contains(origin + distance) ? origin + distance : nil
    case .character: return try move(origin, byCharacters: distance, budget)
    case .scalar, .utf16:
      try budget.charge(abs(distance) / 4)
      var offset = roundingDown(origin, to: unit)
      for _ in 0..<abs(distance) {
        repeat {
          offset += distance.signum()
          guard start <= offset, offset <= end else { return nil }
        } while !isBoundary(offset, of: unit)
      }
      return offset
    }
  }

  package func distance(from first: Int, to second: Int, _ unit: TextUnit, _ budget: Budget) throws -> Int {
    guard start <= min(first, second), max(first, second) <= end else { throw unit.outOfBounds }
    guard unit != .utf8 else { return second - first }
    try budget.charge(abs(second - first) / 4)
    guard unit == .character else {
      let passed = stride(from: min(first, second) + 1, through: max(first, second), by: 1)
      return passed.count { isBoundary($0, of: unit) } * (second - first).signum()
    }
    let indices = try [first, second].map { index(at: try move($0, byCharacters: 0, budget) ?? $0) }
    return substring.distance(from: indices.min() ?? base.startIndex, to: indices.max() ?? base.startIndex)
      * (second - first).signum()
  }

  func element(at offset: Int, _ unit: TextUnit, _ budget: Budget) throws -> Value {
    guard bounds.contains(offset) else { throw Halt.trap("an index is outside its string") }
    guard unit != .utf8 else { return .int(Int(byte(at: offset))) }
    let scalarStart = roundingDown(offset, to: .scalar)
    guard unit == .character else {
      let scalar = base.unicodeScalars[index(at: scalarStart)]
      let isSecondHalf = roundingDown(offset, to: .utf16) != scalarStart
      return .int(unit == .scalar ? Int(scalar.value) : Int(scalar.utf16[isSecondHalf ? 1 : 0]))
    }
    if isPlain(in: max(start, offset - 1)..<min(end, offset + 2)) {
      return .string(String(Unicode.Scalar(byte(at: offset))))
    }
    try chargeForFlags(before: scalarStart, budget)
    let character = String(substring[index(at: scalarStart)])
    try budget.charge(character.utf8.count / 2)
    return .string(character)
  }

  /// Whether an element starts at an offset of the base. This cannot tell characters from scalars.
  package func isBoundary(_ offset: Int, of unit: TextUnit) -> Bool {
    guard unit != .utf8, offset < base.utf8.count, UTF8.isContinuation(byte(at: offset)) else { return true }
    return unit == .utf16 && offset >= 2 && byte(at: offset - 2) >= 0xF0
  }

  func roundingDown(_ offset: Int, to unit: TextUnit) -> Int {
    var offset = offset
    while !isBoundary(offset, of: unit) { offset -= 1 }
    return offset
  }

  private func move(_ origin: Int, byCharacters distance: Int, _ budget: Budget) throws -> Int? {
    // A character may reach over either end of the way, so the bytes next to it must be plain too.
    let target = origin + distance
    let way = max(start, min(origin, target) - 1)..<min(end, max(origin, target) + 1)
    if isPlain(in: way) {
      try budget.charge(way.count / 2)
      return start <= target && target <= end ? target : nil
    }
    let text = substring
    try chargeForFlags(before: origin, budget)
    var position = text.index(index(at: origin), offsetBy: 0)
    var reached = offset(of: position)
    try budget.charge((origin - reached) / 2)
    for _ in 0..<abs(distance) {
      guard reached != (distance > 0 ? end : start) else { return nil }
      if distance < 0 { try chargeForFlags(before: reached, budget) }
      position = distance > 0 ? text.index(after: position) : text.index(before: position)
      let next = offset(of: position)
      try budget.charge((abs(next - reached) + 1) / 2)
      reached = next
    }
    return reached
  }

  /// To find where a flag starts, Swift counts all the regional indicators before it.
  private func chargeForFlags(before offset: Int, _ budget: Budget) throws {
    var offset = roundingDown(offset, to: .scalar)
    while offset - 4 >= start, byte(at: offset - 2) == 0x87, byte(at: offset - 3) == 0x9F {
      try budget.charge(1)
      offset -= 4
    }
  }
}
