import Foundation
import Paths

/// Renames and new folders that are remembered, so that all of them can be taken back when a later step fails.
package struct RenameJournal {
  private enum Step {
    case renamed(from: String, to: String)
    case madeFolder(String)
  }

  private var steps: [Step] = []

  package init() {}

  package mutating func rename(_ source: String, to destination: String) throws(DiskError) {
    guard Foundation.rename(source, destination) == 0 else { throw DiskError() }
    steps.append(.renamed(from: source, to: destination))
  }

  /// Makes the folders above a path that are not there yet.
  package mutating func makeFolders(above path: String) throws(DiskError) {
    for folder in RepoPath(path).ancestors.reversed() where !folder.isRoot && access(folder.string, F_OK) != 0 {
      guard mkdir(folder.string, 0o777) == 0 else { throw DiskError() }
      steps.append(.madeFolder(folder.string))
    }
  }

  /// Takes the steps back, the last one first. A folder that holds anything stays.
  ///
  /// It stops at a rename that fails, because the earlier steps could only be undone over what that one left.
  package mutating func undo() {
    while let step = steps.popLast() {
      switch step {
      case .renamed(let source, let destination):
        if Foundation.rename(destination, source) != 0 { steps = [] }
      case .madeFolder(let folder):
        rmdir(folder)
      }
    }
  }
}
