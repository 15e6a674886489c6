import Catalog
import Disk
import Foundation
import Hashing
import Paths
import PlainText

/// A folder that may hold anyone's files. Only those with our mark are ever replaced or removed.
package struct OutputFolder {
  /// One file that must be written, replaced or removed.
  package struct Change {
    package enum Kind: String {
      case missing, outdated, obsolete
    }

    package let kind: Kind
    /// The file's path, which starts with the output folder as it was given.
    package let path: String
    /// The new content. It is nil for an obsolete file.
    fileprivate let bytes: [UInt8]?

    /// Where the new content waits until every file is written. No scan reads a file of this name.
    fileprivate var draft: String { sibling(endingIn: "new") }
    /// Where the old content waits until every file is in place.
    fileprivate var backup: String { sibling(endingIn: "old") }

    private func sibling(endingIn suffix: String) -> String {
      "\(RepoPath(path).parent.string)/.storyshelf-\(StableHash(RepoPath(path).name).hex).\(suffix)"
    }
  }

  /// This file lists the last run's files, so that obsolete ones are found without a search, which could meet another
  /// run's.
  private static let listName = ".storyshelf-generated"

  let root: String

  package init(_ path: String) { root = path.ends(with: "/") ? path : path + "/" }

  /// The files of the last run that are still there, and still have the mark.
  package func lastRun() -> [RepoPath: [UInt8]] {
    var files: [RepoPath: [UInt8]] = [:]
    for path in listedPaths {
      if let bytes = try? contents(at: root + path.string), GeneratedFile.isMarked(bytes) { files[path] = bytes }
    }
    return files
  }

  /// What would make the folder hold these files. Throws, before anything is written, if another file is in the way.
  package func changes(toHold files: [RepoPath: [UInt8]]) throws(GenerationError) -> [Change] {
    let paths = files.keys.sorted()
    let obsolete = lastRun().keys.filter { files[$0] == nil }.sorted()
    var changes = obsolete.map { Change(kind: .obsolete, path: root + $0.string, bytes: nil) }
    var wanted = paths.map { (name: $0.string, bytes: files[$0] ?? []) }
    if !paths.isEmpty || !listedPaths.isEmpty {
      let lines = [GeneratedFile.mark] + paths.map(\.string) + [""]
      wanted.append((Self.listName, Array(lines.joined(separator: "\n").utf8)))
    }
    for (name, bytes) in wanted {
      let old = try contents(at: root + name)
      if let old, !old.isEmpty, !GeneratedFile.isMarked(old) {
        throw GenerationError("\(root + name) is there and was not generated; move it, or choose another --output")
      }
      if old != CleanText.bytes(from: bytes) {
        changes.append(Change(kind: old == nil ? .missing : .outdated, path: root + name, bytes: bytes))
      }
    }
    return changes
  }

  /// Makes all of the changes, or none. No old file is touched until every new one is on the disk.
  package func apply(_ changes: [Change]) throws(GenerationError) {
    var journal = RenameJournal()
    do {
      for change in changes { try writeDraft(of: change, &journal) }
      for change in changes { try swapIn(change, &journal) }
    } catch {
      // The drafts go first, so that the folders which were made for them are empty.
      for change in changes where change.kind == .missing { unlink(change.draft) }
      journal.undo()
      for change in changes { unlink(change.draft) }
      throw error
    }
    for change in changes { unlink(change.backup) }
  }

  private var listedPaths: [RepoPath] {
    let lines = String(utf8: (try? contents(at: root + Self.listName)) ?? []).pieces(separatedBy: "\n")
    return lines.filter { !$0.begins(with: "//") }.compactMap(RepoPath.root.resolving)
  }

  private func writeDraft(of change: Change, _ journal: inout RenameJournal) throws(GenerationError) {
    guard let bytes = change.bytes else { return }
    do {
      try journal.makeFolders(above: change.path)
      // A run that was killed may have left one.
      unlink(change.draft)
      try Disk.create(change.draft, holding: bytes)
    } catch {
      throw Self.error("write", change.path, error.description)
    }
  }

  private func swapIn(_ change: Change, _ journal: inout RenameJournal) throws(GenerationError) {
    do {
      if change.kind != .missing { try journal.rename(change.path, to: change.backup) }
      if change.kind != .obsolete { try journal.rename(change.draft, to: change.path) }
    } catch {
      throw Self.error(change.kind == .obsolete ? "remove" : "write", change.path, error.description)
    }
  }

  /// Reads a file with its line ends made uniform, since git may have changed them. Returns nil when nothing is there.
  private func contents(at path: String) throws(GenerationError) -> [UInt8]? {
    do {
      let file = try Disk.openFile(path, followingLink: false)
      defer { close(file.descriptor) }
      return CleanText.bytes(from: try Disk.bytes(of: file.descriptor, size: file.size))
    } catch {
      guard error.code != ENOENT else { return nil }
      throw Self.error("read", path, error.code == ELOOP ? "it is a link" : error.description)
    }
  }

  private static func error(_ action: String, _ path: String, _ cause: String) -> GenerationError {
    GenerationError("cannot \(action) \"\(path)\": \(cause); check the folder, or choose another --output")
  }
}
