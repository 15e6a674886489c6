import Foundation
import HTTP
import Testing

@Suite(.serialized) struct ServerTests {
  private static let hasIPv6 = (try? Server(host: "::1", port: 0) { _ in .now(text("")) }) != nil

  @Test func listensOnAName() throws {
    let server = try Server(host: "localhost", port: 0) { .now(text("\($0.isFromLoopback)")) }
    defer { server.stop() }
    #expect(try Client(server).ask().text == "true")
  }

  @Test(.enabled(if: hasIPv6, "needs IPv6 loopback"), arguments: ["::1", "[::1]"])
  func listensOnIPv6(host: String) throws {
    let server = try Server(host: host, port: 0) { .now(text("\($0.isFromLoopback)")) }
    defer { server.stop() }
    #expect(try Client(server, address: "::1").ask().text == "true")
  }

  @Test func failingToListenSaysWhy() throws {
    let first = try serve { _ in .now(text("")) }
    defer { first.stop() }
    let cases: [(String, Int, ListenError)] = [
      ("127.0.0.1", first.port, .portInUse(host: "127.0.0.1", port: first.port)),
      ("127.0.0.1", 65_536, .invalidPort(65_536)), ("", 0, .unknownHost("")), ("[]", 0, .unknownHost("[]")),
    ]
    for (host, port, error) in cases {
      #expect(throws: error) { try Server(host: host, port: port) { _ in .now(text("")) } }
    }
  }

  @Test func slowWorkHoldsUpNobodyAndFinishesDuringStop() throws {
    let gate = DispatchSemaphore(value: 0)
    let server = try serve { request in
      guard request.path == "/slow" else { return .now(text("quick")) }
      return .later {
        gate.wait()
        return text("slow")
      }
    }
    let slow = try Client(server)
    let quick = try Client(server)
    slow.send("GET /slow HTTP/1.1\r\nHost: localhost\r\n\r\n")
    #expect(eventually { server.requestsInFlight == 1 })
    #expect(try quick.ask().text == "quick")
    Thread.detachNewThread { server.stop() }
    #expect(eventually { (try? quick.ask())?.headers["connection"] == "close" })
    gate.signal()
    #expect(try slow.answer().text == "slow")
  }

  @Test func stopDoesNotWaitForWorkThatNeverEnds() throws {
    let gate = DispatchSemaphore(value: 0)
    defer { gate.signal() }
    let server = try serve { _ in
      .later {
        gate.wait()
        return text("late")
      }
    }
    let client = try Client(server)
    client.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    #expect(eventually { server.requestsInFlight == 1 })
    server.stop()
    server.stop()
    #expect(server.requestsInFlight == 0)
  }

  @Test func silentAndTricklingClientsAreDropped() throws {
    let server = try serve(idleSeconds: 1) { _ in .now(text("ok")) }
    defer { server.stop() }
    let silent = try Client(server)
    let trickling = try Client(server)
    trickling.send("GET / HTTP/1.1\r\nX-Slow: ")
    #expect(eventually { !trickling.send("a") })
    #expect(throws: Client.Closed.self) { try silent.fill() }
  }
}
