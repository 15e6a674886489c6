import Disk
import Foundation
import Hashing
import Paths
import PlainText

/// The folder that `render` writes into. It may hold anyone's files, and no link in it leads a write elsewhere.
struct RenderFolder: Sendable {
  /// The path as it was given, with a slash at its end.
  private let given: String
  /// The absolute path, with no links.
  private let root: String

  /// Makes the folder. Throws if a drawing would take the place of the snapshot that it is to be like.
  init(_ path: String, sparing snapshots: [RepoPath], in repository: String) throws(UsageError) {
    given = path.ends(with: "/") ? path : path + "/"
    root = Disk.absoluteResolvingLinks(path)
    let files = RepoFiles(root: repository)
    let recorded = Set(snapshots.flatMap { [files.resolved($0), Self.place(of: $0, in: repository)] })
    for snapshot in snapshots where recorded.contains(Self.place(of: snapshot, in: root)) {
      throw UsageError("--output \(path) would replace the snapshot \"\(snapshot)\"; choose another folder")
    }
    do {
      var journal = RenameJournal()
      try journal.makeFolders(above: root + "/.")
      _ = try Disk.list(root)
    } catch {
      throw UsageError("cannot write to \"\(path)\": \(error); choose another --output")
    }
  }

  /// Writes a whole file or none of it, and returns its path for the reader.
  func write(_ bytes: [UInt8], to path: RepoPath) throws(UsageError) -> String {
    let draft = "\(root)/\(path.parent.appending(".storyshelf-\(StableHash(path.name).hex).new"))"
    do throws(DiskError) {
      try enterFolders(above: path, makingThem: true)
      // A run that was killed may have left one.
      unlink(draft)
      defer { unlink(draft) }
      try Disk.create(draft, holding: bytes)
      guard rename(draft, "\(root)/\(path)") == 0 else { throw DiskError() }
    } catch {
      let cause = error.code == ELOOP ? "a folder on the way is a link" : error.description
      throw UsageError("cannot write \"\(given)\(path)\": \(cause); check the folder, or choose another --output")
    }
    return given + path.string
  }

  func remove(_ path: RepoPath) {
    if (try? enterFolders(above: path, makingThem: false)) != nil { unlink("\(root)/\(path)") }
  }

  private func enterFolders(above path: RepoPath, makingThem: Bool) throws(DiskError) {
    for folder in path.ancestors.reversed() where !folder.isRoot {
      let absolute = "\(root)/\(folder)"
      if makingThem, mkdir(absolute, 0o777) != 0, errno != EEXIST { throw DiskError() }
      if Disk.linkTarget(absolute) != nil { throw DiskError(code: ELOOP) }
    }
  }

  /// Where a file's own entry lies, once the links among its folders are followed.
  private static func place(of path: RepoPath, in folder: String) -> String {
    Disk.absoluteResolvingLinks("\(folder)/\(path.parent)") + "/" + path.name
  }
}
