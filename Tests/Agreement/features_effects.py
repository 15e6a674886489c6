"""Features around errors, lifetimes, shared state, coding, observation and concurrency."""

from world import PRINTABLE, Member
from writer import Writer


def add_errors(writer: Writer) -> None:
    bindings = writer.declare("""
        enum Failure§: Error { case plain, coded(Int), carrying(«type D») }
        struct Mishap§: Error { let reason: String }
        func risky§(_ «parameter ¤x: T») throws -> «type U» {
          defer { «note T: ¤x» }
          if «Bool» { throw «Bool» ? Failure§.coded(«~Int») : Failure§.carrying(«~D») }
          «block»
          guard «Bool» || «Bool» else { throw «one Failure§.plain Mishap§(reason:"¶")» }
          return «~U»
        }
        func attempt§<Value>(_ work: () throws -> Value) rethrows -> Value {
          defer { note§("¶") }
          return try work()
        }""")
    forms = r"""
        U? :: (try? risky§(«~T»))
        [U]? :: (try? «[T]».map(risky§))
        U? :: (try? Result(catching: { try risky§(«~T») }).get())
        String :: "\(Result(catching: { try risky§(«~T») }).map({ ¤x in «¤x: U => V» }))"
        A :: attempt§({ «A» })"""
    statements = """
        do {
          «let ¤got: U» = try attempt§ { try risky§(«~T») }
          «block»
        } catch Failure§.coded(let ¤code) where «¤code: Int => Bool» {
          «note Int: ¤code»
        } catch let ¤mishap as Mishap§ {
          «note String: ¤mishap.reason»
        } catch {
          «note String: error»
        }

        switch («Bool» ? .success(«~U») : .failure(.carrying(«~D»))) as Result<«type U», Failure§> {
        case .success(let «bind ¤x: U»):
          «block»
        case .failure(.carrying(let ¤x)): «note D: ¤x»
        case .failure: break
        }"""
    writer.world.add_forms(forms, bindings)
    writer.world.add_statements(statements, bindings)
    writer.world.add_scenes(statements, bindings)


def add_lifetimes(writer: Writer) -> None:
    """A node dies only when a variable is set to nil, because Swift does not fix when temporaries do."""
    bindings = writer.declare(r"""
        final class Node§ {
          var load: «type D»
          var next: Node§?
          weak var owner: Node§?
          var action: (() -> «type D»?)?
          init(_ load: «type D») { self.load = load }
          deinit { note§("¶ \(load) \(owner == nil)") }
        }""")
    scenes = r"""
        var ¤head: Node§? = Node§(«~D»)
        var ¤tail: Node§? = Node§(«~D»)
        weak var ¤watcher = «one ¤head ¤tail»
        ¤head?.next = ¤tail
        ¤tail?.owner = ¤head
        «one ¤head ¤tail» = nil
        note§("¶ \(¤watcher?.load) \(¤tail?.owner?.load) \(¤head?.next?.load)")
        ¤head = nil
        ¤tail = nil
        note§("¶ \(¤watcher == nil)")

        var ¤node: Node§? = Node§(«~D»)
        let ¤read = { [weak ¤held = ¤node] in ¤held?.load }
        ¤node?.action = ¤read
        ¤node?.load = «~D»
        note§("¶ \(¤node?.action?())")
        ¤node = nil
        note§("¶ \(¤read())")"""
    writer.world.add_scenes(scenes, bindings)


def add_static_state(writer: Writer) -> None:
    bindings = writer.declare("""
        enum Registry§ {
          static var calls = «number 0 9»
          static var latest: «type D» = traced§("¶", «D»)
          static func exchange(_ value: «type D») -> «type D» {
            calls += 1
            defer { latest = value }
            return latest
          }
        }
        let shared§: «type T» = traced§("¶", «T»)""")
    forms = """
        D :: Registry§.exchange(«~D»)
        D :: Registry§.latest
        Int :: Registry§.calls
        T :: shared§"""
    writer.world.add_forms(forms, bindings)
    writer.world.add_statements("Registry§.latest = «~D»", bindings)


