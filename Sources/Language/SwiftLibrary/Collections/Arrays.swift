import Interpreter
import SwiftProgram

/// `Array`. The interpreter has short cuts for `count`, `append(_:)` and the subscript of one element.
enum Arrays {
  static let tables: [LibraryTable] = [
    LibraryTable(
      """
      struct Array<Element>: RandomAccessCollection, MutableCollection, RangeReplaceableCollection, \
      ExpressibleByArrayLiteral
      """,
      [basics, steps, SequenceAlgorithms.filter] + reading + slicing + adding + removing + reordering),
    LibraryTable(
      "extension Array: CustomStringConvertible, CustomDebugStringConvertible",
      [description, .source("var debugDescription: String { description }")]),
    LibraryTable(
      "extension Array: Equatable where Element: Equatable",
      [
        .native("static func == (lhs: [Element], rhs: [Element]) -> Bool") { call in
          let left = try call[0].asArray
          let right = try call[1].asArray
          if try left.count == right.count && left.elementsEqual(right, by: call.selfType.parts[0].areEqual) {
            return .bool(true)
          }
          // Swift takes two arrays with one storage to be equal without a look at their elements, even at a NaN.
          let storages = [left, right].map { $0.withUnsafeBufferPointer(\.baseAddress) }
          guard storages[0] != storages[1] else { throw Abandon("an array holds something that differs from itself") }
          return .bool(false)
        },
        .native("func firstIndex(of element: Element) -> Int?", .constantTime) { call in
          try firstIndex(call) { try call.type(of: 0).areEqual($0, call[0]) }
        },
      ]),
    LibraryTable("extension Array: Hashable where Element: Hashable", [hashing]),
    LibraryTable("extension Array where Element: Comparable", [.source("mutating func sort() { self = sorted() }")]),
  ]

  /// The members of a collection whose indices are integers that only its subscript checks.
  static let steps = LibraryTable.Entry.source(
    """
    typealias Index = Int
    typealias Indices = Range<Int>
    typealias SubSequence = ArraySlice<Element>
    func index(after i: Int) -> Int { i + 1 }
    func index(before i: Int) -> Int { i - 1 }
    func index(_ i: Int, offsetBy distance: Int) -> Int { i + distance }
    func distance(from start: Int, to end: Int) -> Int { end - start }
    """)

