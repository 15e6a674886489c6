import Interpreter

/// `AsyncSequence` and its algorithms.
enum AsyncSequences {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol AsyncIteratorProtocol<Element, Failure>",
      [
        .source(
          """
          associatedtype Element
          associatedtype Failure: Error = any Error
          mutating func next() async throws -> Element?
          """)
      ]),
    LibraryTable(
      "protocol AsyncSequence<Element, Failure>",
      [
        .source(
          """
          associatedtype Element
          associatedtype Failure: Error = any Error
          associatedtype AsyncIterator: AsyncIteratorProtocol where AsyncIterator.Element == Element
          func makeAsyncIterator() -> AsyncIterator
          """)
      ]),
    LibraryTable(
      "extension AsyncSequence",
      [
        .source(
          """
          func reduce<Result>(
            _ initialResult: Result, _ nextPartialResult: (Result, Element) async throws -> Result
          ) async rethrows -> Result {
            var result = initialResult
            for try await element in self { result = try await nextPartialResult(result, element) }
            return result
          }
          func reduce<Result>(
            into initialResult: Result, _ updateAccumulatingResult: (inout Result, Element) async throws -> Void
          ) async rethrows -> Result {
            var result = initialResult
            for try await element in self { try await updateAccumulatingResult(&result, element) }
            return result
          }
          func first(where predicate: (Element) async throws -> Bool) async rethrows -> Element? {
            for try await element in self {
              if try await predicate(element) { return .some(element) }
            }
            return nil
          }
          func contains(where predicate: (Element) async throws -> Bool) async rethrows -> Bool {
            try await first(where: predicate) != nil
          }
          func contains(_ search: Element) async rethrows -> Bool where Element: Equatable {
            try await contains { $0 == search }
          }
          func allSatisfy(_ predicate: (Element) async throws -> Bool) async rethrows -> Bool {
            try await !contains { try await !predicate($0) }
          }

          func map<Transformed>(
            _ transform: @escaping (Element) async throws -> Transformed
          ) -> AsyncMapSequence<Self, Transformed> {
            AsyncMapSequence<Self, Transformed>(_base: self) { iterator, _ in
              guard let element = try await iterator.next() else { return nil }
              return .some(try await transform(element))
            }
          }
          func compactMap<Transformed>(
            _ transform: @escaping (Element) async throws -> Transformed?
          ) -> AsyncCompactMapSequence<Self, Transformed> {
            AsyncCompactMapSequence<Self, Transformed>(_base: self) { iterator, _ in
              while let element = try await iterator.next() {
                if let transformed = try await transform(element) { return .some(transformed) }
              }
              return nil
            }
          }
          func filter(_ isIncluded: @escaping (Element) async throws -> Bool) -> AsyncFilterSequence<Self> {
            AsyncFilterSequence<Self>(_base: self) { iterator, _ in
              while let element = try await iterator.next() {
                if try await isIncluded(element) { return .some(element) }
              }
              return nil
            }
          }
          func prefix(_ count: Int) -> AsyncPrefixSequence<Self> {
            if count < 0 { _trap("a prefix has a negative length") }
            return AsyncPrefixSequence<Self>(_base: self) { iterator, given in
              guard given < count else { return nil }
              return try await iterator.next()
            }
          }
          func prefix(
            while predicate: @escaping (Element) async throws -> Bool
          ) rethrows -> AsyncPrefixWhileSequence<Self> {
            AsyncPrefixWhileSequence<Self>(_base: self) { iterator, _ in
              guard let element = try await iterator.next(), try await predicate(element) else { return nil }
              return .some(element)
            }
          }
          func dropFirst(_ count: Int = 1) -> AsyncDropFirstSequence<Self> {
            if count < 0 { _trap("a negative number of elements is dropped") }
            return AsyncDropFirstSequence<Self>(_base: self) { iterator, given in
              for _ in 0..<(given == 0 ? count : 0) {
                guard try await iterator.next() != nil else { return nil }
              }
              return try await iterator.next()
            }
          }
          """)
      ]),
    adapter("AsyncMapSequence<Base: AsyncSequence, Transformed>", element: "Transformed"),
    adapter("AsyncCompactMapSequence<Base: AsyncSequence, Transformed>", element: "Transformed"),
    adapter("AsyncFilterSequence<Base: AsyncSequence>"),
    adapter("AsyncPrefixSequence<Base: AsyncSequence>"),
    adapter("AsyncPrefixWhileSequence<Base: AsyncSequence>"),
    adapter("AsyncDropFirstSequence<Base: AsyncSequence>"),
    LibraryTable(
      "struct _AsyncAdapterIterator<Base: AsyncIteratorProtocol, Element>: AsyncIteratorProtocol",
      [
        .source(
          """
          var base: Base
          let step: (inout Base, Int) async throws -> Element?
          var given = 0
          var isFinished = false
          mutating func next() async throws -> Element? {
            guard !isFinished else { return nil }
            // An error ends the sequence too.
            isFinished = true
            guard let element = try await step(&base, given) else { return nil }
            isFinished = false
            given += 1
            return .some(element)
          }
          """)
      ]),
  ]

  /// A sequence that makes each element from another's iterator and the number of elements that it has given so far.
  private static func adapter(_ name: String, element: String = "Base.Element") -> LibraryTable {
    LibraryTable(
      "struct \(name): AsyncSequence",
      [
        .source(
          """
          typealias Element = \(element)
          typealias Failure = Base.Failure
          let _base: Base
          let _step: (inout Base.AsyncIterator, Int) async throws -> Element?
          init(_base: Base, step: @escaping (inout Base.AsyncIterator, Int) async throws -> Element?) {
            self._base = _base
            _step = step
          }
          func makeAsyncIterator() -> _AsyncAdapterIterator<Base.AsyncIterator, Element> {
            _AsyncAdapterIterator(base: _base.makeAsyncIterator(), step: _step)
          }
          """)
      ])
  }
}
