import Disk
import FileTree
import Foundation
import PlainText

/// Why a path cannot be a repository's root.
package struct RootError: Error, CustomStringConvertible {
  package let description: String

  init?(checking path: String) {
    if let folder = opendir(path.isEmpty ? path : path + "/.") {
      closedir(folder)
      return nil
    }
    let error = DiskError()
    description =
      switch error.code {
      case ENOENT: "there is no folder \"\(path)\"; give the path of a repository, or none for the current folder"
      case ENOTDIR: "\"\(path)\" is not a folder; give the folder that holds the repository"
      default: "cannot read the folder \"\(path)\": \(error); check its permissions"
      }
  }
}

/// Without `.` and `..`, and with links resolved only where a `..` follows them.
package func absolutePath(_ path: String) -> String {
  let whole = path.utf8.first == UInt8(ascii: "/") ? path : FileManager.default.currentDirectoryPath + "/" + path
  let absolute = whole.pieces(separatedBy: "/").filter { $0 != "." }.reduce("") { folder, name in
    let next = folder + "/" + name
    return name == ".." ? Disk.resolved(next).map { $0 == "/" ? "" : $0 } ?? next : next
  }
  return absolute.nonEmpty ?? "/"
}
