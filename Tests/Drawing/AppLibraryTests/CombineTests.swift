import Testing

private let app = App(
  declarations: """
    struct Fault: Error {}
    final class Model: ObservableObject {
      @Published var name = "a"
      @Published private(set) var length = 0
      var copy = ""
      var bag = Set<AnyCancellable>()
      var names: Published<String>.Publisher { $name }
      init() {
        $name.map(\\.count).assign(to: &$length)
        names.dropFirst().assign(to: \\.copy, on: self).store(in: &bag)
      }
    }
    """)

/// Describes all that a publisher sends within ten seconds, while some code runs.
private func events(of publisher: String, while code: String = "") -> String {
  app.run(
    """
    let s = PassthroughSubject<Int, Never>()
    let n = [1, 2, 2, 3].publisher
    var events: [String] = []
    var bag: [AnyCancellable] = []
    \(publisher).sink(receiveCompletion: {
      if case .finished = $0 { events.append("end") } else { events.append("error") }
    }, receiveValue: { events.append("\\($0)") }).store(in: &bag)
    \(code)
    try await Task.sleep(for: .seconds(10))
    return events.joined(separator: " ")
    """)
}

@Test(arguments: [
  ("Just(1).eraseToAnyPublisher()", "1 end"), ("Empty<Int, Never>()", "end"),
  ("Empty(completeImmediately: false, outputType: Int.self, failureType: Never.self)", ""),
  ("Fail(outputType: Int.self, failure: Fault()).replaceError(with: 7)", "7 end"),
  ("Deferred { Future<Int, Fault> { $0(.success(4)) } }", "4 end"),
  ("Future<Int, Fault> { promise in DispatchQueue.main.async { promise(.failure(Fault())) } }", "error"),
  ("Result<Int, Fault>.success(1).publisher.mapError { $0 as Error }", "1 end"),
  ("n.removeDuplicates().filter { $0 > 1 }.map { $0 * 2 }", "4 6 end"),
  ("n.compactMap { $0 == 2 ? nil : $0 }.scan(0, +).prepend(9)", "9 1 4 end"),
  ("n.map { $0 == 2 ? nil : $0 }.replaceNil(with: 0).collect()", "[1, 0, 0, 3] end"),
  ("n.first { $0 > 1 }.share()", "2 end"), ("(1...).publisher.prefix(2)", "1 2 end"),
  ("n.tryMap { (x: Int) -> Int in if x > 1 { throw Fault() } else { return x } }", "1 error"),
  (
    "n.setFailureType(to: Fault.self).flatMap { _ in Fail<Int, Fault>(error: Fault()) }.catch { _ in Just(0) }", "0 end"
  ),
  ("n.prefix(2).flatMap { [$0, $0].publisher }", "1 1 2 2 end"),
  ("n.combineLatest(Just(5)) { $0 + $1 }", "8 end"), ("n.zip(n.dropFirst()) { $0 + $1 }", "3 4 5 end"),
  ("Publishers.CombineLatest(n, Just(true)).map { a, b in b ? a : 0 }", "3 end"),
  ("Publishers.CombineLatest3(n, n, Just(0))", "(3, 3, 0) end"),
  ("Publishers.CombineLatest4(n, n, n, Just(0))", "(3, 3, 3, 0) end"),
  ("Publishers.Zip3(n, n, Just(0))", "(1, 1, 0) end"),
  ("Publishers.Merge(Just(0), Publishers.Merge4(Just(1), Just(2), Just(3), Just(4)))", "0 1 2 3 4 end"),
  ("Publishers.Zip(n, Just(0))", "(1, 0) end"), ("Publishers.Zip4(n, n, n, Just(0))", "(1, 1, 1, 0) end"),
  ("Publishers.Merge3(Just(7), n, Just(8))", "7 1 2 2 3 8 end"), ("Publishers.MergeMany(Just(1), Just(2))", "1 2 end"),
  ("n.drop { $0 < 2 }.prefix { $0 < 3 }.append(9).prepend(Just(0))", "0 2 2 9 end"),
  ("n.reduce(0, +)", "8 end"), ("n.last()", "3 end"), ("n.count()", "4 end"), ("n.collect(3)", "[1, 2, 2] [3] end"),
  ("n.filter { $0 > 5 }.replaceEmpty(with: 6).print().assertNoFailure()", "6 end"), ("n.ignoreOutput()", "end"),
  ("n.tryFilter { if $0 > 2 { throw Fault() } else { return true } }.retry(1)", "1 2 2 1 2 2 error"),
  ("Fail<Int, Fault>(error: Fault()).tryCatch { _ in Just(3) }", "3 end"),
  (#"Just(Data("[4]".utf8)).decode(type: [Int].self, decoder: JSONDecoder())"#, "[4] end"),
  ("s.prepend(1).timeout(1, scheduler: RunLoop.main)", "1 end"),
  ("s.prepend(1).prefix(untilOutputFrom: Just(0).delay(for: 1, scheduler: RunLoop.main))", "1 end"),
  ("n.subscribe(on: OperationQueue.main).receive(on: RunLoop.main)", "1 2 2 3 end"),
  ("Just(1).delay(for: .seconds(60), scheduler: DispatchQueue.main)", ""),
  ("Timer.publish(every: 1, on: .main, in: .common).autoconnect().map { _ in 1 }.prefix(2)", "1 1 end"),
  ("NotificationCenter.default.publisher(for: Outside.name)", ""),
])
func aPublisherSendsWhatCombinesWould(publisher: String, expected: String) {
  #expect(events(of: publisher) == expected)
}

@Test(arguments: [
  ("s", "1 2 3"), ("s.debounce(for: .milliseconds(300), scheduler: RunLoop.main)", "3"),
  ("s.throttle(for: 0.5, scheduler: RunLoop.current, latest: true)", "1 3"),
  ("s.map { Just($0).delay(for: .seconds(0.1), scheduler: RunLoop.main) }.switchToLatest()", "3"),
])
func aSubjectSendsToItsSubscribers(publisher: String, expected: String) {
  #expect(events(of: publisher, while: "for i in 1...3 { s.send(i) }") == expected)
}

@Test func aSubscriptionEndsWithItsCancellable() {
  let publisher = """
    s.handleEvents(
      receiveSubscription: { _ in events.append("start") }, receiveOutput: { _ in events.append("saw") },
      receiveCompletion: { _ in events.append("done") }, receiveCancel: { events.append("cancel") })
    """
  #expect(events(of: publisher, while: "s.send(1); bag = []; s.send(2)") == "start saw 1 cancel")
}

@Test func aCurrentValueSubjectStartsWithItsValue() {
  let code = """
    let subject = CurrentValueSubject<Int, Never>(1)
    let values = subject.values
    subject.value += 1
    _ = Just(3).subscribe(subject)
    subject.send(4)
    var seen: [Int] = []
    for await value in values { seen.append(value) }
    return seen + [subject.value]
    """
  #expect(app.run(code) == "[1, 2, 3, 3]")
}

@Test func aPublishedPropertyTellsOfAChangeBeforeItIsMade() {
  let code = """
    let model = Model()
    var seen: [String] = []
    let token = model.$name.sink { seen.append($0 + model.name) }
    model.objectWillChange.send()
    model.name = "bc"
    return (seen, model.length, model.copy)
    """
  #expect(app.run(code) == #"(["aa", "bca"], 2, "bc")"#)
}
