import HTTP
import Testing

@Suite(.serialized) struct EventTests {
  private func serveEvents(from hub: EventHub, idleSeconds: Int = 30) throws -> Server {
    try serve(idleSeconds: idleSeconds) { _ in
      .now(Response(body: .events(hub, greeting: { Event(name: "hello", data: "hi") })))
    }
  }

  private func subscribe(to server: Server) throws -> Client {
    let client = try Client(server)
    _ = try client.ask()
    _ = try client.chunks(through: "data: hi\n\n")
    return client
  }

  @Test func aBroadcastDuringTheGreetingArrivesAfterIt() throws {
    let hub = EventHub()
    let greeting: @Sendable () -> Event = {
      hub.broadcast(Event(name: "change", data: "2"))
      return Event(name: "hello", data: "1")
    }
    let server = try serve { _ in .now(Response(body: .events(hub, greeting: greeting))) }
    defer { server.stop() }
    let client = try Client(server)
    let headers = try client.ask("/", "Accept-Encoding: gzip").headers
    #expect(headers["content-type"] == "text/event-stream")
    #expect(headers["x-accel-buffering"] == "no")
    #expect(try client.chunks(through: "2\n\n") == "retry: 1000\nevent: hello\ndata: 1\n\nevent: change\ndata: 2\n\n")
  }

  @Test func lineEndsCannotForgeAnEvent() throws {
    let hub = EventHub()
    let server = try serveEvents(from: hub)
    defer { server.stop() }
    let client = try subscribe(to: server)
    hub.broadcast(Event(name: "a\nb", data: "1\r\n\nevent: x\r2"))
    #expect(try client.chunks(through: "2\n\n") == "event: ab\ndata: 1\ndata: \ndata: event: x\ndata: 2\n\n")
  }

  @Test func everyStreamHearsEveryBroadcastInOrderAndEndsOnStop() throws {
    let hub = EventHub(heartbeatSeconds: 3600)
    let server = try serveEvents(from: hub)
    // More than the library's default of 1,020 connections.
    let clients = try (0..<1100).map { _ in try subscribe(to: server) }
    for number in 0..<20 { hub.broadcast(Event(name: "n", data: "\(number)")) }
    server.stop()
    let expected = (0..<20).map { "event: n\ndata: \($0)\n\n" }.joined()
    #expect(try Set(clients.map { try $0.chunks() }) == [expected])
    #expect(hub.streamCount == 0)
  }

  @Test func heartbeatsRevealAClientThatLeft() throws {
    let hub = EventHub(heartbeatSeconds: 0.02)
    let server = try serveEvents(from: hub)
    defer { server.stop() }
    #expect(try subscribe(to: server).chunks(through: "\n\n").hasPrefix(": heartbeat\n\n"))
    #expect(eventually { hub.streamCount == 0 })
  }

  @Test func aClientThatStopsReadingIsDroppedWhileAnotherKeepsUp() throws {
    let hub = EventHub(heartbeatSeconds: 3600)
    let server = try serveEvents(from: hub, idleSeconds: 2)
    defer { server.stop() }
    let stalled = try subscribe(to: server)
    let reader = try subscribe(to: server)
    let event = Event(name: "big", data: String(repeating: "x", count: 200_000))
    for _ in 0..<50 {
      hub.broadcast(event)
      #expect(try reader.chunks(through: "\n\n").utf8.count == 200_019)
    }
    #expect(throws: Client.Closed.self) { try stalled.chunks() }
    #expect(eventually { hub.streamCount == 1 })
  }

  @Test func headLeavesNoStreamOpen() throws {
    let hub = EventHub()
    let server = try serveEvents(from: hub)
    defer { server.stop() }
    let client = try Client(server)
    for _ in 0..<2 { #expect(try client.ask("/", method: "HEAD").headers["content-type"] == "text/event-stream") }
    #expect(eventually { hub.streamCount == 0 })
  }
}
