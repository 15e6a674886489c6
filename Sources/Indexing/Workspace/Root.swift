import Disk
import FileTree
import Foundation
import PlainText

/// Why a path cannot be a repository's root.
package struct RootError: Error, CustomStringConvertible {
  package let description: String

  /// Returns nil if the path is a folder that can be read.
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

  /// Returns nil if the folder of outside packages can be read.
  init?(checkingPackages path: String) {
    guard RootError(checking: path) != nil else { return nil }
    description = "cannot read a folder at \"\(path)\"; give --packages the folder that holds the checkouts"
  }
}
