import Interpreter
import SwiftProgram

/// The members that make a collection of a string, a substring or a view.
struct TextCollection {
  let unit: TextUnit
  /// The name of its `SubSequence`.
  let slice: String

  var entries: [LibraryTable.Entry] { basics + indices + ends }

  private var basics: [LibraryTable.Entry] {
    [
      .source(
        """
        typealias Element = \(unit.rawValue)
        typealias SubSequence = \(slice)
        typealias Iterator = _TextIterator<\(unit.rawValue)>
        """),
      .native("func makeIterator() -> _TextIterator<\(unit.rawValue)>", .constantTime) { $0.receiver },
      .native("var startIndex: String.Index", .constantTime) { .int(try $0.slice.start) },
      .native("var endIndex: String.Index", .constantTime) { .int(try $0.slice.end) },
      .native("var isEmpty: Bool", .constantTime) { .bool(try $0.slice.bounds.isEmpty) },
      .native("var count: Int", .constantTime) { call in
        let text = try call.slice
        guard unit != .character else {
          try call.budget.charge(text.bounds.count / 2)
          return .int(text.isPlain ? text.bounds.count : text.string.count)
        }
        return .int(try text.distance(from: text.start, to: text.end, unit, call.budget))
      },
      .native("subscript(position: String.Index) -> \(unit.rawValue)", .constantTime) { call in
        try call.slice.element(at: call[0].asInt, unit, call.budget)
      },
      .native("subscript(bounds: Range<String.Index>) -> \(slice)", .constantTime) { call in
        let text = try call.slice
        guard unit == .utf8 || unit == .utf16 else { return try text.slice(call[0]).value }
        return try text.slice(from: call[0].field(0).asInt, to: call[0].field(1).asInt).value
      },
    ]
  }

  private var indices: [LibraryTable.Entry] {
    [
      .native("func index(after i: String.Index) -> String.Index", .constantTime) { try move($0, by: 1) },
      .native("func index(before i: String.Index) -> String.Index", .constantTime) { try move($0, by: -1) },
      .native("func index(_ i: String.Index, offsetBy distance: Int) -> String.Index", .constantTime) {
        try move($0, by: $0[1].asInt)
      },
      .native(
        "func index(_ i: String.Index, offsetBy distance: Int, limitedBy limit: String.Index) -> String.Index?",
        .constantTime
      ) { try moveWithinLimit($0) },
      .native("func distance(from start: String.Index, to end: String.Index) -> Int", .constantTime) { call in
        .int(try call.slice.distance(from: call[0].asInt, to: call[1].asInt, unit, call.budget))
      },
    ]
  }

  private var ends: [LibraryTable.Entry] {
    [
      .native("var first: \(unit.rawValue)?", .constantTime) { call in
        let text = try call.slice
        return text.bounds.isEmpty ? .null : try text.element(at: text.start, unit, call.budget)
      },
      .native("var last: \(unit.rawValue)?", .constantTime) { call in
        let text = try call.slice
        return .optional(
          try text.move(text.end, by: -1, unit, call.budget).map { try text.element(at: $0, unit, call.budget) })
      },
      .native("func prefix(_ maxLength: Int) -> \(slice)", .constantTime) {
        try cut($0, fromEnd: false, keeping: .front)
      },
      .native("func suffix(_ maxLength: Int) -> \(slice)", .constantTime) {
        try cut($0, fromEnd: true, keeping: .back)
      },
      .native("func dropFirst(_ k: Int = 1) -> \(slice)", .constantTime) {
        try cut($0, fromEnd: false, keeping: .back)
      },
      .native("func dropLast(_ k: Int = 1) -> \(slice)", .constantTime) { try cut($0, fromEnd: true, keeping: .front) },
    ]
  }

  private func move(_ call: NativeCall, by distance: Int) throws -> Value {
    guard let moved = try call.slice.move(call[0].asInt, by: distance, unit, call.budget) else {
      throw unit.outOfBounds
    }
    return .int(moved)
  }

  private func moveWithinLimit(_ call: NativeCall) throws -> Value {
    let text = try call.slice
    let origin = try call[0].asInt
    let distance = try call[1].asInt
    let limit = try call[2].asInt
    let isLimitAhead = distance >= 0 ? limit >= origin : limit <= origin
    guard let moved = try text.move(origin, by: distance, unit, call.budget) else {
      guard isLimitAhead, (text.start...text.end).contains(limit) else { throw unit.outOfBounds }
      return .null
    }
    let passesLimit = distance >= 0 ? moved > limit : moved < limit
    return isLimitAhead && passesLimit ? .null : .int(moved)
  }

  private enum Part {
    case front, back
  }

  /// Cuts the receiver in two, as many elements from one end as the argument says.
  private func cut(_ call: NativeCall, fromEnd: Bool, keeping part: Part) throws -> Value {
    let text = try call.slice
    let count = try call[0].asInt
    guard count >= 0 else { throw Halt.trap("a negative number of elements is taken or dropped") }
    let middle =
      fromEnd
      ? try text.move(text.end, by: -count, unit, call.budget) ?? text.start
      : try text.move(text.start, by: count, unit, call.budget) ?? text.end
    guard text.start <= middle, middle <= text.end else { throw unit.outOfBounds }
    let offsets = part == .back ? middle..<text.end : text.start..<middle
    if case .slice(let base, _, _) = call.receiver { return .slice(of: base, offsets) }
    return .slice(of: Native(text.base), offsets)
  }
}
