import PlainText

/// One file in git's index format, of version 2, 3 or 4: a header, the entries, extensions and a checksum.
struct IndexFile {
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

  /// The bit of an entry's flags that says that two more bytes of flags follow.
  private static let hasMoreFlags = 0x4000
  /// The bit of those further flags that says that git expects no file on disk.
  private static let skipsWorktree = 0x4000
  /// The bits of the flags that hold the path's length. All of them are set for a longer path.
  private static let nameLengthMask = 0xFFF
  /// The low bits of a mode are permissions, and the kind of entry is above them.
  private static let permissionBits = 12
  private static let longestPath = 1 << 16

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
    let timeAndDevice = 12
    let owners = 8
    guard let seconds = rest.takeNumber(bytes: 4),
      let nanoseconds = rest.takeNumber(bytes: 4),
      rest.take(timeAndDevice) != nil,
      let inode = rest.takeNumber(bytes: 4),
      let mode = rest.takeNumber(bytes: 4),
      let kind = GitIndex.Entry.Kind(rawValue: mode >> Self.permissionBits),
      rest.take(owners) != nil,
      let size = rest.takeNumber(bytes: 4),
      let id = rest.take(idLength),
      let flags = rest.takeNumber(bytes: 2),
      let moreFlags = flags & Self.hasMoreFlags == 0 ? 0 : rest.takeNumber(bytes: 2),
      let dropped = version == 4 ? rest.takeVariableNumber() : lastPath.count,
      let end = rest.firstIndex(of: 0)
    else { return nil }
    lastPath.removeLast(min(dropped, lastPath.count))
    lastPath += rest[..<end]
    // Before version 4, one to eight zeros make an entry's length a multiple of eight.
    let zeros = version == 4 ? 1 : 8 - (end - start) % 8
    rest = rest[end...].dropFirst(zeros)
    let hasStatedLength = flags & Self.nameLengthMask == min(lastPath.count, Self.nameLengthMask)
    guard hasStatedLength, lastPath.count <= Self.longestPath else { return nil }
    // A folder's path ends with a slash, which is dropped.
    return GitIndex.Entry(
      path: String(utf8: kind == .folder ? lastPath.dropLast() : lastPath[...]), kind: kind, objectID: id,
      skipsWorktree: moreFlags & Self.skipsWorktree != 0,
      sighting: FileSighting(seconds: seconds, nanoseconds: nanoseconds, inode: inode, size: size))
  }
}