def add_coding(writer: Writer) -> None:
    bindings = writer.declare("""
        struct Envelope§: Codable {
          var payload: «type J»
          var remark: String?
          var counts: [String: Int]
          enum CodingKeys: String, CodingKey { case payload = "«one body payload z»", remark, counts }
        }
        func encoded§(_ value: some Encodable) -> String {
          let encoder = JSONEncoder()
          encoder.outputFormatting = .sortedKeys
          return (try? encoder.encode(value)).map { String(decoding: $0, as: UTF8.self) } ?? "failed"
        }""")
    writer.world.add_forms("""
        String :: encoded§(«[J]»)
        [J]? :: (try? JSONDecoder().decode([«type J»].self, from: Data(encoded§(«[J]»).utf8)))
        [J]? :: (try? JSONDecoder().decode([«type J»].self, from: Data("«one [1,2] [] [true] [null] {»".utf8)))""")
    scene = r"""
        let ¤json = encoded§(Envelope§(payload: «~J», remark: «~String?», counts: «~[String: Int]»))
        let ¤back = try JSONDecoder().decode(Envelope§.self, from: Data(¤json.utf8))
        note§("¶ \(¤json) \(¤back.payload) \(¤back.remark)")"""
    writer.world.add_scenes(scene, bindings)


def add_observation(writer: Writer) -> None:
    world = writer.world
    bindings = writer.declare(r"""
        @Observable final class Model§: CustomStringConvertible {
          var first: «type T»
          var second: Int = «number 0 9»
          @ObservationIgnored var ignored: Int = 0
          var description: String { "model \(first) \(second) \(ignored)" }
          init(_ first: «type T») { self.first = first }
        }""")
    members = [Member("first", bindings["T"]), Member("second", world.parse("Int"))]
    world.classes.add(world.add_type("Model§", PRINTABLE, members).name)
    world.add_forms("make Model§ :: Model§(«~T»)", bindings)
    scene = """
        «let ¤model: Model§» = Model§(«~T»)
        withObservationTracking { _ = ¤model.«one first second ignored description» } onChange: { note§("¶") }
        ¤model.«one second ignored» += 1
        ¤model.first = «~T»
        «note Model§: ¤model»"""
    world.add_scenes(scene, bindings)


def add_concurrency(writer: Writer) -> None:
    """Tasks that overlap are pure, and their results are put in an order that does not depend on timing."""
    bindings = writer.declare("""
        actor Ledger§ {
          private(set) var total = «number 0 9»
          var entries: [«type D»] = []
          func add(_ amount: Int) { total &+= amount }
          func record(_ entry: «type D») -> Int { entries.append(entry); return entries.count }
        }
        func fetch§(_ «parameter ¤x: Int») async -> String {
          «concurrent»
          await Task.yield()
          return «~String»
        }
        func load§(_ «parameter ¤x: T») async throws -> «type U» {
          await Task.yield()
          if «Bool» { throw CancellationError() }
          return «~U»
        }""")
    scenes = r"""
        let ¤ledger = Ledger§()
        await withTaskGroup(of: Void.self) { group in
          for «bind ¤i: Int» in 0..<«number 1 4» {
            «concurrent»
            group.addTask { await ¤ledger.add(«~Int») }
          }
        }
        «let ¤count: Int» = await ¤ledger.record(«~D»)
        note§("¶ \(await ¤ledger.total) \(await ¤ledger.entries) \(¤count)")

        do {
          «concurrent»
          async let ¤one = fetch§(«~Int»)
          async let ¤two = fetch§(«~Int»)
          note§("¶ \(await ¤two) \(await ¤one)")
        }

        let ¤texts = await withTaskGroup(of: String.self) { group in
          «concurrent»
          for ¤i in «[Int]» { group.addTask { await fetch§(¤i) } }
          var ¤all: [String] = []
          for await ¤text in group { ¤all.append(¤text) }
          return ¤all.sorted { Array($0.utf8).lexicographicallyPrecedes($1.utf8) }
        }
        «known ¤texts: [String]»
        «note [String]: ¤texts»

        let ¤input: «type T» = «~T»
        let ¤task = Task { try await load§(¤input) }
        «let ¤loaded: U?» = try? await ¤task.value
        «note U?: ¤loaded»"""
    writer.world.add_scenes(scenes, bindings)
