/// Chooses the face for each character of one run.
struct FaceChooser {
  private let typeface: Typeface
  private let language: String?
  private let installed: InstalledFonts
  private let ownFace: Face

  init(_ typeface: Typeface, language: String?, installed: InstalledFonts) throws {
    self.typeface = typeface
    self.language = language
    self.installed = installed
    switch typeface.source {
    case .custom(let face): ownFace = face
    case .installed(let font): ownFace = try installed.face(font)
    }
  }

  func setting(for cluster: Cluster) throws -> FaceSetting {
    let scalar = cluster.scalar
    if cluster.character.isEmoji { return try fallback(.emoji, role: .emoji) }
    if typeface.isSystem, scalar.isFullWidth { return try fallback(.cjk(language: language), role: .ideograph) }
    if scalar.isInvisible || scalar == "\u{FFFC}" || ownFace.has(scalar) || (cluster.isSpace && !scalar.isFullWidth) {
      let isSmall = typeface.font.smallCaps && cluster.character.isLowercase
      return FaceSetting(face: ownFace, role: isSmall ? .smallCapital : .own, typeface: typeface)
    }
    if scalar.isFullWidth { return try fallback(.cjk(language: language), role: .other) }
    if !scalar.isASCII, scalar.properties.isEmoji { return try fallback(.emoji, role: .emoji) }
    for family in [InstalledFont.Family.inter, .dejaVuSans] {
      let setting = try fallback(family, role: .other)
      if setting.face.has(scalar) { return setting }
    }
    return FaceSetting(face: installed.face(having: scalar) ?? ownFace, role: .other, typeface: typeface)
  }

  private func fallback(_ family: InstalledFont.Family, role: FaceSetting.Role) throws -> FaceSetting {
    let face = try installed.face(InstalledFont(family, weight: typeface.font.weight))
    return FaceSetting(face: face, role: role, typeface: typeface)
  }
}
