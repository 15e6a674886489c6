import CHarfBuzz

/// Reads the names by which code can ask for a font file.
package enum FontNames {
  /// OpenType's numbers for the PostScript name, the full name, the typographic family and the family.
  private static let ids: [hb_ot_name_id_t] = [6, 4, 16, 1]
  /// This is in bytes, and far above the length of a real name.
  private static let longestName = 256

  /// Gives the PostScript name, and then the full and family names. A damaged file has none.
  package static func read(_ bytes: [UInt8]) -> [String] {
    guard let count = UInt32(exactly: bytes.count) else { return [] }
    return bytes.withUnsafeBytes { bytes in
      let blob = hb_blob_create(bytes.bindMemory(to: CChar.self).baseAddress, count, HB_MEMORY_MODE_READONLY, nil, nil)
      defer { hb_blob_destroy(blob) }
      let face = hb_face_create(blob, 0)
      defer { hb_face_destroy(face) }
      var entryCount: UInt32 = 0
      let start = hb_ot_name_list_names(face, &entryCount)
      let entries = UnsafeBufferPointer(start: start, count: Int(entryCount))
      return ids.compactMap { id in
        // Without a language, HarfBuzz looks for English.
        name(id, in: nil, of: face)
          ?? entries.first { $0.name_id == id }.flatMap { name(id, in: $0.language, of: face) }
      }
    }
  }

  private static func name(_ id: hb_ot_name_id_t, in language: hb_language_t?, of face: OpaquePointer?) -> String? {
    var text = [CChar](repeating: 0, count: longestName)
    var length = UInt32(longestName)
    hb_ot_name_get_utf8(face, id, language, &length, &text)
    return length == 0 ? nil : String(decoding: text.prefix(Int(length)).map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
