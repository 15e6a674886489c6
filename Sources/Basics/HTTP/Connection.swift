import CMicrohttpd
import Foundation

/// One client's connection, which libmicrohttpd owns.
///
/// It is `@unchecked Sendable` because other threads use the pointer only as a key and to resume the connection,
/// through `Suspensions`.
struct Connection: Hashable, @unchecked Sendable {
  let handle: OpaquePointer

  var socket: Int32 { shim_socket(handle) }

  var headers: [(String, String)] {
    var headers: [(String, String)] = []
    headers.reserveCapacity(Int(max(0, MHD_get_connection_values(handle, shim_header_kind, nil, nil))))
    let append: MHD_KeyValueIterator = { list, _, name, value in
      guard let list, let name, let value else { return shim_yes }
      list.assumingMemoryBound(to: [(String, String)].self).pointee
        .append((String(cString: name), String(cString: value)))
      return shim_yes
    }
    withUnsafeMutablePointer(to: &headers) { _ = MHD_get_connection_values(handle, shim_header_kind, append, $0) }
    return headers
  }

  /// The address of the socket's other end.
  var peer: UnsafePointer<sockaddr>? { shim_client_address(handle) }
}
