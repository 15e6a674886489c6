import Interpreter
import SwiftProgram

/// The sequences that make up their elements, or get them from a closure.
enum GeneratedSequences {
  static let tables = functions + strides + closures + repetitions

  private static let functions: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Swift",
      [
        .source(
          """
          func stride<T: Strideable>(from start: T, to end: T, by step: T.Stride) -> StrideTo<T> {
            StrideTo(start, end, step)
          }
          func stride<T: Strideable>(from start: T, through end: T, by step: T.Stride) -> StrideThrough<T> {
            StrideThrough(start, end, step)
          }
          func repeatElement<T>(_ element: T, count: Int) -> Repeated<T> { Repeated(element, count: count) }
          typealias UnfoldFirstSequence<T> = UnfoldSequence<T, (T?, Bool)>
          func sequence<T, State>(state: State, next: @escaping (inout State) -> T?) -> UnfoldSequence<T, State> {
            UnfoldSequence(state, next)
          }
          func sequence<T>(first: T, next: @escaping (T) -> T?) -> UnfoldSequence<T, (T?, Bool)> {
            let start: (T?, Bool) = (.some(first), true)
            return sequence(state: start) { (state: inout (T?, Bool)) -> T? in
              if !state.1 { state.0 = next(state.0!) }
              state.1 = false
              return state.0
            }
          }
          """)
      ])
  ]

  private static let strides: [LibraryTable] = [
    stride("StrideTo", includesEnd: false),
    stride("StrideThrough", includesEnd: true),
    LibraryTable(
      "struct _StrideIterator<Element: Strideable>: IteratorProtocol",
      [
        .source(
          """
          let start: Element
          let step: Element.Stride
          let end: Element
          let includesEnd: Bool
          var current: Element?
          var steps: Int
          mutating func next() -> Element? {
            guard let element = current else { return nil }
            let hasReachedEnd = step > 0 ? element >= end : element <= end
            if hasReachedEnd {
              current = nil
              return includesEnd && element == end ? .some(element) : nil
            }
            steps += 1
            current = following(element, steps: steps)
            return .some(element)
          }
          """),
        .native("func following(_ element: Element, steps: Int) -> Element?", .constantTime, following),
      ]),
  ]

  private static let closures: [LibraryTable] = [
    LibraryTable(
      "struct UnfoldSequence<Element, State>: Sequence, IteratorProtocol",
      [
        .source(
          """
          var _state: State
          let _next: (inout State) -> Element?
          var _hasEnded = false
          init(_ state: State, _ next: @escaping (inout State) -> Element?) {
            _state = state
            _next = next
          }
          mutating func next() -> Element? {
            if _hasEnded { return nil }
            let element = _next(&_state)
            _hasEnded = element == nil
            return element
          }
          """)
      ]),
    LibraryTable(
      "struct AnyIterator<Element>: IteratorProtocol, Sequence",
      [
        .source(
          """
          let _next: () -> Element?
          init(_ body: @escaping () -> Element?) { _next = body }
          init<I: IteratorProtocol>(_ base: I) where I.Element == Element {
            var rest = base
            _next = { rest.next() }
          }
          func next() -> Element? { _next() }
          """)
      ]),
    LibraryTable(
      "struct AnySequence<Element>: Sequence",
      [
        .source(
          """
          let _make: () -> AnyIterator<Element>
          init<S: Sequence>(_ base: S) where S.Element == Element { _make = { AnyIterator(base.makeIterator()) } }
          init<I: IteratorProtocol>(_ makeIterator: @escaping () -> I) where I.Element == Element {
            _make = { AnyIterator(makeIterator()) }
          }
          func makeIterator() -> AnyIterator<Element> { _make() }
          func prefix(_ maxLength: Int) -> AnySequence<Element> {
            AnySequence(PrefixSequence(self, maxLength: maxLength))
          }
          func dropFirst(_ k: Int = 1) -> AnySequence<Element> { AnySequence(DropFirstSequence(self, dropping: k)) }
          """)
      ]),
    LibraryTable(
      "struct AnyCollection<Element>: Collection",
      [
        Positions.members,
        .source(
          """
          typealias Index = _Position<AnyCollection<Element>>
          let count: Int
          let _element: (Int) -> Element
          let _sequence: AnySequence<Element>
          init<C: Collection>(_ base: C) where C.Element == Element {
            count = base.count
            _element = { base[base.index(base.startIndex, offsetBy: $0)] }
            _sequence = AnySequence(base)
          }
          subscript(position: Index) -> Element { _element(position._offset) }
          func makeIterator() -> AnyIterator<Element> { _sequence.makeIterator() }
          """),
      ]),
    LibraryTable(
      "struct IteratorSequence<Base: IteratorProtocol>: IteratorProtocol, Sequence",
      [
        .source(
          """
          typealias Element = Base.Element
          var _base: Base
          init(_ base: Base) { _base = base }
          mutating func next() -> Base.Element? { _base.next() }
          """)
      ]),
  ]

  private static let repetitions: [LibraryTable] = [
    LibraryTable(
      "struct Repeated<Element>: RandomAccessCollection",
      [
        fromZero,
        .source(
          """
          let repeatedValue: Element
          let count: Int
          init(_ element: Element, count: Int) {
            repeatedValue = element
            self.count = _length(count)
          }
          subscript(position: Int) -> Element {
            guard indices.contains(position) else { _trap("an index is out of range") }
            return repeatedValue
          }
          """),
      ]),
    LibraryTable(
      "struct CollectionOfOne<Element>: RandomAccessCollection, MutableCollection",
      [
        fromZero,
        .source(
          """
          var _elements: [Element]
          init(_ element: Element) { _elements = [element] }
          var count: Int { 1 }
          subscript(position: Int) -> Element {
            get { _elements[position] }
            set { _elements[position] = newValue }
          }
          """),
      ]),
    LibraryTable(
      "struct EmptyCollection<Element>: RandomAccessCollection",
      [
        fromZero,
        .source(
          """
          init() {}
          var count: Int { 0 }
          subscript(position: Int) -> Element { _trap("an index is out of range") }
          """),
      ]),
  ]

  /// The members of a random-access collection that has its own `count`, and whose indices are offsets.
  static let fromZero = LibraryTable.Entry.source(
    """
    typealias Index = Int
    typealias Indices = Range<Int>
    var startIndex: Int { 0 }
    var endIndex: Int { count }
    """)

  /// The interpreter's short cut for strides of integers counts on the stored properties.
  private static func stride(_ name: String, includesEnd: Bool) -> LibraryTable {
    LibraryTable(
      "struct \(name)<Element: Strideable>: Sequence",
      [
        .source(
          """
          let _start: Element
          let _end: Element
          let _step: Element.Stride
          init(_ start: Element, _ end: Element, _ step: Element.Stride) {
            if step == 0 { _trap("a stride is zero") }
            _start = start
            _end = end
            _step = step
          }
          func makeIterator() -> _StrideIterator<Element> {
            _StrideIterator(
              start: _start, step: _step, end: _end, includesEnd: \(includesEnd), current: _start, steps: 0)
          }
          """)
      ])
  }

  /// An integer that would overflow ends its stride. A fractional step is multiplied, so that no errors add up.
  @Sendable private static func following(_ call: NativeCall) throws -> Value {
    let type = call.type(of: 0)
    let start = try call.receiver.field(0)
    let step = try call.receiver.field(1)
    if type.integer != nil { return .optional(try type.exactly(call.integer(0) + Int128(step.asInt))) }
    guard case .double(let length) = step else {
      return try type.call("advanced(by:)", on: call[0], step).wrappedInOptional
    }
    let steps = try call[1].asInt
    switch type.builtin {
    case .float: return .double(Double(Float(try start.asDouble).addingProduct(Float(steps), Float(length))))
    case .double, .cgFloat: return .double(try start.asDouble.addingProduct(Double(steps), length))
    default:
      let distance = type.associated("Stride").real(Double(steps) * length)
      return try type.call("advanced(by:)", on: start, distance).wrappedInOptional
    }
  }
}
