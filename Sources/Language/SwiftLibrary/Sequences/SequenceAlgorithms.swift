import Interpreter
import SwiftProgram

/// The algorithms of every sequence. The commonest are natives, since they are most of a view model's work.
enum SequenceAlgorithms {
  static let tables: [LibraryTable] = [
    LibraryTable("extension Sequence", transformations + searches + orderings + [comparisons, parts]),
    LibraryTable("extension Sequence where Element: Equatable", ofEquatables),
    LibraryTable("extension Sequence where Element: Comparable", ofComparables),
  ]

  /// Types that would otherwise get the `filter` of a range-replaceable collection declare this one too.
  static let filter = LibraryTable.Entry.native(
    "func filter(_ isIncluded: (Element) throws -> Bool) rethrows -> [Element]", .constantTime
  ) { call in
    let isIncluded = try call[0].asFunction
    return try collect(call) { try isIncluded($0).asBool ? $0 : nil }
  }

  private static let transformations: [LibraryTable.Entry] = [
    filter,
    .native("func map<T>(_ transform: (Element) throws -> T) rethrows -> [T]", .constantTime) { call in
      let transform = try call[0].asFunction
      guard case .array(let elements) = call.receiver, call.selfType.builtin == .array else {
        return try collect(call) { try transform($0) }
      }
      try call.budget.charge(elements.count)
      return .array(try elements.map { try transform($0) })
    },
    .native("func compactMap<T>(_ transform: (Element) throws -> T?) rethrows -> [T]", .constantTime) { call in
      let transform = try call[0].asFunction
      return try collect(call) { try transform($0).asOptional }
    },
    .native("func flatMap<S: Sequence>(_ transform: (Element) throws -> S) rethrows -> [S.Element]", .constantTime) {
      call in
      let transform = try call[0].asFunction
      let segmentType = call.generic("S")
      var results: [Value] = []
      try call.forEachElement { element in
        let segment = try segmentType.elements(of: transform(element))
        try call.budget.charge(segment.count)
        results += segment
      }
      return .array(results)
    },
    .source(
      """
      @_disfavoredOverload func flatMap<T>(_ transform: (Element) throws -> T?) rethrows -> [T] {
        try compactMap(transform)
      }
      """),
    .native("func forEach(_ body: (Element) throws -> Void) rethrows", .constantTime) { call in
      let body = try call[0].asFunction
      try call.forEachElement { _ = try body($0) }
      return .void
    },
    .native(
      "func reduce<Result>(_ initial: Result, _ next: (Result, Element) throws -> Result) rethrows -> Result",
      .constantTime
    ) { call in
      let next = try call[1].asFunction
      var result = call[0]
      try call.forEachElement { result = try next(result, $0) }
      return result
    },
    .native(
      "func reduce<Result>(into initial: Result, _ update: (inout Result, Element) throws -> Void) rethrows -> Result",
      .constantTime
    ) { call in
      let update = try call[1].asFunction
      var result = call[0]
      try call.forEachElement { _ = try update(changing: &result, $0) }
      return result
    },
    .native("func reversed() -> [Element]") { .array(try $0.ownElements.reversed()) },
  ]

  private static let searches: [LibraryTable.Entry] = [
    .native("func first(where predicate: (Element) throws -> Bool) rethrows -> Element?", .constantTime) { call in
      let predicate = try call[0].asFunction
      return .optional(try first(call) { try predicate($0).asBool })
    },
    .native("func contains(where predicate: (Element) throws -> Bool) rethrows -> Bool", .constantTime) { call in
      let predicate = try call[0].asFunction
      return .bool(try first(call) { try predicate($0).asBool } != nil)
    },
    .native("func allSatisfy(_ predicate: (Element) throws -> Bool) rethrows -> Bool", .constantTime) { call in
      let predicate = try call[0].asFunction
      return .bool(try first(call) { try !predicate($0).asBool } == nil)
    },
    .native("func count(where predicate: (Element) throws -> Bool) rethrows -> Int", .constantTime) { call in
      let predicate = try call[0].asFunction
      var count = 0
      try call.forEachElement { count += try predicate($0).asBool ? 1 : 0 }
      return .int(count)
    },
  ]

  private static let orderings: [LibraryTable.Entry] = [
    .native("func min(by isOrdered: (Element, Element) throws -> Bool) rethrows -> Element?", .constantTime) { call in
      let isOrdered = try call[0].asFunction
      return try best(call) { try isOrdered($0, $1).asBool }
    },
    .native("func max(by isOrdered: (Element, Element) throws -> Bool) rethrows -> Element?", .constantTime) { call in
      let isOrdered = try call[0].asFunction
      return try best(call) { try isOrdered($1, $0).asBool }
    },
    // The toolchain's sort is that of iOS, so even a comparison that is no strict order, such as `<=`, has its result.
    .native("func sorted(by isOrdered: (Element, Element) throws -> Bool) rethrows -> [Element]") { call in
      let isOrdered = try call[0].asFunction
      return .array(try call.ownElements.sorted { try isOrdered($0, $1).asBool })
    },
  ]

