import Disk
import PlainText

/// The folders from the top of the file system down to one folder, among which to search for its checkout.
///
/// For `/code/app`, depth 0 is the top, depth 1 is `/code` and depth 2 is `/code/app`.
package struct FolderChain {
  /// The name of each folder on the way, with links resolved. There are none if the folder does not exist.
  package let names: [String]

  package init(to folder: String) { names = Disk.resolved(folder)?.pieces(separatedBy: "/") ?? [] }

  /// The absolute path of the folder at a depth. That of the top is empty, so that `"/.git"` can be added to any.
  package func folder(atDepth depth: Int) -> String { names[..<depth].map { "/" + $0 }.joined() }
}
