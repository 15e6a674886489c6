import CMicrohttpd
import Foundation
import Hashing

/// A connection of libmicrohttpd's.
///
/// Unchecked because other threads use the pointer only as a key and to resume it, through `Suspensions`.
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

  var peer: UnsafePointer<sockaddr>? { shim_client_address(handle) }
}

extension UnsafePointer<sockaddr> {
  /// A hash of an IPv4 address, or of the first half of an IPv6 one.
  var networkHash: UInt64 {
    var hash = StableHash()
    if Int32(pointee.sa_family) == AF_INET6 {
      withUnsafeBytes(of: UnsafeRawPointer(self).loadUnaligned(as: sockaddr_in6.self).sin6_addr) { host in
        // An IPv4 client of a socket that takes both has its address at the end, after zeros.
        let holdsIPv4 = host[..<8].allSatisfy { $0 == 0 }
        hash.add(UnsafeRawBufferPointer(rebasing: holdsIPv4 ? host[8...] : host[..<8]))
      }
    } else {
      hash.add(UInt64(UnsafeRawPointer(self).loadUnaligned(as: sockaddr_in.self).sin_addr.s_addr))
    }
    return hash.value
  }

  var isLoopback: Bool {
    let loopbackNetwork: UInt8 = 127
    switch Int32(pointee.sa_family) {
    case AF_INET:
      let host = UnsafeRawPointer(self).loadUnaligned(as: sockaddr_in.self).sin_addr
      return withUnsafeBytes(of: host) { $0[0] == loopbackNetwork }
    case AF_INET6:
      // Either ::1, or ::ffff:127.x.x.x for an IPv4 client of a socket that takes both.
      return withUnsafeBytes(of: UnsafeRawPointer(self).loadUnaligned(as: sockaddr_in6.self).sin6_addr) { host in
        host[..<10].allSatisfy { $0 == 0 }
          && (host[10...].elementsEqual([0, 0, 0, 0, 0, 1]) || host[10...].starts(with: [0xFF, 0xFF, loopbackNetwork]))
      }
    default:
      return false
    }
  }
}
