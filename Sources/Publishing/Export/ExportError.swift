import Foundation

/// Why a site was not written. The old one, if there was one, is as it was.
package struct ExportError: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }

  /// Describes a system call that has just failed.
  init(cannot action: String, _ path: String, code: Int32 = errno) {
    let advice =
      switch code {
      case ENOSPC, EDQUOT, EFBIG: "make room, or choose another --output"
      case EBUSY, EXDEV: "a mount point cannot be replaced, so choose a folder inside it"
      case ENAMETOOLONG: "shorten the name"
      default: "check the permissions, or choose another --output"
      }
    description = "cannot \(action) \"\(path)\": \(String(cString: strerror(code)).lowercased()); \(advice)"
  }

  static let interrupted = ExportError("interrupted; nothing was changed")

  static func changed(_ path: some CustomStringConvertible) -> Self {
    ExportError("\(path) changed during the build; build again once nothing is writing to it")
  }
}
