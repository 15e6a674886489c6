/// A free font in the place of one that comes with iOS. It has that font's heights, in ems, and about its width.
struct StandIn {
  let family: InstalledFont.Family
  let ascender: Double
  let descender: Double
  var lineGap = 0.0
  var stretch = 1.0

  /// The first key that a name starts with counts. Liberation has the very advances of Helvetica, Arial, Times and
  /// Courier, and DejaVu those of Menlo and nearly of Verdana.
  private static let byName: KeyValuePairs<String, StandIn> = [
    "helveticaneue": StandIn(family: .liberationSans, ascender: 0.952, descender: 0.213, lineGap: 0.028, stretch: 1.01),
    "helvetica": StandIn(family: .liberationSans, ascender: 0.92, descender: 0.23),
    "arial": StandIn(family: .liberationSans, ascender: 0.905, descender: 0.212, lineGap: 0.033),
    "times": StandIn(family: .liberationSerif, ascender: 0.891, descender: 0.216, lineGap: 0.042),
    "georgia": StandIn(family: .liberationSerif, ascender: 0.917, descender: 0.219, stretch: 1.09),
    "palatino": StandIn(family: .liberationSerif, ascender: 0.823, descender: 0.277, stretch: 1.1),
    "baskerville": StandIn(family: .liberationSerif, ascender: 0.898, descender: 0.246),
    "courier": StandIn(family: .liberationMono, ascender: 0.833, descender: 0.3),
    "menlo": StandIn(family: .dejaVuMono, ascender: 0.928, descender: 0.236),
    "verdana": StandIn(family: .dejaVuSans, ascender: 1.005, descender: 0.21),
    "avenirnextcondensed": StandIn(family: .inter, ascender: 1, descender: 0.366, stretch: 0.74),
    "avenirnext": StandIn(family: .inter, ascender: 1, descender: 0.366, stretch: 0.97),
    "avenir": StandIn(family: .inter, ascender: 1, descender: 0.366, stretch: 0.95),
    "futura": StandIn(family: .inter, ascender: 1.039, descender: 0.26, lineGap: 0.03, stretch: 0.97),
    "gillsans": StandIn(family: .inter, ascender: 0.918, descender: 0.23, stretch: 0.86),
    "hira": StandIn(family: .cjk(language: "ja"), ascender: 0.88, descender: 0.12, lineGap: 0.5),
    "pingfang": StandIn(family: .cjk(language: "zh"), ascender: 1.06, descender: 0.34),
  ]

  static func typeface(named name: String, for font: FontRequest) -> Typeface? {
    let key = name.lowercased().filter(\.isLetter)
    // Apps name the system font too, as `SF Pro Text` or `.SFUI-Regular`.
    if ["sfpro", "sfui", "sfmono", "applesystemui"].contains(where: key.hasPrefix) {
      var system = font
      if key.hasPrefix("sfmono") { system.design = .monospaced }
      return Typeface(system: system)
    }
    guard let standIn = byName.first(where: { key.hasPrefix($0.key) })?.value else { return nil }
    var metrics = SanFrancisco.metrics
    metrics.ascender = standIn.ascender
    metrics.descender = standIn.descender
    metrics.pitch = metrics.lineHeight + standIn.lineGap
    let installed = InstalledFont(standIn.family, weight: font.weight, isItalic: font.isItalic)
    return Typeface(
      font: font, source: .installed(installed), widths: .own(stretch: standIn.stretch),
      metrics: metrics.scaled(by: font.size))
  }
}
