import Foundation
import Hashing

extension UnsafePointer<sockaddr> {
  /// A hash of an IPv4 address, or of the first half of an IPv6 one, which names its network.
  var networkHash: UInt64 {
    var hash = StableHash()
    if Int32(pointee.sa_family) == AF_INET6 {
      withUnsafeBytes(of: ipv6.sin6_addr) { host in
        // An IPv4 client of a socket that takes both has its address at the end, after zeros.
        let holdsIPv4 = host[..<8].allSatisfy { $0 == 0 }
        hash.add(UnsafeRawBufferPointer(rebasing: holdsIPv4 ? host[8...] : host[..<8]))
      }
    } else {
      hash.add(UInt64(ipv4.sin_addr.s_addr))
    }
    return hash.value
  }

  var isLoopback: Bool {
    let loopbackNetwork: UInt8 = 127
    switch Int32(pointee.sa_family) {
    case AF_INET:
      return withUnsafeBytes(of: ipv4.sin_addr) { $0[0] == loopbackNetwork }
    case AF_INET6:
      // The address is either ::1, or ::ffff:127.x.x.x for an IPv4 client of a socket that takes both.
      return withUnsafeBytes(of: ipv6.sin6_addr) { host in
        guard host[..<10].allSatisfy({ $0 == 0 }) else { return false }
        return host[10...].elementsEqual([0, 0, 0, 0, 0, 1]) || host[10...].starts(with: [0xFF, 0xFF, loopbackNetwork])
      }
    default:
      return false
    }
  }

  /// The port lies at the same offset in both families.
  var port: Int { Int(UInt16(bigEndian: ipv4.sin_port)) }

  private var ipv4: sockaddr_in { UnsafeRawPointer(self).loadUnaligned(as: sockaddr_in.self) }
  private var ipv6: sockaddr_in6 { UnsafeRawPointer(self).loadUnaligned(as: sockaddr_in6.self) }
}
