import Catalog
import Disk
import Foundation
import PlainText

extension Diagnostic {
  /// Xcode passes over a line that has no line number.
  func compilerLine(prefix: String) -> String {
    Console.harmless("\(prefix)\(file):\(line ?? 1): \(severity.rawValue): \(message) [\(rule.rawValue)]")
  }
}

/// What makes a path from the root one that the reader can open: Xcode needs it whole, and a terminal needs it
/// from the current folder.
func pathPrefix(for root: String) -> String {
  if ProcessInfo.processInfo.environment["XCODE_VERSION_ACTUAL"] != nil { return root + "/" }
  let here = FileManager.default.currentDirectoryPath
  return here == "/" ? "" : Disk.resolved(root)?.removingPrefix(here + "/").map { $0 + "/" } ?? ""
}
