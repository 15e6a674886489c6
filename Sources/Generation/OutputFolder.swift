import Catalog
import Disk
import Foundation
import PlainText

/// A folder that may hold anyone's files. Only those with our mark are ever replaced or removed.
package struct OutputFolder {
  package struct Change {
    package enum Kind: String {
      case missing, outdated, obsolete
    }

    package let kind: Kind
    /// Starts with the folder as it was given.
    package let path: String
    fileprivate let bytes: [UInt8]?
  }

  /// Lists the last run's files, so that obsolete ones are found without a search, which could meet another run's.
  private static let listName = ".storyshelf-generated"

  private let root: String

  package init(_ path: String) { root = path.ends(with: "/") ? path : path + "/" }

  /// What would make the folder hold these files. Throws, before anything is written, if another file is in the way.
  package func changes(toHold files: [RepoPath: [UInt8]]) throws(GenerationError) -> [Change] {
    let paths = files.keys.sorted()
    let listed = String(utf8: (try? contents(at: root + Self.listName)) ?? []).lines.filter { !$0.begins(with: "//") }
    var changes: [Change] = listed.compactMap(RepoPath.root.resolving).compactMap { path in
      guard files[path] == nil, let old = try? contents(at: root + path.string), GeneratedFile.isMarked(old) else {
        return nil
      }
      return Change(kind: .obsolete, path: root + path.string, bytes: nil)
    }
    let list = Array(([GeneratedFile.mark] + paths.map(\.string) + [""]).joined(separator: "\n").utf8)
    let needsList = !paths.isEmpty || listed.contains { !$0.isEmpty }
    for (name, bytes) in paths.map({ ($0.string, files[$0] ?? []) }) + (needsList ? [(Self.listName, list)] : []) {
      let old = try contents(at: root + name)
      guard old.map({ $0.isEmpty || GeneratedFile.isMarked($0) }) != false else {
        throw GenerationError("\(root + name) is there and was not generated; move it, or choose another --output")
      }
      if old != CleanText.bytes(from: bytes) {
        changes.append(Change(kind: old == nil ? .missing : .outdated, path: root + name, bytes: bytes))
      }
    }
    return changes
  }

  /// A file is replaced whole or not at all.
  package func apply(_ change: Change) throws(GenerationError) {
    let url = URL(filePath: change.path)
    do {
      guard let bytes = change.bytes else { return try FileManager.default.removeItem(at: url) }
      try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(bytes).write(to: url, options: .atomic)
    } catch {
      let cause = ((error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError).map {
        DiskError(code: Int32($0.code))
      }
      throw Self.error("write", change.path, cause?.description ?? error.localizedDescription)
    }
  }

  /// As a clean save would give them, since git may have changed the line ends. Nil when nothing is there.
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
