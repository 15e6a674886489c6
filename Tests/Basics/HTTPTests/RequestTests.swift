import HTTP
import Testing

@Suite(.serialized) struct RequestTests {
  @Test(arguments: [
    ("/caf%C3%A9+x", "/café+x", [:]), ("/a%00b", "/a\0b", [:]), ("/100%?%zz=%4", "/100%", ["%zz": "%4"]),
    ("/?q=a+b%26c&q=2&flag&e=1=2", "/", ["q": "a b&c", "flag": "", "e": "1=2"]),
    ("http://example.test/a?b=c", "/a", ["b": "c"]), ("/%FF", "/\u{FFFD}", [:]),
  ])
  func targetsAreDecoded(target: String, path: String, query: [String: String]) {
    #expect(Request(target: target).path == path)
    #expect(Request(target: target).query == query)
  }

  @Test func aHandlerSeesTheWholeRequest() throws {
    let server = try serve { request in
      .later { text("\(request.method) \(request.query) \(request.header("x-tag") ?? "") \(request.form)") }
    }
    defer { server.stop() }
    let answer = try Client(server).ask(
      "/?a=1", method: "POST", "X-Tag: b", "X-TAG: c", "Content-Length: 3", body: "d=2")
    #expect(answer.text == #"POST ["a": "1"] b, c ["d": "2"]"#)
  }

  @Test func requestsPastALimitGetItsStatus() throws {
    let server = try serve { _ in .now(text("ok")) }
    defer { server.stop() }
    func filler(_ count: Int) -> String { String(repeating: "a", count: count) }
    let longest = "/" + filler(Limits.targetBytes - 1)
    #expect(try Client(server).ask(longest, "Cookie: a=" + filler(Limits.headerBytes - 100)).status == 200)
    let crowded = "/?" + (0..<120).map { "p\($0)=" + filler(60) }.joined(separator: "&")
    let cookies = (0..<100).map { "c\($0)=" + filler(150) }.joined(separator: "; ")
    #expect(try Client(server).ask(crowded, "Cookie: " + cookies).status == 200)
    for size in stride(from: Limits.targetBytes, to: 100_000, by: 3001) {
      #expect(try Client(server).ask("/?" + filler(size)).status == 414, "\(size)")
    }
    for count in [Limits.queryParameters + 1, 600, 4000] {
      #expect(try Client(server).ask("/?" + String(repeating: "a&", count: count)).status == 414, "\(count)")
    }
    for size in stride(from: Limits.headerBytes, to: 100_000, by: 3001) {
      #expect(try Client(server).ask("/", "X-Long: " + filler(size)).status == 431, "\(size)")
      #expect(try Client(server).ask("/", "Cookie: a=" + filler(size)).status == 431, "\(size)")
    }
    #expect(try Client(server).ask("/", method: "POST", "Content-Length: \(Limits.bodyBytes + 1)").status == 413)
    let chunked = "\(String(Limits.bodyBytes + 1, radix: 16))\r\n\(filler(Limits.bodyBytes + 1))\r\n0\r\n\r\n"
    #expect(try Client(server).ask("/", method: "POST", "Transfer-Encoding: chunked", body: chunked).status == 413)
    #expect(eventually { server.requestsInFlight == 0 })
  }

  @Test(arguments: [("1.1", 400), ("1.0", 200)])
  func onlyOldClientsMayLeaveOutTheHost(version: String, status: Int) throws {
    let server = try serve { _ in .now(text("ok")) }
    defer { server.stop() }
    let client = try Client(server)
    client.send("GET / HTTP/\(version)\r\n\r\n")
    #expect(try client.answer().status == status)
  }

  @Test(arguments: [
    nil, "localhost:6006", "LOCALHOST.", "app.localhost", "192.0.2.7:80", "[::1]:6006", "shelf.test:443",
  ])
  func theHostCheckAllowsLoopbackNamesLiteralsAndListedNames(host: String?) {
    #expect(HostCheck(allowing: ["Shelf.test:8080"]).allows(host))
  }

  @Test(arguments: [
    "", "other.test", "localhost.other.test", "127.0.0.1.other.test", "notlocalhost", "a.shelf.test", "[shelf.test]",
    "localhost:80@other.test", "other.test, a.localhost", "localhost:x",
  ])
  func theHostCheckRefusesEveryOtherName(host: String) {
    #expect(!HostCheck(allowing: ["shelf.test"]).allows(host))
  }
}
