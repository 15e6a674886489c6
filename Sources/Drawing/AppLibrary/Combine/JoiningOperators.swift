import Interpreter

/// The operators that join several publishers. Those of `Publishers` are types in Combine, and functions here.
enum JoiningOperators {
  static let tables: [LibraryTable] = [
    .combine("extension Publisher", flattening),
    .combine("extension Publisher", pairing + "\n" + wider),
    .combine("enum Publishers", makers + "\n" + resultTypes),
    .combine(
      "extension Publisher where Output: Publisher, Output.Failure == Failure",
      """
      func switchToLatest() -> AnyPublisher<Output.Output, Failure> { _flatten(keepsEarlier: false) { $0 } }
      """),
  ]

  /// The types by which code names the results of operators.
  private static let resultTypes =
    ["Filter", "HandleEvents", "RemoveDuplicates", "Retry", "Share"].map {
      "typealias \($0)<Upstream: Publisher> = AnyPublisher<Upstream.Output, Upstream.Failure>\n"
    }.joined() + """
      typealias Map<Upstream: Publisher, Output> = AnyPublisher<Output, Upstream.Failure>
      typealias Catch<Upstream: Publisher, Next: Publisher> = AnyPublisher<Upstream.Output, Next.Failure>
      """

  private static let flattening = """
    func _flatten<P: Publisher>(keepsEarlier: Bool, _ transform: @escaping (Output) -> P)
      -> AnyPublisher<P.Output, Failure> where P.Failure == Failure
    {
      AnyPublisher<P.Output, Failure>(_start: { down in
        var open = 1
        var latest: _Sink<P.Output, Failure>? = nil
        let close = { (completion: Subscribers.Completion<Failure>) -> Void in
          open -= 1
          if case .finished = completion, open > 0 { return }
          down.finish(completion)
        }
        let start = { (value: Output) -> Void in
          if !keepsEarlier, let latest, latest.isOpen { latest.cancel() } else { open += 1 }
          latest = transform(value)._feed(down, value: { down.send($0) }, completion: close)
        }
        self._feed(down, value: start, completion: close)
      })
    }
    func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Failure>
    where P.Failure == Failure {
      _flatten(keepsEarlier: true, transform)
    }
    func merge<P: Publisher>(with others: P...) -> AnyPublisher<Output, Failure>
    where P.Output == Output, P.Failure == Failure {
      Publishers.MergeMany([eraseToAnyPublisher()] + others.map { $0.eraseToAnyPublisher() })
    }
    """

  private static let pairing = """
    func _pair<P: Publisher>(with other: P, queues: Bool) -> AnyPublisher<(Output, P.Output), Failure>
    where P.Failure == Failure {
      AnyPublisher<(Output, P.Output), Failure>(_start: { down in
        var firsts: [Output] = []
        var seconds: [P.Output] = []
        var open = 2
        let close = { (completion: Subscribers.Completion<Failure>) -> Void in
          open -= 1
          if case .finished = completion, open > 0 { return }
          down.finish(completion)
        }
        func sendPair() {
          guard !firsts.isEmpty, !seconds.isEmpty else { return }
          down.send(queues ? (firsts.removeFirst(), seconds.removeFirst()) : (firsts[0], seconds[0]))
        }
        let receiveFirst = { (value: Output) -> Void in
          if queues { firsts.append(value) } else { firsts = [value] }
          sendPair()
        }
        let receiveSecond = { (value: P.Output) -> Void in
          if queues { seconds.append(value) } else { seconds = [value] }
          sendPair()
        }
        self._feed(down, value: receiveFirst, completion: close)
        other._feed(down, value: receiveSecond, completion: close)
      })
    }
    """

  private static let wider = [("combineLatest", false), ("zip", true)].map { name, queues in
    """
    func \(name)<P: Publisher>(_ other: P) -> AnyPublisher<(Output, P.Output), Failure> where P.Failure == Failure {
      _pair(with: other, queues: \(queues))
    }
    func \(name)<P: Publisher, T>(_ other: P, _ transform: @escaping (Output, P.Output) -> T)
      -> AnyPublisher<T, Failure> where P.Failure == Failure
    {
      \(name)(other).map { transform($0.0, $0.1) }
    }
    func \(name)<P: Publisher, Q: Publisher>(_ second: P, _ third: Q)
      -> AnyPublisher<(Output, P.Output, Q.Output), Failure> where P.Failure == Failure, Q.Failure == Failure
    {
      \(name)(second).\(name)(third).map { ($0.0.0, $0.0.1, $0.1) }
    }
    func \(name)<P: Publisher, Q: Publisher, R: Publisher>(_ second: P, _ third: Q, _ fourth: R)
      -> AnyPublisher<(Output, P.Output, Q.Output, R.Output), Failure>
    where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
      \(name)(second, third).\(name)(fourth).map { ($0.0.0, $0.0.1, $0.0.2, $0.1) }
    }
    """
  }.joined(separator: "\n")

  private static let makers =
    """
    static func MergeMany<S: Sequence>(_ upstream: S) -> AnyPublisher<S.Element.Output, S.Element.Failure>
    where S.Element: Publisher {
      upstream.publisher.setFailureType(to: S.Element.Failure.self).flatMap { $0 }
    }
    static func MergeMany<P: Publisher>(_ upstream: P...) -> AnyPublisher<P.Output, P.Failure> { MergeMany(upstream) }

    """ + (2...4).map(makers(ofWidth:)).joined(separator: "\n")

  /// Gives `CombineLatest`, `Zip` and `Merge` for some number of publishers.
  private static func makers(ofWidth width: Int) -> String {
    let names = ["A", "B", "C", "D"].prefix(width)
    let others = names.dropFirst()
    func list(_ names: ArraySlice<String>, _ each: (String) -> String) -> String {
      names.map(each).joined(separator: ", ")
    }
    let suffix = width == 2 ? "" : String(width)
    let head = "\(suffix)<\(list(names) { "\($0): Publisher" })>(\(list(names) { "_ \($0.lowercased()): \($0)" }))"
    let sameFailure = list(others) { "\($0).Failure == A.Failure" }
    let paired = "-> AnyPublisher<(\(list(names) { "\($0).Output" })), A.Failure> where \(sameFailure)"
    let arguments = list(others) { $0.lowercased() }
    return """
      static func CombineLatest\(head) \(paired) { a.combineLatest(\(arguments)) }
      static func Zip\(head) \(paired) { a.zip(\(arguments)) }
      static func Merge\(head) -> AnyPublisher<A.Output, A.Failure>
      where \(sameFailure), \(list(others) { "\($0).Output == A.Output" }) {
        a\(others.map { ".merge(with: \($0.lowercased()))" }.joined())
      }
      """
  }
}
