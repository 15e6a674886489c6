enum DesignTokenSeeds {
  static let palette = #"""
    extension UIColor {
      convenience init?(hex: String, alpha: CGFloat = 1) {
        var rgb: UInt64 = 0
        guard Scanner(string: String(hex.dropFirst())).scanHexInt64(&rgb) else { return nil }
        self.init(red: CGFloat(rgb >> 16 & 0xFF) / 255, green: min(0.5, 2), blue: rgb > 9 ? 1 : 0, alpha: alpha)
      }
      static let ink = UIColor(hex: "#\(Shade.dark.rawValue)") ?? .label
      static var paper: UIColor { UIColor { $0.userInterfaceStyle == .dark ? ink : .white } }
    }
    enum Shade: Int { case light = 10, dark }
    enum Spacing {
      static var wide: CGFloat {
        var total = 0
        for step in 1...3 where step != 2 { total += step * 4 }
        switch (total, Shade(rawValue: 10)) {
        case (0..<9, _): return -1
        case (let points, .light?): return CGFloat(points).rounded()
        default: return 0
        }
      }
    }
    extension Font { static let lead = Font.system(size: Spacing.wide, weight: .bold).italic() }
    """#

  /// A table directory with only `name` in it, and that with only a PostScript name.
  static let font: [UInt8] = [
    1, 0, 1, 0, 0, 0, 0x6E61, 0x6D65, 0, 0, 0, 28, 0, 22, 0, 1, 18, 3, 1, 0x409, 6, 4, 0, 65, 98,
  ]
  .flatMap { (word: UInt16) in [UInt8(word >> 8), UInt8(word & 0xFF)] }
}
