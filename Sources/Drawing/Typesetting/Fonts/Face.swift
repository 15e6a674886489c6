import CHarfBuzz
import Containers
import DisplayList

/// One face of a font file. Its lengths are in ems.
///
/// It is `@unchecked Sendable` because HarfBuzz lets threads share a font once it is immutable.
final class Face: @unchecked Sendable {
  /// HarfBuzz counts in whole units. This many to an em lose nothing of a usual font.
  static let unitsPerEm = 2048.0

  let key: String
  let font: OpaquePointer
  private let glyphs = Memo<UInt32, Glyph?>(capacity: 4096)

  convenience init?(key: String, path: String, index: UInt32) {
    self.init(key: key, blob: hb_blob_create_from_file(path), index: index, weight: nil)
  }

  /// The `weight` applies to a variable font.
  convenience init?(key: String, bytes: [UInt8], weight: Int? = nil) {
    guard let count = UInt32(exactly: bytes.count) else { return nil }
    let blob = bytes.withUnsafeBytes { bytes in
      hb_blob_create(bytes.bindMemory(to: CChar.self).baseAddress, count, HB_MEMORY_MODE_DUPLICATE, nil, nil)
    }
    self.init(key: key, blob: blob, index: 0, weight: weight)
  }

  private init?(key: String, blob: OpaquePointer?, index: UInt32, weight: Int?) {
    defer { hb_blob_destroy(blob) }
    let face = hb_face_create(blob, index)
    defer { hb_face_destroy(face) }
    guard hb_face_get_glyph_count(face) > 0, let font = hb_font_create(face) else { return nil }
    hb_font_set_scale(font, Int32(Self.unitsPerEm), Int32(Self.unitsPerEm))
    if let weight {
      var variation = hb_variation_t(tag: hb_tag_from_string("wght", 4), value: Float(weight))
      hb_font_set_variations(font, &variation, 1)
    }
    hb_font_make_immutable(font)
    self.key = key
    self.font = font
  }

  deinit { hb_font_destroy(font) }

  var metrics: FontMetrics {
    var extents = hb_font_extents_t()
    hb_font_get_h_extents(font, &extents)
    let ascender = Self.ems(extents.ascender).bounded(to: 0.1...10)
    let descender = abs(Self.ems(extents.descender)).bounded(to: 0...10)
    return FontMetrics(
      ascender: ascender, descender: descender, capHeight: height(HB_OT_METRICS_TAG_CAP_HEIGHT),
      xHeight: height(HB_OT_METRICS_TAG_X_HEIGHT),
      pitch: ascender + descender + Self.ems(extents.line_gap).bounded(to: 0...10))
  }

  static func ems(_ units: hb_position_t) -> Double { Double(units) / unitsPerEm }

  func glyphID(of scalar: Unicode.Scalar) -> UInt32? {
    var id: UInt32 = 0
    return hb_font_get_nominal_glyph(font, scalar.value, &id) != 0 ? id : nil
  }

  func has(_ scalar: Unicode.Scalar) -> Bool { glyphID(of: scalar) != nil }

  /// The advance without kerning.
  func advance(ofGlyph id: UInt32) -> Double { Self.ems(hb_font_get_glyph_h_advance(font, id)) }

  /// This is nil for a glyph that paints nothing, such as a space.
  func glyph(_ id: UInt32) -> Glyph? {
    glyphs.value(for: id) {
      let name = "\(key)/\(id)"
      return (picture(ofGlyph: id, key: name) ?? outline(ofGlyph: id)).map { Glyph(key: name, form: $0) }
    }
  }

  private func height(_ tag: hb_ot_metrics_tag_t) -> Double {
    var position: hb_position_t = 0
    hb_ot_metrics_get_position_with_fallback(font, tag, &position)
    return Self.ems(position).bounded(to: 0...10)
  }
}
