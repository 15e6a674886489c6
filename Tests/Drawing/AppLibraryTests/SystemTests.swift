import Testing

@Test func defaultsStartEmptyAndKeepWhatIsSet() {
  let code = """
    let d = UserDefaults.standard
    let empty: [Any?] = [d.object(forKey: "k"), d.string(forKey: "k"), d.data(forKey: "k"), d.url(forKey: "k"), d.dictionary(forKey: "k")]
    d.register(defaults: ["n": 2])
    d.set(true, forKey: "b")
    d.setValue(["x"], forKey: "list")
    d.set(1.5, forKey: "gone")
    d.removeObject(forKey: "gone")
    d.synchronize()
    return [
      empty.allSatisfy { $0 == nil }, UserDefaults().bool(forKey: "b"), d.integer(forKey: "n"), d.float(forKey: "gone"),
      d.stringArray(forKey: "list")!, d.array(forKey: "list")!.count, d.value(forKey: "n")!,
    ] as [Any]
    """
  #expect(App().run(code) == #"[true, true, 2, 0.0, ["x"], 1, 2]"#)
}

@Test func eachSuiteOfDefaultsHasItsOwnValues() {
  let code = """
    UserDefaults(suiteName: "a")!.set(1, forKey: "k")
    UserDefaults(suiteName: "b")!.set(2, forKey: "k")
    UserDefaults.standard.removePersistentDomain(forName: "b")
    let name: String = Outside.name
    return ["a", "b", name].map { UserDefaults(suiteName: $0)!.integer(forKey: "k") }
    """
  #expect(App().run(code) == "[1, 0, 0]")
}

@Test func logsStoppedTimersAndTheSystemsNotificationsChangeNothing() {
  let code = #"""
    final class Model { var count = 0 }
    let model = Model()
    let log = Logger(subsystem: Bundle.main.bundleIdentifier!, category: "a")
    log.error("\(model, privacy: .public) \(Outside.describe(model))")
    Logger(.disabled).log(level: .info, "a")
    Logger().debug("\(1.5, format: .fixed(precision: 1))")
    os_log("%@", log: .default, type: .error, model)
    os_log(.info, "\(model)")
    NSLog("%@", model)
    let centre = NotificationCenter.default
    let name = NSNotification.Name("a")
    let token = centre.addObserver(forName: name, object: nil, queue: .main) { _ in model.count += 1 }
    centre.addObserver(forName: Outside.name, object: nil, queue: nil) { _ in }
    centre.post(Notification(name: .init(rawValue: "b")))
    centre.removeObserver(token)
    let timer = Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in model.count += 1 }
    RunLoop.main.add(timer, forMode: .common)
    Timer.publish(every: 1, on: .main, in: .default).autoconnect().upstream.connect().cancel()
    OperationQueue.main.addOperation { timer.invalidate() }
    try await Task.sleep(for: .seconds(5))
    return (model.count, timer.isValid)
    """#
  #expect(App().run(code) == "(0, false)")
}

@Test func theProcessIsOneForPreviews() {
  let code = """
    let p = ProcessInfo.processInfo
    return (p.environment, p.arguments.count, Thread.isMainThread, p.isiOSAppOnMac || p.isMacCatalystApp || p.isLowPowerModeEnabled)
    """
  #expect(App().run(code) == #"(["XCODE_RUNNING_FOR_PREVIEWS": "1"], 1, true, false)"#)
}

@Test func aCacheKeepsItsObjects() {
  let code = """
    let cache = NSCache<NSString, NSNumber>()
    cache.setObject(1, forKey: "a")
    cache.removeAllObjects()
    cache.setObject(2, forKey: "b")
    cache.setObject(3, forKey: "c")
    cache.removeObject(forKey: "c")
    return ["a", "b", "c"].compactMap { cache.object(forKey: $0 as NSString)?.intValue }
    """
  #expect(App().run(code) == "[2]")
}

@Test func theHeadersOfARequestIgnoreCase() {
  let code = """
    var request = URLRequest(url: URL(string: "https://example.com")!)
    request.setValue("a", forHTTPHeaderField: "Accept")
    request.addValue("b", forHTTPHeaderField: "accept")
    return (request.httpMethod!, request.allHTTPHeaderFields!)
    """
  #expect(App().run(code) == #"("GET", ["Accept": "a,b"])"#)
}

@Test(arguments: [
  (#"rows.sort(using: KeyPathComparator(\.name))"#, "a9 a10 B"),
  (#"rows.sort(using: [SortDescriptor(\.rank, order: .reverse), SortDescriptor(\.name)])"#, "a10 B a9"),
  (#"rows.sort(using: SortDescriptor(\Row.rank))"#, "a9 B a10"),
  (#"rows.sort(using: [KeyPathComparator(\Row.name, order: .reverse)])"#, "B a10 a9"),
  (#"rows = rows.sorted(using: ByLength())"#, "B a9 a10"),
])
func comparatorsSortByKeyPaths(code: String, expected: String) {
  let app = App(
    declarations: """
      struct Row { let name: String; let rank: Int? }
      struct ByLength: SortComparator {
        func compare(_ a: Row, _ b: Row) -> ComparisonResult { a.name.count < b.name.count ? .orderedAscending : .orderedDescending }
      }
      """)
  let rows = #"var rows = [Row(name: "B", rank: 1), Row(name: "a10", rank: 1), Row(name: "a9", rank: nil)]"#
  #expect(app.run("\(rows)\n\(code)\nreturn rows.map { $0.name }.joined(separator: \" \")") == expected)
}

@Test func aNotificationReachesThoseWhoObserveItsNameAndSender() {
  let code = """
    let centre = NotificationCenter.default
    let name = Notification.Name("a")
    let sender = NSObject()
    var heard: [String] = []
    let any = centre.addObserver(forName: name, object: nil, queue: nil) { _ in heard.append("any") }
    centre.addObserver(forName: name, object: sender, queue: nil) { _ in heard.append("sender") }
    let subscription = centre.publisher(for: .init("b")).sink { _ in heard.append("b") }
    centre.post(name: name, object: nil)
    centre.removeObserver(any)
    centre.post(name: name, object: sender)
    centre.post(name: .init("b"), object: nil)
    subscription.cancel()
    centre.post(name: .init("b"), object: nil)
    return heard.joined(separator: " ")
    """
  #expect(App().run(code) == "any sender b")
}
