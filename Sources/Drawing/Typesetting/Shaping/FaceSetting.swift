import DisplayList

/// A glyph as HarfBuzz placed it, in ems. The y axis points up.
struct ShapedGlyph {
  let id: UInt32
  let advance: Double
  let x: Double
  let y: Double
}

/// A face, and the rule by which its glyphs are fitted to the room that iOS gives them.
struct FaceSetting {
  enum Role {
    /// The typeface's own face draws the character.
    case own, smallCapital
    /// The face stands in for the system font's fallback for Chinese, Japanese and Korean.
    case ideograph
    case emoji, other
  }

  /// How one glyph is drawn, in ems.
  private struct Fit {
    var advance: Double
    var widthFactor: Double
    var heightFactor: Double
    var left = 0.0
  }

  private static let smallCapitalSize = 0.8
  /// This is the tangent of 12 degrees.
  private static let slant = 0.21
  /// The size at which Noto's glyphs best cover those of recorded Japanese text.
  private static let ideographSize = 0.925
  /// Apple's emoji are larger than their font at small sizes. These estimates are in ems, by the font's size.
  private static let emojiAdvances: Curve = [16: 1.35, 24: 1.12, 32: 1.03]
  private static let emojiSizes: Curve = [16: 1.04, 24: 0.88]

  let face: Face
  let role: Role
  let typeface: Typeface

  /// The OpenType features to turn on or off.
  var features: [(tag: String, isOn: Bool)] {
    // Noto kerns kana, which iOS sets evenly.
    if role == .ideograph { return [("kern", false)] }
    var features: [(tag: String, isOn: Bool)] = typeface.font.hasMonospacedDigits ? [("tnum", true)] : []
    // A stand-in's ligatures, such as Inter's arrows, are not those of the font that it stands in for.
    if role == .own, case .installed = typeface.source { features += [("calt", false), ("liga", false)] }
    return features
  }

  /// Gives the scalars to shape for a cluster.
  func scalars(of cluster: Cluster) -> [Unicode.Scalar] {
    if cluster.scalar == "\t" { return [" ", " ", " ", " ", " ", " "] }
    if cluster.scalar.isInvisible, !cluster.scalar.properties.isDefaultIgnorableCodePoint { return [] }
    if role == .smallCapital { return Array(cluster.character.uppercased().unicodeScalars) }
    return Array(cluster.character.unicodeScalars)
  }

  func add(_ glyph: ShapedGlyph, to cluster: inout Cluster) {
    let fit = fit(glyph, of: cluster)
    let size = typeface.font.size * (role == .smallCapital ? Self.smallCapitalSize : 1)
    var transform = Transform(
      a: size * fit.widthFactor, d: size * fit.heightFactor,
      tx: cluster.advance + size * (fit.left + glyph.x * fit.widthFactor),
      ty: -size * glyph.y * fit.heightFactor)
    if role == .own, case .installed(let font) = typeface.source, font.needsSlant { transform.c = -size * Self.slant }
    cluster.parts.append(Cluster.Part(face: face, id: glyph.id, transform: transform))
    cluster.advance += size * max(0, fit.advance)
  }

  private func fit(_ glyph: ShapedGlyph, of cluster: Cluster) -> Fit {
    switch (role, typeface.widths) {
    case (.other, _):
      return Fit(advance: glyph.advance, widthFactor: 1, heightFactor: 1)
    case (.ideograph, _):
      return centred(glyph.advance, in: glyph.advance * SanFrancisco.ideographAdvance, size: Self.ideographSize)
    case (.emoji, _):
      let size = typeface.font.size
      let advance = glyph.advance > 0 ? Self.emojiAdvances[size] : 0
      return centred(glyph.advance, in: advance, size: Self.emojiSizes[size])
    case (_, .own(let stretch)):
      return Fit(advance: glyph.advance * stretch, widthFactor: stretch, heightFactor: typeface.heightFactor)
    case (_, .sanFrancisco(let font, let stretch)):
      return fit(glyph, of: cluster, to: font, stretch: stretch)
    }
  }

  private func centred(_ width: Double, in advance: Double, size: Double) -> Fit {
    Fit(advance: advance, widthFactor: size, heightFactor: size, left: (advance - width * size) / 2)
  }

  /// Gives a glyph of Inter the advance that San Francisco has. Inter's kerning stands in for San Francisco's.
  private func fit(_ glyph: ShapedGlyph, of cluster: Cluster, to font: SanFrancisco, stretch: Double) -> Fit {
    let height = typeface.heightFactor
    let natural = face.advance(ofGlyph: glyph.id)
    guard glyph.advance > 0, natural > 0 else {
      return Fit(advance: 0, widthFactor: height * stretch, heightFactor: height)
    }
    // The plus sign is as wide as a monospaced digit.
    let isTabular = typeface.font.hasMonospacedDigits && ("0"..."9").contains(cluster.scalar)
    let listed = role == .own ? font.advance(of: isTabular ? "+" : cluster.scalar) : nil
    let wanted = listed ?? natural * usualRatio(to: font)
    // Beyond these limits a stem looks too thin or too thick, so the rest goes to the space around the glyph.
    let factor = (wanted / natural).bounded(to: 0.9...1.04)
    let kerning = glyph.advance - natural
    return Fit(
      advance: (wanted + kerning) * stretch + font.tracking, widthFactor: factor * stretch, heightFactor: height,
      left: (wanted - natural * factor) / 2 * stretch)
  }

  /// How San Francisco's widths compare with the face's, for characters that its table lacks.
  private func usualRatio(to font: SanFrancisco) -> Double {
    guard let wanted = font.advance(of: "n"), let id = face.glyphID(of: "n") else { return 1 }
    return wanted / max(0.1, face.advance(ofGlyph: id))
  }
}
