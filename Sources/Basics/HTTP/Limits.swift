/// Every bound that the server puts on its clients, and what happens past it.
package enum Limits {
  /// This bounds the path and query together, as nginx does. A longer target gets a 414.
  package static let targetBytes = 8 * 1024
  /// libmicrohttpd keeps a record of each query parameter in the connection's memory. A target with more gets a 414.
  package static let queryParameters = 128
  /// This bounds all header names and values together. Cookies on `localhost` add up across local servers. A request
  /// with more gets a 431.
  package static let headerBytes = 16 * 1024
  /// This is enough for any JSON that a phone would be sent. A larger body gets a 413.
  package static let bodyBytes = 1024 * 1024

  /// This bounds the bodies of all requests in flight, so that many connections cannot each hold the largest. A request
  /// that would exceed it gets a 503.
  static let allBodyBytes = 64 * bodyBytes
  /// A connection's memory holds a request at the limits above, the library's copy of its cookies, and the reply's
  /// headers. It is cleared after each request, so more costs both CPU and memory. A request that overflows it gets the
  /// library's 414 or 431; one that leaves it no room for any reply (the last 300 bytes or so) is just disconnected.
  static let connectionMemory = 64 * 1024

  /// This many connections may be open, or three quarters of the descriptors that the system grants if that is fewer:
  /// the rest are for files. Further clients wait in the listening socket's queue.
  package static let connections = 16_384
  /// Only this share of the connections may be event streams, so that pages still load. A further stream gets a 503.
  package static let streamShare = 0.9
  /// An event stream with more unsent bytes than this is dropped, and its client reconnects and catches up.
  package static let streamBacklogBytes = 1024 * 1024
  /// This many slow replies may be waiting or running, which is several seconds of work. A further one gets a 503.
  package static let pendingReplies = 1024

  /// A connection that neither sends nor takes a byte for this long is closed. One that trickles gets twice this long
  /// to finish its request.
  package static let idleSeconds = 30
  /// An event stream gets a heartbeat this often, which is half of the shortest idle timeout that proxies commonly
  /// have.
  package static let heartbeatSeconds = 15.0
  /// Stopping waits this long for requests in flight, which is enough for any reply and short enough for Ctrl-C.
  package static let drainTime = Duration.seconds(2)
}