  /// The descriptions of a sequence that is shown as a list, with its name around that in a debug description.
  static func descriptions(of name: String) -> LibraryTable {
    LibraryTable(
      "extension \(name): CustomStringConvertible, CustomDebugStringConvertible",
      [description, .source(#"var debugDescription: String { "\#(name)(" + description + ")" }"#)])
  }

  private static let description = LibraryTable.Entry.native("var description: String") { call in
    let type = call.selfType.associated("Element")
    let elements = try call.ownElements.map { try type.describe($0, isDebug: true) }
    return .string("[\(elements.joined(separator: ", "))]")
  }

  static let hashing = LibraryTable.Entry.source(
    """
    func hash(into hasher: inout Hasher) {
      hasher.combine(count)
      for element in self { hasher.combine(element) }
    }
    """)

  private static let outOfRange = Halt.trap("an index is out of range")
  private static let empty = Halt.trap("an element is removed from an empty collection")

  private static let basics = LibraryTable.Entry.source(
    """
    init() { self = [] }
    init(arrayLiteral elements: Element...) { self = elements }
    var startIndex: Int { 0 }
    var endIndex: Int { count }
    var count: Int { self.count }
    subscript(index: Int) -> Element {
      get { self[index] }
      set { self[index] = newValue }
    }
    subscript(bounds: Range<Int>) -> ArraySlice<Element> {
      get { _slice(bounds) }
      set { replaceSubrange(bounds, with: newValue) }
    }
    mutating func append(_ newElement: Element) { self.append(newElement) }
    mutating func reserveCapacity(_ n: Int) {}
    mutating func removeAll(keepingCapacity keepCapacity: Bool = false) { self = [] }
    """)

  private static let reading: [LibraryTable.Entry] = [
    .native("var indices: Range<Int>", .constantTime) { .fields(.int(0), .int(try $0.receiver.asArray.count)) },
    .native("func last(where predicate: (Element) throws -> Bool) rethrows -> Element?", .constantTime) { call in
      let predicate = try call[0].asFunction
      return .optional(try call.receiver.asArray.last { try predicate($0).asBool })
    },
    .native("var isEmpty: Bool", .constantTime) { .bool(try $0.receiver.asArray.isEmpty) },
    .native("var first: Element?", .constantTime) { .optional(try $0.receiver.asArray.first) },
    .native("var last: Element?", .constantTime) { .optional(try $0.receiver.asArray.last) },
    .native("func firstIndex(where predicate: (Element) throws -> Bool) rethrows -> Int?", .constantTime) { call in
      let predicate = try call[0].asFunction
      return try firstIndex(call) { try predicate($0).asBool }
    },
  ]

  private static let slicing: [LibraryTable.Entry] = [
    .native("func _slice(_ bounds: Range<Int>) -> ArraySlice<Element>", .constantTime) {
      slice(try range($0[0], in: $0.receiver), of: $0.receiver)
    },
    part("prefix(_ maxLength: Int)") { $0.prefix($1) },
    part("suffix(_ maxLength: Int)") { $0.suffix($1) },
    part("dropFirst(_ k: Int = 1)") { $0.dropFirst($1) },
    part("dropLast(_ k: Int = 1)") { $0.dropLast($1) },
  ]

  private static let adding: [LibraryTable.Entry] = [
    .native("init<S: Sequence>(_ elements: S) where S.Element == Element", .constantTime) {
      .array(try $0.type(of: 0).elements(of: $0[0]))
    },
    .native("init(repeating repeatedValue: Element, count: Int)", [.constantTime, .storesArguments]) { call in
      let count = try call[1].asInt
      guard count >= 0 else { throw Halt.trap("a count is negative") }
      try call.budget.charge(count)
      return .array(Array(repeating: call[0], count: count))
    },
    .native("static func + (lhs: [Element], rhs: [Element]) -> [Element]") {
      .array(try $0[0].asArray + $0[1].asArray)
    },
    .native("static func += (lhs: inout [Element], rhs: [Element])", .constantTime) { call in
      try append(call[1].asArray, to: &call[0], call.budget)
    },
    .native("mutating func append<S: Sequence>(contentsOf newElements: S) where S.Element == Element", .constantTime) {
      call in
      try append(call.type(of: 0).elements(of: call[0]), to: &call.receiver, call.budget)
    },
    .native("mutating func insert(_ newElement: Element, at i: Int)", [.constantTime, .storesArguments]) { call in
      try replace(range(.fields(call[1], call[1]), in: call.receiver), with: [call[0]], call)
    },
    .native(
      """
      mutating func replaceSubrange<C: Collection>(_ subrange: Range<Int>, with newElements: C) \
      where C.Element == Element
      """,
      .constantTime
    ) { call in
      try replace(range(call[0], in: call.receiver), with: call.type(of: 1).elements(of: call[1]), call)
    },
  ]

  private static let removing: [LibraryTable.Entry] = [
    .native("@discardableResult mutating func remove(at index: Int) -> Element", .constantTime) {
      try remove(at: $0[0].asInt, $0)
    },
    .native("@discardableResult mutating func removeFirst() -> Element", .constantTime) { call in
      guard try !call.receiver.asArray.isEmpty else { throw empty }
      return try remove(at: 0, call)
    },
    .native("@discardableResult mutating func removeLast() -> Element", .constantTime) { call in
      guard let last = try call.receiver.changeArray(call.budget, { $0.popLast() }) else { throw empty }
      return last
    },
    .native("mutating func popLast() -> Element?", .constantTime) { call in
      .optional(try call.receiver.changeArray(call.budget) { $0.popLast() })
    },
    .native("mutating func removeAll(where shouldBeRemoved: (Element) throws -> Bool) rethrows") { call in
      let shouldBeRemoved = try call[0].asFunction
      try call.receiver.changeArray(call.budget) { try $0.removeAll { try shouldBeRemoved($0).asBool } }
      return .void
    },
  ]

  private static let reordering: [LibraryTable.Entry] = [
    .native("mutating func swapAt(_ i: Int, _ j: Int)", .constantTime) { call in
      let first = try call[0].asInt
      let second = try call[1].asInt
      guard first != second else { return .void }
      try call.receiver.changeArray(call.budget) { elements in
        guard elements.indices.contains(first), elements.indices.contains(second) else { throw outOfRange }
        elements.swapAt(first, second)
      }
      return .void
    },
    .native("mutating func reverse()") { call in
      try call.receiver.changeArray(call.budget) { $0.reverse() }
      return .void
    },
    .native("mutating func sort(by isOrdered: (Element, Element) throws -> Bool) rethrows") { call in
      let isOrdered = try call[0].asFunction
      try call.receiver.changeArray(call.budget) { try $0.sort { try isOrdered($0, $1).asBool } }
      return .void
    },
  ]

  private static func firstIndex(_ call: NativeCall, where isWanted: (Value) throws -> Bool) throws -> Value {
    let index = try call.receiver.asArray.firstIndex { element in
      try call.budget.charge(1)
      return try isWanted(element)
    }
    return .optional(index.map(Value.int))
  }

  /// Gives a method that picks some of the indices by a count.
  private static func part(_ name: String, _ pick: @escaping @Sendable (Range<Int>, Int) -> Range<Int>)
    -> LibraryTable.Entry
  {
    .native("func \(name) -> ArraySlice<Element>", .constantTime) { call in
      let count = try call[0].asInt
      guard count >= 0 else { throw Halt.trap("a count is negative") }
      let indices = try call.receiver.asArray.indices
      return slice(pick(indices, min(count, indices.count)), of: call.receiver)
    }
  }

  private static func slice(_ bounds: Range<Int>, of array: Value) -> Value {
    .fields(array, .int(bounds.lowerBound), .int(bounds.upperBound))
  }

  private static func range(_ bounds: Value, in array: Value) throws -> Range<Int> {
    let lower = try bounds.field(0).asInt
    let upper = try bounds.field(1).asInt
    guard 0 <= lower, lower <= upper, try upper <= array.asArray.count else { throw outOfRange }
    return lower..<upper
  }

  private static func append(_ elements: [Value], to array: inout Value, _ budget: Budget) throws -> Value {
    try budget.charge(elements.count)
    try array.changeArray(budget) { $0 += elements }
    return .void
  }

  private static func replace(_ bounds: Range<Int>, with new: [Value], _ call: NativeCall) throws -> Value {
    try call.receiver.changeArray(call.budget) { elements in
      try call.budget.charge(new.count + bounds.count + cost(ofMoving: elements.count - bounds.upperBound))
      elements.replaceSubrange(bounds, with: new)
    }
    return .void
  }

  private static func remove(at index: Int, _ call: NativeCall) throws -> Value {
    try call.receiver.changeArray(call.budget) { elements in
      guard elements.indices.contains(index) else { throw outOfRange }
      try call.budget.charge(cost(ofMoving: elements.count - index))
      return elements.remove(at: index)
    }
  }

  /// Elements that only make or close a gap are moved as bytes, which is fast.
  private static func cost(ofMoving count: Int) -> Int { count / 16 }
}
