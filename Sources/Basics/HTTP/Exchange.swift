import Foundation
import Synchronization

/// One request, from its first line until its reply has been sent. Only the server's thread touches it.
final class Exchange {
  enum Phase {
    case awaitingHeaders
    case receivingBody
    case awaitingWorker(Request, PendingResponse)
  }

  /// The path and query, as the client sent them.
  let target: String
  let start = ContinuousClock.now
  var phase = Phase.awaitingHeaders
  var headers: [(String, String)] = []
  var isStream = false
  private(set) var body: [UInt8] = []
  /// Whether some of the body was dropped because other requests held too much.
  private(set) var isCrowdedOut = false
  private var receivedBytes = 0

  /// The size of the bodies that all exchanges hold together.
  private static let heldBytes = Atomic(0)

  init(target: String) { self.target = target }

  /// libmicrohttpd takes no reply in the middle of a body, so the rest of one that is too large is read and dropped.
  func receive(_ bytes: UnsafeRawBufferPointer) {
    receivedBytes += bytes.count
    isCrowdedOut = isCrowdedOut || Self.heldBytes.load(ordering: .relaxed) + bytes.count > Limits.allBodyBytes
    guard !hasExcessBody, !isCrowdedOut else { return }
    Self.heldBytes.add(bytes.count, ordering: .relaxed)
    body += bytes
  }

  deinit { if !body.isEmpty { Self.heldBytes.subtract(body.count, ordering: .relaxed) } }

  var hasExcessTarget: Bool {
    target.utf8.count > Limits.targetBytes || target.utf8.count { $0 == UInt8(ascii: "&") } >= Limits.queryParameters
  }

  var hasExcessBody: Bool { receivedBytes > Limits.bodyBytes }

  /// Returns the error to answer with, if the request's line or headers break a rule or a limit.
  func refusal(needsHost: Bool) -> Response? {
    if hasExcessTarget { return .targetTooLong }
    var headerBytes = 0
    var bodyBytes = 0
    var hasHost = false
    for (name, value) in headers {
      headerBytes += name.utf8.count + value.utf8.count
      if name.equalsIgnoringCase("Host") { hasHost = true }
      if name.equalsIgnoringCase("Content-Length") { bodyBytes = Int(value) ?? .max }
    }
    if headerBytes > Limits.headerBytes { return .headersTooLarge }
    if bodyBytes > Limits.bodyBytes { return .bodyTooLarge }
    return needsHost && !hasHost ? .missingHost : nil
  }
}

/// The place where a worker leaves its response for the server's thread.
final class PendingResponse: Sendable {
  private let response = Mutex<Response?>(nil)

  func put(_ response: Response) { self.response.withLock { $0 = response } }

  func take() -> Response? { response.withLock { $0.take() } }

  /// Closes the file of a response that nobody took, because the client left or the server stopped.
  deinit {
    if case .file(let descriptor, _, _, _)? = take()?.body { close(descriptor) }
  }
}
