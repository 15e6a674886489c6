import Foundation
import Paths
import PlainText

extension Disk {
  /// Makes a path absolute and removes `.` and `..`. A link is resolved only where a `..` follows it.
  package static func absoluteKeepingLinks(_ path: String) -> String {
    absolute(path) { folder, name in
      let next = folder + "/" + name
      return name == ".." ? resolved(next) ?? next : next
    }
  }

  /// Makes a path absolute and resolves its links, as `realpath` does, but the end of the path need not exist.
  package static func absoluteResolvingLinks(_ path: String) -> String {
    absolute(path) { folder, name in
      guard name != ".." else { return RepoPath(folder).parent.string }
      let next = folder + "/" + name
      return resolved(next) ?? next
    }
  }

  /// Walks a path from the top of the file system. A relative path starts at the current folder.
  private static func absolute(_ path: String, step: (_ folder: String, _ name: String) -> String) -> String {
    let whole = path.begins(with: "/") ? path : FileManager.default.currentDirectoryPath + "/" + path
    // The top is spelled as an empty string, so that adding a slash and a name never doubles the slash.
    var folder = ""
    for name in whole.pieces(separatedBy: "/") where name != "." {
      let next = step(folder, name)
      folder = next == "/" ? "" : next
    }
    return folder.nonEmpty ?? "/"
  }
}
