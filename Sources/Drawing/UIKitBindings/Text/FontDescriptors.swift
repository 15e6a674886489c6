import Interpreter

/// The ways to describe a font that come close enough for a drawing, though not for a design token.
enum FontDescriptors {
  static let tables: [LibraryTable] = [
    .uiKit("extension UIFont.Weight", weight), .uiKit("extension UIFontDescriptor", descriptor),
  ]

  /// A number between two weights is taken for the nearer one.
  private static let weight = """
    static var _numbers: [(weight: UIFont.Weight, number: CGFloat)] {
      [
        (.ultraLight, -0.8), (.thin, -0.6), (.light, -0.4), (.regular, 0), (.medium, 0.23), (.semibold, 0.3),
        (.bold, 0.4), (.heavy, 0.56), (.black, 0.62),
      ]
    }
    var rawValue: CGFloat { Self._numbers.first { $0.weight == self }!.number }
    init(rawValue: CGFloat) {
      self = Self._numbers.min { abs($0.number - rawValue) < abs($1.number - rawValue) }!.weight
    }
    init(_ rawValue: CGFloat) { self.init(rawValue: rawValue) }
    """

  private static let descriptor = """
    init() { self = UIFont.systemFont(ofSize: 12).fontDescriptor }
    init(name: String, size: CGFloat) { self = UIFont(name: name, size: size)!.fontDescriptor }
    init(fontAttributes: [AttributeName: Any]) { self = UIFontDescriptor().addingAttributes(fontAttributes) }
    static func preferredFontDescriptor(
      withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection?
    ) -> UIFontDescriptor {
      UIFont.preferredFont(forTextStyle: style, compatibleWith: traits).fontDescriptor
    }
    func withFamily(_ family: String) -> UIFontDescriptor { UIFontDescriptor(name: family, size: pointSize) }
    @_disfavoredOverload func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
      var changed = self
      if let name = (attributes[.name] ?? attributes[.family]) as? String { changed = changed.withFamily(name) }
      if let size = attributes[.size].flatMap(Self._number) { changed = changed.withSize(size) }
      if let given = (attributes[.traits] as? [TraitKey: Any])?[.weight] {
        let weight = given as? UIFont.Weight ?? UIFont.Weight(Self._number(given) ?? 0)
        changed = changed._withWeight(weight)
      }
      if attributes.keys.contains(.featureSettings) { _passOver("the features of a font are not known") }
      return changed
    }
    static func _number(_ value: Any) -> CGFloat? {
      if let whole = value as? Int { return CGFloat(whole) }
      if let real = value as? Double { return CGFloat(real) }
      return value as? CGFloat
    }
    """
}