  private static let ofEquatables: [LibraryTable.Entry] = [
    .native("func contains(_ element: Element) -> Bool", .constantTime) { call in
      let type = call.type(of: 0)
      if call.selfType.builtin == .set { return .bool(try call.receiver.asTable.index(of: call[0], type) != nil) }
      return .bool(try first(call) { try type.areEqual($0, call[0]) } != nil)
    },
    .source(
      """
      func elementsEqual<Other: Sequence>(_ other: Other) -> Bool where Other.Element == Element {
        elementsEqual(other) { $0 == $1 }
      }
      func starts<Prefix: Sequence>(with prefix: Prefix) -> Bool where Prefix.Element == Element {
        starts(with: prefix) { $0 == $1 }
      }
      func split(
        separator: Element, maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true
      ) -> [ArraySlice<Element>] {
        Array(self).split(
          separator: separator, maxSplits: maxSplits, omittingEmptySubsequences: omittingEmptySubsequences)
      }
      """),
  ]

  private static let ofComparables: [LibraryTable.Entry] = [
    .native("func min() -> Element?", .constantTime) { try best($0, $0.resultType.parts[0].isLess) },
    .native("func max() -> Element?", .constantTime) { call in
      let type = call.resultType.parts[0]
      return try best(call) { try type.isLess($1, $0) }
    },
    .native("func sorted() -> [Element]") { call in
      let elements = try call.ownElements
      try call.budget.charge(elements.count * (Int.bitWidth - elements.count.leadingZeroBitCount))
      return .array(try call.resultType.parts[0].sorted(elements))
    },
    .source(
      """
      func lexicographicallyPrecedes<Other: Sequence>(_ other: Other) -> Bool where Other.Element == Element {
        lexicographicallyPrecedes(other) { $0 < $1 }
      }
      """),
  ]

  private static let comparisons = LibraryTable.Entry.source(
    """
    func elementsEqual<Other: Sequence>(
      _ other: Other, by areEquivalent: (Element, Other.Element) throws -> Bool
    ) rethrows -> Bool {
      var others = other.makeIterator()
      for element in self {
        guard let next = others.next(), try areEquivalent(element, next) else { return false }
      }
      return others.next() == nil
    }
    func starts<Prefix: Sequence>(
      with prefix: Prefix, by areEquivalent: (Element, Prefix.Element) throws -> Bool
    ) rethrows -> Bool {
      var wanted = prefix.makeIterator()
      for element in self {
        guard let next = wanted.next() else { return true }
        guard try areEquivalent(element, next) else { return false }
      }
      return wanted.next() == nil
    }
    func lexicographicallyPrecedes<Other: Sequence>(
      _ other: Other, by isOrdered: (Element, Element) throws -> Bool
    ) rethrows -> Bool where Other.Element == Element {
      var others = other.makeIterator()
      for element in self {
        guard let next = others.next() else { return false }
        if try isOrdered(element, next) { return true }
        if try isOrdered(next, element) { return false }
      }
      return others.next() != nil
    }
    """)

  private static let parts = LibraryTable.Entry.source(
    """
    func enumerated() -> EnumeratedSequence<Self> { EnumeratedSequence(self) }
    func prefix(_ maxLength: Int) -> PrefixSequence<Self> { PrefixSequence(self, maxLength: maxLength) }
    func dropFirst(_ k: Int = 1) -> DropFirstSequence<Self> { DropFirstSequence(self, dropping: k) }
    func suffix(_ maxLength: Int) -> [Element] { Array(Array(self).suffix(maxLength)) }
    func dropLast(_ k: Int = 1) -> [Element] { Array(Array(self).dropLast(k)) }
    func prefix(while predicate: (Element) throws -> Bool) rethrows -> [Element] {
      var result: [Element] = []
      for element in self {
        guard try predicate(element) else { break }
        result.append(element)
      }
      return result
    }
    func drop(while predicate: (Element) throws -> Bool) rethrows -> DropWhileSequence<Self> {
      var rest = makeIterator()
      while let element = rest.next() {
        if try !predicate(element) { return DropWhileSequence(first: .some(element), rest: rest) }
      }
      return DropWhileSequence(first: nil, rest: rest)
    }
    func split(
      maxSplits: Int = Int.max, omittingEmptySubsequences: Bool = true,
      whereSeparator isSeparator: (Element) throws -> Bool
    ) rethrows -> [ArraySlice<Element>] {
      try Array(self).split(
        maxSplits: maxSplits, omittingEmptySubsequences: omittingEmptySubsequences, whereSeparator: isSeparator)
    }
    """)

  private static func collect(_ call: NativeCall, _ transform: (Value) throws -> Value?) throws -> Value {
    var results: [Value] = []
    try call.forEachElement { element in
      if let result = try transform(element) { results.append(result) }
    }
    return .array(results)
  }

  private static func first(_ call: NativeCall, where isWanted: (Value) throws -> Bool) throws -> Value? {
    var found: Value?
    try call.selfType.forEach(in: call.receiver) { element in
      guard try isWanted(element) else { return true }
      found = element
      return false
    }
    return found
  }

  /// Of equally good elements the first is kept.
  private static func best(_ call: NativeCall, _ isBetter: (Value, Value) throws -> Bool) throws -> Value {
    var best: Value?
    try call.forEachElement { element in
      if try best.map({ try isBetter(element, $0) }) ?? true { best = element }
    }
    return .optional(best)
  }
}

extension NativeCall {
  /// The elements of a receiver that is a sequence.
  var ownElements: [Value] { get throws { try selfType.elements(of: receiver) } }

  /// Visits every element of a receiver that is a sequence.
  func forEachElement(_ visit: (Value) throws -> Void) throws {
    try selfType.forEach(in: receiver) { element in
      try visit(element)
      return true
    }
  }
}
