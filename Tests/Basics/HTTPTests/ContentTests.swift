import Foundation
import HTTP
import Testing

private let page = String(repeating: "<p>Hello</p>", count: 100)

@Suite(.serialized) struct ContentTests {
  @Test func oneConnectionServesGetAndHeadInTurn() throws {
    let server = try serve { .now(text($0.path)) }
    defer { server.stop() }
    let client = try Client(server)
    #expect(try client.ask("/one").text == "/one")
    #expect(try client.ask("/three", method: "HEAD").headers["content-length"] == "6")
    #expect(try client.ask("/two").text == "/two")
  }

  @Test(arguments: [
    ("gzip", true), ("gzip, deflate, br", true), ("br, GZIP ; q=0.5", true), ("*", true), ("*;q=0, gzip", true),
    ("gzip;q=0", false), ("*, gzip;q=0.000", false), ("*;q=0", false), ("identity", false), ("notgzip", false),
  ])
  func gzipFollowsAcceptEncoding(header: String, isGzipped: Bool) throws {
    let server = try serve { _ in .now(text(page, type: "text/html; charset=utf-8")) }
    defer { server.stop() }
    let answer = try Client(server).ask("/", "Accept-Encoding: \(header)")
    #expect(answer.headers["content-encoding"] == (isGzipped ? "gzip" : nil))
    #expect(answer.headers["vary"] == "Accept-Encoding")
    #expect((isGzipped ? gunzip(answer.body) : answer.text) == page)
  }

  @Test(arguments: [("image/png", false), ("image/svg+xml", true), ("application/json", true)], [300, 500_000])
  func onlyTextIsGzipped(kind: (type: String, isGzipped: Bool), size: Int) throws {
    let content = String(repeating: "x", count: size)
    let server = try serve { _ in .now(text(content, type: kind.type)) }
    defer { server.stop() }
    let answer = try Client(server).ask("/", "Accept-Encoding: gzip")
    #expect((kind.isGzipped ? gunzip(answer.body) : answer.text) == content)
  }

  @Test func eachEncodingRevalidatesByItsOwnETag() throws {
    let server = try serve { .now(text(page, status: $0.path == "/" ? 200 : 404)) }
    defer { server.stop() }
    let client = try Client(server)
    let plain = try #require(try client.ask().headers["etag"])
    let gzipped = try #require(try client.ask("/", "Accept-Encoding: gzip").headers["etag"])
    let unchanged = try client.ask("/", "If-None-Match: \"other\", W/\(plain)")
    #expect(unchanged.status == 304)
    #expect(unchanged.headers["etag"] == plain)
    #expect(unchanged.headers["vary"] == "Accept-Encoding")
    #expect(try client.ask("/", "If-None-Match: \(gzipped)").status == 200)
    #expect(try client.ask("/", "If-None-Match: \(gzipped)", "Accept-Encoding: gzip").status == 304)
    #expect(try client.ask("/", "If-None-Match: *").status == 304)
    #expect(try client.ask("/missing", "If-None-Match: *").status == 404)
  }

  @Test(arguments: [
    ("GET", "/", "X: y", 200), ("HEAD", "/", "X: y", 200), ("GET", "/", "If-None-Match: \"v1\"", 304),
    ("GET", "/%0A", "X: y", 500),
  ])
  func aFileIsClosedWhetherSentOrNot(method: String, target: String, header: String, status: Int) throws {
    let path = NSTemporaryDirectory() + "/" + UUID().uuidString
    try page.write(toFile: path, atomically: false, encoding: .utf8)
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    let rival = open(path, O_RDONLY | O_CLOEXEC)
    unlink(path)
    defer { close(rival) }
    // The lock lasts exactly as long as the descriptor is open.
    #expect(flock(descriptor, LOCK_EX) == 0)
    let body = Body.file(descriptor: descriptor, size: page.utf8.count, contentType: "image/png", etag: "v1")
    let server = try serve { .now(Response(headers: [("X-Path", $0.path)], body: body)) }
    defer { server.stop() }
    let answer = try Client(server).ask(target, method: method, header)
    #expect(answer.status == status)
    #expect((answer.text == page) == (method == "GET" && status == 200))
    #expect(eventually { flock(rival, LOCK_EX | LOCK_NB) == 0 })
  }

  @Test(arguments: ["a\r\nSet-Cookie: x=1", "a\nb", "a\0b", "a\u{7F}"])
  func aHeaderWithAControlCharacterIsRefused(value: String) throws {
    let server = try serve { _ in .now(Response(status: 302, headers: [("Location", value)], body: .empty)) }
    defer { server.stop() }
    let answer = try Client(server).ask()
    #expect(answer.status == 500)
    #expect(answer.headers["location"] == nil)
  }
}
