import CHarfBuzz

/// Turns styled text into clusters.
struct Shaper {
  let text: StyledText
  /// There is one for each run.
  let typefaces: [Typeface]
  let installed: InstalledFonts

  func shape() throws -> Galley {
    var clusters = text.runs.enumerated().flatMap { index, run in run.text.map { Cluster($0, run: index) } }
    clusters.findBreaks()
    clusters.findLevels(isRightToLeft: text.isRightToLeft)
    let choosers = try typefaces.map { try FaceChooser($0, language: text.language, installed: installed) }
    try addGlyphs(to: &clusters, choosers: choosers)
    clusters.spaceJapanese(typefaces: typefaces, hasScriptGaps: !text.isTranslated)
    var ellipses = text.runs.enumerated().map { index, run in
      Cluster("…", run: run.attachment == nil ? index : index + 1)
    }
    try addGlyphs(to: &ellipses, choosers: choosers)
    return Galley(text: text, clusters: clusters, metrics: typefaces.map(\.metrics), ellipses: ellipses)
  }

  /// Shapes each stretch of clusters that has one run, face, direction and script.
  private func addGlyphs(to clusters: inout [Cluster], choosers: [FaceChooser]) throws {
    let settings = try clusters.map { try choosers[$0.run].setting(for: $0) }
    var start = 0
    while start < clusters.count {
      let first = clusters[start]
      var script = Self.script(of: first.scalar)
      var end = start + 1
      while end < clusters.count, clusters[end].run == first.run, clusters[end].level == first.level,
        settings[end].face === settings[start].face, settings[end].role == settings[start].role
      {
        let next = Self.script(of: clusters[end].scalar)
        if let script, let next, script != next { break }
        script = script ?? next
        end += 1
      }
      addGlyphs(to: &clusters, in: start..<end, setting: settings[start])
      start = end
    }
    for index in clusters.indices {
      let run = text.runs[clusters[index].run]
      if let attachment = run.attachment {
        clusters[index].parts = []
        clusters[index].advance = attachment.size.width
      } else if clusters[index].advance > 0 {
        clusters[index].advance = max(0, clusters[index].advance + run.kerning)
      }
    }
  }

  private func addGlyphs(to clusters: inout [Cluster], in range: Range<Int>, setting: FaceSetting) {
    let buffer = hb_buffer_create()
    defer { hb_buffer_destroy(buffer) }
    for index in range {
      for scalar in setting.scalars(of: clusters[index]) { hb_buffer_add(buffer, scalar.value, UInt32(index)) }
    }
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE)
    hb_buffer_set_direction(buffer, clusters[range.lowerBound].level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    // HarfBuzz would otherwise take the language from the machine's locale.
    hb_buffer_set_language(buffer, hb_language_from_string("und", -1))
    hb_buffer_guess_segment_properties(buffer)
    let features = setting.features.map { tag, isOn in
      hb_feature_t(tag: hb_tag_from_string(tag, 4), value: isOn ? 1 : 0, start: 0, end: .max)
    }
    hb_shape(setting.face.font, buffer, features, UInt32(features.count))
    var count: UInt32 = 0
    guard let glyphs = hb_buffer_get_glyph_infos(buffer, &count),
      let positions = hb_buffer_get_glyph_positions(buffer, nil)
    else { return }
    for index in 0..<Int(count) where range.contains(Int(glyphs[index].cluster)) {
      let position = positions[index]
      let glyph = ShapedGlyph(
        id: glyphs[index].codepoint, advance: Face.ems(position.x_advance), x: Face.ems(position.x_offset),
        y: Face.ems(position.y_offset))
      setting.add(glyph, to: &clusters[Int(glyphs[index].cluster)])
    }
  }

  /// This is nil for characters that many scripts share, such as spaces and digits.
  private static func script(of scalar: Unicode.Scalar) -> hb_script_t? {
    let script = hb_unicode_script(hb_unicode_funcs_get_default(), scalar.value)
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? nil : script
  }
}
