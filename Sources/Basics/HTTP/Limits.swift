/// Every bound that the server puts on its clients, and what happens past it.
package enum Limits {
  /// Path and query together, as in nginx. Past it: 414.
  package static let targetBytes = 8 * 1024
  /// Query parameters. libmicrohttpd keeps a record of each in the connection's memory. Past it: 414.
  package static let queryParameters = 128
  /// All header names and values. Cookies on `localhost` add up across local servers. Past it: 431.
  package static let headerBytes = 16 * 1024
  /// Enough for any JSON that a phone would be sent. Past it: 413.
  package static let bodyBytes = 1024 * 1024

  /// The bodies of all requests in flight, so that many connections cannot each hold the largest. Past it: 503.
  static let allBodyBytes = 64 * bodyBytes
  /// Holds a request at the limits above, the library's copy of its cookies, and the reply's headers. It is cleared
  /// after each request, so more costs both CPU and memory. A request that overflows it gets the library's 414 or 431;
  /// one that leaves it no room for any reply (the last 300 bytes or so) is just disconnected.
  static let connectionMemory = 64 * 1024

  /// Open connections, or three quarters of the descriptors that the system grants if that is fewer: the rest are for
  /// files. Past it, clients wait in the listening socket's queue.
  package static let connections = 16_384
  /// The share of connections that may be event streams, so that pages still load. Past it: 503.
  package static let streamShare = 0.9
  /// Unsent bytes of one event stream. Past it the stream is dropped, and its client reconnects and catches up.
  package static let streamBacklogBytes = 1024 * 1024
  /// Slow replies waiting or running, which is several seconds of work. Past it: 503.
  package static let pendingReplies = 1024

  /// A connection that neither sends nor takes a byte for this long is closed. One that trickles gets twice this long
  /// to finish its request.
  package static let idleSeconds = 30
  /// Half of the shortest idle timeout that proxies commonly have.
  package static let heartbeatSeconds = 15.0
  /// How long stopping waits for requests in flight: enough for any reply, and short enough for Ctrl-C.
  package static let drainTime = Duration.seconds(2)
}
