import Foundation
import PlainText

/// The reason why the server cannot listen. Its description also says how to fix it.
package enum ListenError: Error, Equatable, CustomStringConvertible {
  case invalidPort(Int)
  case unknownHost(String)
  case foreignAddress(String)
  case portInUse(host: String, port: Int)
  case notPermitted(port: Int)
  case system(reason: String)

  /// Interprets the `errno` of a failed `socket`, `bind` or `listen`.
  fileprivate init(code: Int32, host: String, port: Int) {
    switch code {
    case EADDRINUSE: self = .portInUse(host: host, port: port)
    case EADDRNOTAVAIL, EAFNOSUPPORT, EINVAL: self = .foreignAddress(host)
    case EACCES, EPERM: self = .notPermitted(port: port)
    default: self = .system(reason: String(cString: strerror(code)))
    }
  }

  package var description: String {
    switch self {
    case .invalidPort(let port):
      "\(port) is not a port; give --port a number from 1 to 65535, or 0 for any free one"
    case .unknownHost(let host):
      "cannot resolve the host \"\(host)\"; give --host a name or address of this machine, such as 127.0.0.1"
    case .foreignAddress(let host):
      "\(host) is not an address of this machine; use --host 127.0.0.1, or --host 0.0.0.0 for every interface"
    case .portInUse(let host, let port):
      "port \(port) on \(host) is already in use; stop the program that has it, or choose another with --port"
    case .notPermitted(let port):
      "no permission to listen on port \(port); choose one above 1023 with --port"
    case .system(let reason):
      "cannot listen: \(reason); check the system's limits on open files and threads"
    }
  }
}

/// A bound, listening socket. We make it ourselves because libmicrohttpd neither resolves names nor says why it failed.
struct ListeningSocket {
  let descriptor: Int32
  let port: Int
  /// Whether only this machine can reach it.
  let isLoopback: Bool

  init(host: String, port: Int) throws(ListenError) {
    guard UInt16(exactly: port) != nil else { throw .invalidPort(port) }
    var list: UnsafeMutablePointer<addrinfo>?
    var hints = addrinfo()
    #if canImport(Glibc)
      hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    #else
      hints.ai_socktype = SOCK_STREAM
    #endif
    let name = host.removingPrefix("[")?.removingSuffix("]") ?? host
    guard !name.isEmpty, getaddrinfo(name, String(port), &hints, &list) == 0, let list else { throw .unknownHost(host) }
    defer { freeaddrinfo(list) }
    let addresses = sequence(first: list.pointee) { $0.ai_next?.pointee }
    // IPv4 first: every client of `localhost` tries it, and not all try IPv6.
    let address = addresses.first { $0.ai_family == AF_INET } ?? list.pointee
    let descriptor = socket(address.ai_family, address.ai_socktype, address.ai_protocol)
    guard descriptor >= 0, let boundPort = Self.startListening(descriptor, at: address) else {
      let code = errno
      if descriptor >= 0 { close(descriptor) }
      throw ListenError(code: code, host: host, port: port)
    }
    self.descriptor = descriptor
    self.port = boundPort
    isLoopback = UnsafePointer(address.ai_addr).isLoopback
  }

  /// Binds the socket and listens on it. Returns the port that it got, or nil with `errno` set.
  private static func startListening(_ descriptor: Int32, at address: addrinfo) -> Int? {
    var on: Int32 = 1
    var off: Int32 = 0
    let optionSize = socklen_t(MemoryLayout<Int32>.size)
    _ = fcntl(descriptor, F_SETFD, FD_CLOEXEC)
    _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
    // A restart must not wait for the last run's connections to expire.
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, optionSize)
    if address.ai_family == AF_INET6 { setsockopt(descriptor, Int32(IPPROTO_IPV6), IPV6_V6ONLY, &off, optionSize) }
    var length = address.ai_addrlen
    guard bind(descriptor, address.ai_addr, length) == 0, listen(descriptor, SOMAXCONN) == 0,
      getsockname(descriptor, address.ai_addr, &length) == 0
    else { return nil }
    return UnsafePointer(address.ai_addr).port
  }
}
