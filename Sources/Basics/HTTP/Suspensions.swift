import CMicrohttpd
import Synchronization

/// Connections that libmicrohttpd has been told to leave alone.
///
/// It aborts the process if it is stopped while one is suspended, and resuming twice is undefined, so both go through
/// here.
final class Suspensions: Sendable {
  /// The set becomes nil when `close` is called.
  private let suspended = Mutex<Set<Connection>?>([])

  /// Call this only from one of the connection's callbacks. After `close` it does nothing and returns false.
  func suspend(_ connection: Connection) -> Bool {
    suspended.withLock { suspended in
      guard suspended?.insert(connection) != nil else { return false }
      MHD_suspend_connection(connection.handle)
      return true
    }
  }

  func resume(_ connection: Connection) {
    suspended.withLock { suspended in
      if suspended?.remove(connection) != nil { MHD_resume_connection(connection.handle) }
    }
  }

  /// Resumes every connection and refuses to suspend any more.
  func close() {
    suspended.withLock { suspended in
      for connection in suspended ?? [] { MHD_resume_connection(connection.handle) }
      suspended = nil
    }
  }
}
