import Catalog
import Disk
import Foundation
import PlainText

extension Diagnostic {
  /// The problem as a compiler would print it. It always has a line number, since Xcode ignores a problem without one.
  func compilerLine(prefix: String) -> String {
    Console.harmless("\(prefix)\(file):\(line ?? 1): \(severity.rawValue): \(message) [\(rule.rawValue)]")
  }
}

/// Gives what goes before a repository's path so that the reader can open it. Xcode needs an absolute path, and a
/// terminal needs one from the current folder.
func pathPrefix(for root: String) -> String {
  if ProcessInfo.processInfo.environment["XCODE_VERSION_ACTUAL"] != nil { return root + "/" }
  let here = FileManager.default.currentDirectoryPath
  guard here != "/", let relativeRoot = Disk.resolved(root)?.removingPrefix(here + "/") else { return "" }
  return relativeRoot + "/"
}
