import Catalog
import Hashing
import Paths
import PlainText

extension FontFile {
  /// From the `name` table of a TrueType or OpenType file.
  init(_ bytes: [UInt8], at path: RepoPath) {
    func number(at offset: Int, length: Int = 2) -> Int {
      offset + length <= bytes.count ? bytes[offset..<offset + length].reduce(0) { $0 << 8 | Int($1) } : 0
    }
    let entries = (0..<min(number(at: 4), 64)).map { 12 + 16 * $0 }
    let table = entries.first { number(at: $0, length: 4) == 0x6E61_6D65 }.map { number(at: $0 + 8, length: 4) }
    let names = table.map { table in
      let records = (0..<min(number(at: table + 2), 512)).map { table + 6 + 12 * $0 }
      // The ids of the PostScript, full, typographic family and family names.
      return [6, 4, 16, 1].compactMap { id -> String? in
        guard let record = records.first(where: { number(at: $0 + 6) == id }) else { return nil }
        let start = table + number(at: table + 4) + number(at: record + 10)
        let length = min(number(at: record + 8), 256)
        guard start + length <= bytes.count else { return nil }
        // Platform 1 is the classic Mac's, with one byte to a letter.
        let width = number(at: record) == 1 ? 1 : 2
        return String(
          decoding: (0..<length / width).map { UInt16(number(at: start + $0 * width, length: width)) }, as: UTF16.self
        ).nonEmpty
      }
    }
    self.init(path: path, names: names ?? [], fingerprint: StableHash(bytes).value)
  }
}
