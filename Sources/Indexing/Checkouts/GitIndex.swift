import Disk
import PlainText

/// The paths that git tracks in a checkout, from its index file (see `man gitformat-index`).
///
/// The file is read here and not through `git ls-files`, so that a catalog is the same where git is missing, or
/// refuses a checkout that belongs to another user.
package struct GitIndex: Sendable {
  package struct Entry: Equatable, Sendable {
    package enum Kind: Int, Sendable {
      /// A sparse index has one entry for a whole folder that is left out.
      case folder = 0o04
      case file = 0o10
      case link = 0o12
      case submodule = 0o16
    }

    /// From the top of the checkout.
    package fileprivate(set) var path: String
    package let kind: Kind
    package let objectID: ArraySlice<UInt8>
    /// Whether git expects nothing on disk, as for what a sparse checkout leaves out.
    package let skipsWorktree: Bool
  }

  package let entries: [Entry]
  /// Whether there is an index that git too would refuse. It has no entries then.
  package private(set) var isDamaged = false

  package static let damageAdvice = "git's index is damaged; remove .git/index, and run `git reset`"

  /// The lengths of SHA-1 and SHA-256. The file does not say which it uses, but parses under only one.
  private static let idLengths = [20, 32]
  /// An index of a million files takes about 100 MB.
  private static let sizeLimit = 1 << 30

  /// A checkout with no index tracks nothing.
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
    // A split index starts with one nameless entry for each of the base's that it replaces.
    var own = file.entries[...]
    var merged: [Entry] = []
    let deleted = link.deleted.setBits(below: base.entries.count)
    let replaced = link.replaced.setBits(below: base.entries.count)
    for (position, original) in base.entries.enumerated() {
      var entry = (replaced.contains(position) ? own.popFirst() : nil) ?? original
      entry.path = original.path
      if !deleted.contains(position) { merged.append(entry) }
    }
    entries = merged + own
  }
}

/// One file in the index format, of version 2, 3 or 4.
private struct IndexFile {
  /// What a split index changes in the shared one.
  struct Link {
    let baseID: String
    let deleted: CompressedBitmap
    let replaced: CompressedBitmap
  }

  let idLength: Int
  private(set) var entries: [GitIndex.Entry] = []
  private(set) var link: Link?
  private var rest: ArraySlice<UInt8>
  /// Version 4 writes each path as a change to the one before.
  private var lastPath: [UInt8] = []

  private static let hasMoreFlags = 0x4000
  private static let skipsWorktree = 0x4000
  private static let nameLengthMask = 0xFFF

  init?(_ bytes: [UInt8], idLength: Int) {
    self.idLength = idLength
    // The file ends with its checksum.
    rest = bytes.dropLast(idLength)
    guard rest.take(4)?.elementsEqual("DIRC".utf8) == true, let version = rest.takeNumber(bytes: 4),
      (2...4).contains(version), let count = rest.takeNumber(bytes: 4)
    else { return nil }
    for _ in 0..<count {
      guard let entry = readEntry(version: version) else { return nil }
      entries.append(entry)
    }
    while !rest.isEmpty {
      guard let name = rest.take(4), let size = rest.takeNumber(bytes: 4), var content = rest.take(size) else {
        return nil
      }
      guard name.elementsEqual("link".utf8), let id = content.take(idLength) else { continue }
      link = Link(baseID: id.hex, deleted: CompressedBitmap(&content), replaced: CompressedBitmap(&content))
    }
  }

  private mutating func readEntry(version: Int) -> GitIndex.Entry? {
    let start = rest.startIndex
    let timesAndInode = 24
    let ownerAndSize = 12
    guard rest.take(timesAndInode) != nil, let mode = rest.takeNumber(bytes: 4), rest.take(ownerAndSize) != nil,
      let kind = GitIndex.Entry.Kind(rawValue: mode >> 12), let id = rest.take(idLength),
      let flags = rest.takeNumber(bytes: 2),
      let moreFlags = flags & Self.hasMoreFlags == 0 ? 0 : rest.takeNumber(bytes: 2),
      let dropped = version == 4 ? rest.takeVariableNumber() : lastPath.count, let end = rest.firstIndex(of: 0)
    else { return nil }
    lastPath.removeLast(min(dropped, lastPath.count))
    lastPath += rest[..<end]
    // Before version 4, one to eight zeros make an entry's length a multiple of eight.
    let zeros = version == 4 ? 1 : 8 - (end - start) % 8
    rest = rest[end...].dropFirst(zeros)
    guard flags & Self.nameLengthMask == min(lastPath.count, Self.nameLengthMask), lastPath.count <= 1 << 16 else {
      return nil
    }
    return GitIndex.Entry(
      path: String(utf8: kind == .folder ? lastPath.dropLast() : lastPath[...]), kind: kind, objectID: id,
      skipsWorktree: moreFlags & Self.skipsWorktree != 0)
  }
}

/// A bitmap in git's EWAH form: a marker word gives a run of equal words, and how many plain words follow it.
private struct CompressedBitmap {
  private var words: [UInt64] = []

  /// A bitmap that is missing or cut off has no bit set.
  init(_ bytes: inout ArraySlice<UInt8>) {
    guard bytes.take(4) != nil, let count = bytes.takeNumber(bytes: 4), var content = bytes.take(count * 8) else {
      return
    }
    while let word = content.take(8) { words.append(word.reduce(0) { $0 << 8 | UInt64($1) }) }
    _ = bytes.take(4)
  }

  func setBits(below limit: Int) -> Set<Int> {
    var bits: Set<Int> = []
    var rest = words[...]
    var position = 0
    while position < limit, let marker = rest.popFirst() {
      let runEnd = min(limit, position + Int(marker >> 1 & 0xFFFF_FFFF) * 64)
      if marker & 1 == 1 { bits.formUnion(position..<runEnd) }
      position = runEnd
      let plainWords = rest.prefix(Int(marker >> 33))
      rest = rest.dropFirst(plainWords.count)
      for word in plainWords {
        bits.formUnion((0..<64).filter { word >> UInt64($0) & 1 == 1 }.map { position + $0 })
        position += 64
      }
    }
    return bits
  }
}

extension ArraySlice<UInt8> {
  /// The bytes as lower-case hexadecimal digits.
  package var hex: String { map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

  fileprivate mutating func take(_ length: Int) -> ArraySlice<UInt8>? {
    guard length <= count else { return nil }
    defer { self = dropFirst(length) }
    return prefix(length)
  }

  /// Reads a big-endian number of at most four bytes.
  fileprivate mutating func takeNumber(bytes length: Int) -> Int? { take(length)?.reduce(0) { $0 << 8 | Int($1) } }

  /// Reads seven bits from each byte for as long as its high bit is set, in the form that git's packs use.
  fileprivate mutating func takeVariableNumber() -> Int? {
    var number = -1
    for _ in 0..<4 {
      guard let byte = popFirst() else { return nil }
      number = (number + 1) << 7 | Int(byte & 0x7F)
      if byte < 0x80 { return number }
    }
    return nil
  }
}
