import Catalog
import Hashing
import Paths
import PlainText

extension FontFile {
  /// Reads the names of a TrueType or OpenType file. A damaged file has none.
  init(_ bytes: [UInt8], at path: RepoPath) {
    self.init(path: path, names: FontNameReader(bytes: bytes).names, fingerprint: StableHash(bytes).value)
  }
}

/// Reads a font's `name` table. The offsets and their names are those of the OpenType specification.
private struct FontNameReader {
  /// The names that are read, in the order in which `FontFile` keeps them.
  private enum NameID: Int, CaseIterable {
    case postScript = 6
    case full = 4
    case typographicFamily = 16
    case family = 1
  }

  /// These are the letters of `name`.
  private static let nameTag = 0x6E61_6D65
  private static let classicMacPlatform = 1
  // These limits are far above what a real font has.
  private static let mostTables = 64
  private static let mostNameRecords = 512
  private static let longestName = 256

  let bytes: [UInt8]

  var names: [String] {
    guard let table = nameTable else { return [] }
    let count = min(number(at: table + 2), Self.mostNameRecords)
    let storage = table + number(at: table + 4)
    let firstRecord = table + 6
    let recordSize = 12
    let records = (0..<count).map { firstRecord + recordSize * $0 }
    return NameID.allCases.compactMap { id in
      records.first { nameID(ofRecordAt: $0) == id.rawValue }.flatMap { text(ofRecordAt: $0, storage: storage) }
    }
  }

  /// Where the `name` table starts, by the file's directory of tables.
  private var nameTable: Int? {
    let count = min(number(at: 4), Self.mostTables)
    let firstEntry = 12
    let entrySize = 16
    let entries = (0..<count).map { firstEntry + entrySize * $0 }
    guard let entry = entries.first(where: { number(at: $0, length: 4) == Self.nameTag }) else { return nil }
    return number(at: entry + 8, length: 4)
  }

  private func nameID(ofRecordAt record: Int) -> Int { number(at: record + 6) }

  private func text(ofRecordAt record: Int, storage: Int) -> String? {
    let platform = number(at: record)
    let length = min(number(at: record + 8), Self.longestName)
    let start = storage + number(at: record + 10)
    guard start + length <= bytes.count else { return nil }
    let bytesPerLetter = platform == Self.classicMacPlatform ? 1 : 2
    let units = (0..<length / bytesPerLetter).map {
      UInt16(number(at: start + $0 * bytesPerLetter, length: bytesPerLetter))
    }
    return String(decoding: units, as: UTF16.self).nonEmpty
  }

  /// Reads a big-endian number, which is 0 past the end of the file.
  private func number(at offset: Int, length: Int = 2) -> Int {
    guard offset + length <= bytes.count else { return 0 }
    return bytes[offset..<offset + length].reduce(0) { $0 << 8 | Int($1) }
  }
}
