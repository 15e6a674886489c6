import Interpreter
import SwiftProgram

/// The members that change a string, a substring or their views of scalars.
enum TextEditing {
  static func entries(of unit: TextUnit) -> [LibraryTable.Entry] {
    let element = unit.rawValue
    return [
      .source("mutating func reserveCapacity(_ n: Int) {}"),
      .native("mutating func append(_ element: \(element))", .constantTime) { call in
        try append(text(ofElement: call[0]), to: &call.receiver, call.budget)
      },
      .native("mutating func append<S: Sequence>(contentsOf elements: S) where S.Element == \(element)", .constantTime)
      { call in
        let addition = try text(ofSequence: 0, call)
        if call.selfType.nominal?.name == "Substring" { try detach(&call.receiver, call.budget) }
        return try append(addition, to: &call.receiver, call.budget)
      },
      .native(
        """
        mutating func replaceSubrange<C: Collection>(_ subrange: Range<String.Index>, with elements: C)
        where C.Element == \(element)
        """, .constantTime
      ) { call in
        let replaced = try TextSlice(call.receiver).slice(call[0]).bounds
        let replacement = try text(ofSequence: 1, call)
        try replace(replaced, of: &call.receiver, with: replacement, call.budget)
        return .void
      },
    ]
  }

  /// The text of an argument that is any sequence of characters or of scalars.
  static func text(ofSequence position: Int, _ call: NativeCall) throws -> String {
    let type = call.type(of: position)
    if type.conforms(to: "StringProtocol") { return try call.text(position) }
    var result = ""
    try type.forEach(in: call[position]) { element in
      let piece = try text(ofElement: element)
      try call.budget.charge(bytes: piece.utf8.count)
      result += piece
      return true
    }
    return result
  }

  static func append(_ addition: String, to text: inout Value, _ budget: Budget) throws -> Value {
    if case .string = text {
      try text.changeString(budget) { $0 += addition }
    } else {
      let end = try TextSlice(text).end
      try replace(end..<end, of: &text, with: addition, budget)
    }
    return .void
  }

  /// Makes a substring its own base, as Swift does before it appends a sequence to one.
  private static func detach(_ substring: inout Value, _ budget: Budget) throws {
    let slice = try TextSlice(substring)
    guard slice.bounds.count < slice.base.utf8.count else { return }
    try budget.charge(bytes: slice.bounds.count)
    substring = TextSlice(slice.string).value
  }

  private static func text(ofElement element: Value) throws -> String {
    if case .string(let character) = element { character } else { String(try element.asScalar) }
  }

  /// The range must lie in the text, on the boundaries of scalars.
  private static func replace(_ range: Range<Int>, of text: inout Value, with replacement: String, _ budget: Budget)
    throws
  {
    guard case .string = text else {
      let old = try TextSlice(text).bounds
      // The slice gives way to its base, which can then be changed without a copy.
      text = .string(try TextSlice(text).base)
      try replace(range, of: &text, with: replacement, budget)
      let end = old.upperBound - range.count + replacement.utf8.count
      text = .slice(of: Native(try text.asString), old.lowerBound..<max(old.lowerBound, end))
      return
    }
    try text.changeString(budget) { string in
      try budget.charge(bytes: string.utf8.count - range.upperBound + replacement.utf8.count)
      let lower = string.utf8.index(string.startIndex, offsetBy: range.lowerBound)
      let upper = string.utf8.index(lower, offsetBy: range.count)
      string.replaceSubrange(lower..<upper, with: replacement)
    }
  }
}
