import Disk
import PlainText

/// The paths that git tracks in a checkout, from its index file (see `man gitformat-index`).
///
/// The file is read here and not through `git ls-files`, so that a catalog is the same where git is missing, or
/// refuses a checkout that belongs to another user.
package struct GitIndex: Sendable {
  /// One tracked path.
  package struct Entry: Equatable, Sendable {
    /// The raw value is the first two octal digits of git's file mode, such as the 10 of 100644.
    package enum Kind: Int, Sendable {
      /// A sparse index has one entry for a whole folder that is left out.
      case folder = 0o04
      case file = 0o10
      case link = 0o12
      case submodule = 0o16
    }

    /// The path, which starts at the top of the checkout.
    package fileprivate(set) var path: String
    package let kind: Kind
    package let objectID: ArraySlice<UInt8>
    /// Whether git expects nothing on disk, as for what a sparse checkout leaves out.
    package let skipsWorktree: Bool
    let sighting: FileSighting
  }

  package let entries: [Entry]
  /// Whether there is an index that git too would refuse. It has no entries then.
  package private(set) var isDamaged = false

  package static let damageAdvice = "git's index is damaged; remove .git/index, and run `git reset`"

  /// The lengths of SHA-1 and SHA-256. The file does not say which it uses, but parses under only one.
  private static let idLengths = [20, 32]
  /// An index of a million files takes about 100 MB.
  private static let sizeLimit = 1 << 30

  /// Reads a checkout's index. A checkout with no index tracks nothing.
  package init(in git: GitFolder) {
    func contents(of file: String) -> [UInt8] {
      Disk.contents(of: file, followingLink: true, atMost: Self.sizeLimit) ?? []
    }
    self.init(contents(of: git.indexFile)) { contents(of: git.own + "/sharedindex." + $0) }
  }

  /// `sharedIndex` gives the file that a split index is based on, by its id.
  package init(_ bytes: [UInt8], sharedIndex: (String) -> [UInt8]) {
    guard let file = Self.idLengths.lazy.compactMap({ IndexFile(bytes, idLength: $0) }).first else {
      entries = []
      isDamaged = !bytes.isEmpty
      return
    }
    guard let link = file.link, let base = IndexFile(sharedIndex(link.baseID), idLength: file.idLength) else {
      entries = file.entries
      return
    }
    entries = Self.merge(file.entries, into: base.entries, by: link)
  }

  /// Joins the two halves of a split index. Its own half starts with one nameless entry for each shared entry that it
  /// replaces, and goes on with the entries that it adds.
  private static func merge(_ ownEntries: [Entry], into shared: [Entry], by link: IndexFile.Link) -> [Entry] {
    var own = ownEntries[...]
    var merged: [Entry] = []
    let deleted = link.deleted.setBits(below: shared.count)
    let replaced = link.replaced.setBits(below: shared.count)
    for (position, original) in shared.enumerated() {
      var entry = original
      if replaced.contains(position), let replacement = own.popFirst() { entry = replacement }
      entry.path = original.path
      if !deleted.contains(position) { merged.append(entry) }
    }
    return merged + own
  }
}
