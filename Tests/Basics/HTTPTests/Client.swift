import CZlib
import Foundation
import HTTP
import Testing

struct Answer {
  var status = 0
  /// By lower-case name.
  var headers: [String: String] = [:]
  var body: [UInt8] = []

  var text: String { String(decoding: body, as: UTF8.self) }
}

/// A blocking client on one loopback socket, which shows exactly what the server sent.
final class Client {
  struct Closed: Error {}

  private let descriptor: Int32
  private var unread: [UInt8] = []

  init(_ server: Server, address: String = "127.0.0.1") throws {
    signal(SIGPIPE, SIG_IGN)
    var list: UnsafeMutablePointer<addrinfo>?
    var hints = addrinfo()
    hints.ai_protocol = Int32(IPPROTO_TCP)
    getaddrinfo(address, String(server.port), &hints, &list)
    let target = try #require(list).pointee
    defer { freeaddrinfo(list) }
    descriptor = socket(target.ai_family, target.ai_socktype, target.ai_protocol)
    // Only so that a broken server fails a test instead of hanging it.
    var patience = timeval(tv_sec: 30, tv_usec: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, socklen_t(MemoryLayout<timeval>.size))
    guard connect(descriptor, target.ai_addr, target.ai_addrlen) == 0 else { throw Closed() }
  }

  deinit { close(descriptor) }

  @discardableResult
  func send(_ text: String) -> Bool { write(descriptor, text, text.utf8.count) == text.utf8.count }

  func ask(_ target: String = "/", method: String = "GET", _ headers: String..., body: String = "") throws -> Answer {
    send((["\(method) \(target) HTTP/1.1", "Host: localhost"] + headers + ["", body]).joined(separator: "\r\n"))
    return try answer(hasBody: method != "HEAD")
  }

  func answer(hasBody: Bool = true) throws -> Answer {
    let statusLine = try line()
    try #require(statusLine.hasPrefix("HTTP/1.1 "))
    var answer = Answer(status: Int(statusLine.dropFirst(9).prefix(3)) ?? 0)
    while case let header = try line(), let colon = header.firstIndex(of: ":") {
      answer.headers[header[..<colon].lowercased()] = String(header[colon...].dropFirst(2))
    }
    if hasBody, answer.status != 304 { answer.body = try take(Int(answer.headers["content-length"] ?? "") ?? 0) }
    return answer
  }

  /// Reads a chunked body until it holds `ending`, or to its last chunk.
  func chunks(through ending: String? = nil) throws -> String {
    var text = ""
    while !(ending.map(text.contains) ?? false), let size = Int(try line(), radix: 16), size > 0 {
      text += String(decoding: try take(size + 2).dropLast(2), as: UTF8.self)
    }
    return text
  }

  private func line() throws -> String {
    while true {
      if let end = unread.firstIndex(of: 10) { return String(decoding: try take(end + 1).dropLast(2), as: UTF8.self) }
      try fill()
    }
  }

  private func take(_ count: Int) throws -> [UInt8] {
    while unread.count < count { try fill() }
    defer { unread.removeFirst(count) }
    return Array(unread[..<count])
  }

  /// Throws `Closed` when the server has hung up, and another error when it is merely silent.
  func fill() throws {
    var buffer = [UInt8](repeating: 0, count: 16_384)
    let count = read(descriptor, &buffer, buffer.count)
    if count < 0, errno == EINTR { return }
    if count < 0, errno == EAGAIN { throw POSIXError(.ETIMEDOUT) }
    guard count > 0 else { throw Closed() }
    unread += buffer[..<count]
  }
}

func serve(idleSeconds: Int = 30, _ handler: @escaping @Sendable (Request) -> Reply) throws -> Server {
  try Server(host: "127.0.0.1", port: 0, idleSeconds: idleSeconds, handler: handler)
}

func text(_ text: String, type: String = "text/plain", status: Int = 200) -> Response {
  Response(status: status, body: .content(Representation(bytes: Array(text.utf8), contentType: type)))
}

func eventually(_ condition: () -> Bool) -> Bool {
  for _ in 0..<3000 {
    if condition() { return true }
    Thread.sleep(forTimeInterval: 0.01)
  }
  return false
}

func gunzip(_ bytes: [UInt8]) -> String? {
  var input = bytes
  var output = [UInt8](repeating: 0, count: 1 << 20)
  var stream = z_stream()
  return input.withUnsafeMutableBufferPointer { input in
    output.withUnsafeMutableBufferPointer { output in
      stream.next_in = input.baseAddress
      stream.avail_in = uInt(input.count)
      stream.next_out = output.baseAddress
      stream.avail_out = uInt(output.count)
      guard shim_start_gunzip(&stream) == Z_OK else { return nil }
      defer { inflateEnd(&stream) }
      guard inflate(&stream, Z_FINISH) == Z_STREAM_END else { return nil }
      return String(decoding: output[..<Int(stream.total_out)], as: UTF8.self)
    }
  }
}
