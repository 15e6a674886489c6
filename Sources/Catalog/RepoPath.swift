import PlainText

/// A path below the repository's root, with `/` between its parts and spelled as on disk.
///
/// Paths compare by bytes: `String` would take a composed and a decomposed name, two files on Linux, for one.
package struct RepoPath: Hashable, Comparable, Sendable, CustomStringConvertible {
  package static let root = RepoPath("")

  package let string: String

  package init(_ string: String) { self.string = string }

  package var description: String { string }
  package var isRoot: Bool { string.isEmpty }
  package var parts: [String] { string.pieces(separatedBy: "/") }

  /// With composed accents, as paths written in configurations and manifests are read.
  package var composed: RepoPath { RepoPath(string.composed) }

  package var name: String {
    lastSlash.map { String(utf8: string.utf8[$0...].dropFirst()) } ?? string
  }

  /// The name without its last extension.
  package var stem: String {
    let name = name.utf8
    return String(utf8: name[..<(name.lastIndex(of: UInt8(ascii: ".")) ?? name.endIndex)])
  }

  /// The last extension, in lower case.
  package var fileExtension: String {
    let name = name.utf8
    return name.lastIndex(of: UInt8(ascii: ".")).map { String(utf8: name[$0...].dropFirst().map(\.lowercased)) } ?? ""
  }

  /// The folder that holds this path. The root is its own parent.
  package var parent: RepoPath {
    lastSlash.map { RepoPath(String(utf8: string.utf8[..<$0])) } ?? .root
  }

  /// The folders above this path, nearest first and ending with the root.
  package var ancestors: [RepoPath] {
    isRoot ? [] : Array(sequence(first: parent) { $0.isRoot ? nil : $0.parent })
  }

  package func appending(_ name: String) -> RepoPath {
    RepoPath(isRoot ? name : string + "/" + name)
  }

  /// Follows a relative path with `.` and `..` from this folder; nil if it leaves the repository.
  package func resolving(_ relative: String) -> RepoPath? {
    var resolved = parts
    for part in relative.pieces(separatedBy: "/") where part != "." {
      if part != ".." { resolved.append(part) } else if resolved.popLast() == nil { return nil }
    }
    return RepoPath(resolved.joined(separator: "/"))
  }

  /// Whether this is `folder` or lies below it.
  package func isWithin(_ folder: RepoPath) -> Bool {
    guard !folder.isRoot else { return true }
    guard string.utf8.starts(with: folder.string.utf8) else { return false }
    return string.utf8.dropFirst(folder.string.utf8.count).first.map { $0 == UInt8(ascii: "/") } ?? true
  }

  /// How many leading folders the two paths share.
  package func nearness(to other: RepoPath) -> Int {
    zip(string.utf8, other.string.utf8).lazy.prefix { $0 == $1 }.count { $0.0 == UInt8(ascii: "/") }
  }

  package static func == (left: RepoPath, right: RepoPath) -> Bool {
    left.string.utf8.count == right.string.utf8.count && left.order(right) == 0
  }

  package static func < (left: RepoPath, right: RepoPath) -> Bool { left.order(right) < 0 }

  package func hash(into hasher: inout Hasher) { hasher.combine(StableHash(string).value) }

  private var lastSlash: String.Index? { string.utf8.lastIndex(of: UInt8(ascii: "/")) }

  private func order(_ other: RepoPath) -> Int {
    var (mine, theirs) = (string, other.string)
    return mine.withUTF8 { left in theirs.withUTF8 { right in byteOrder(left, right) } }
  }
}
