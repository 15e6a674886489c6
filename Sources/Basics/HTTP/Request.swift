import PlainText

/// A complete request. It owns its data, so it may outlive its connection.
package struct Request: Sendable {
  package let method: String
  /// The path and query as the client sent them, for logs and redirects.
  package let target: String
  /// The path, with its percent escapes decoded.
  package let path: String
  /// The query's parameters, decoded as a form is. If a name is repeated, its first value counts.
  package let query: [String: String]
  /// Whether the socket's other end is on this machine, as a local reverse proxy also is.
  package let isFromLoopback: Bool
  /// A hash of the other end's address. For IPv6 it is of the network, since one host has all of its addresses.
  package let peerNetwork: UInt64
  /// Whether the client speaks HTTP/1.0. No browser does, but nginx does to what it proxies, unless told otherwise.
  package let isHTTP10: Bool
  package let body: [UInt8]
  private let headers: [(String, String)]

  package init(
    method: String = "GET", target: String, headers: [(String, String)] = [], isFromLoopback: Bool = true,
    peerNetwork: UInt64 = 0, isHTTP10: Bool = false, body: [UInt8] = []
  ) {
    self.method = method
    self.target = target
    self.headers = headers
    self.isFromLoopback = isFromLoopback
    self.peerNetwork = peerNetwork
    self.isHTTP10 = isHTTP10
    self.body = body
    let queryStart = target.withBytes { $0.firstIndex(of: UInt8(ascii: "?")) ?? $0.count }
    path = target.withBytes { URLDecoding.path($0[..<queryStart]) }
    query = target.withBytes { URLDecoding.fields($0[queryStart...].dropFirst()) }
  }

  /// A header's value, whatever the case of its name. Repeated headers are joined into one list.
  package func header(_ name: String) -> String? {
    var joined: String?
    for (key, value) in headers where key.equalsIgnoringCase(name) {
      if let earlier = joined {
        let separator = name.equalsIgnoringCase("Cookie") ? "; " : ", "
        joined = earlier + separator + value
      } else {
        joined = value
      }
    }
    return joined
  }

  /// The query as it was sent, with its `?`. It is empty when the target has none.
  package var rawQuery: String { String(utf8: target.utf8.drop { $0 != UInt8(ascii: "?") }) }

  /// The query's parameters in their order, with those that are repeated.
  package var queryPairs: [(name: String, value: String)] {
    String(rawQuery.dropFirst()).withBytes { URLDecoding.pairs($0[...]) }
  }

  /// Whether `query` has lost a value to an earlier one of the same name.
  package var repeatsAParameter: Bool { String(rawQuery.dropFirst()).pieces(separatedBy: "&").count > query.count }

  /// The values of the cookies of this name. There are several when they were set for different paths.
  package func cookies(named name: String) -> [String] {
    header("Cookie")?.pieces(separatedBy: ";").compactMap { $0.trimmed.removingPrefix(name + "=") } ?? []
  }

  /// The body read as `application/x-www-form-urlencoded`.
  package var form: [String: String] { body.withUnsafeBufferPointer { URLDecoding.fields($0[...]) } }
}

extension String {
  /// HTTP's names are ASCII, so only ASCII letters fold.
  func equalsIgnoringCase(_ other: String) -> Bool {
    utf8.count == other.utf8.count && utf8.elementsEqual(other.utf8) { $0.lowercased == $1.lowercased }
  }
}
