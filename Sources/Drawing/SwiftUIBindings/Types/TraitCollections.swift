import Interpreter

/// The traits with which code describes a screen.
enum TraitCollections {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension UITraitCollection", of: "UIKit", ([joining, current] + traits.map(members)).joined(separator: "\n")),
    LibraryTable(
      "extension UIFontMetrics", of: "UIKit",
      """
      func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection?) -> CGFloat {
        let category = traits?._others["preferredContentSizeCategory"] as? UIContentSizeCategory
        return _scaledValue(for: value, atSize: category?._position)
      }
      """),
    LibraryTable("enum UIContentSizeCategory: String, Comparable, CaseIterable", of: "UIKit", sizeCategories),
    LibraryTable("enum UITraitEnvironmentLayoutDirection", of: "UIKit", "case unspecified, leftToRight, rightToLeft"),
    LibraryTable("enum UIUserInterfaceSizeClass", of: "UIKit", "case unspecified, compact, regular"),
    LibraryTable("enum UIForceTouchCapability", of: "UIKit", "case unknown, unavailable, available"),
    LibraryTable("enum UIDisplayGamut", of: "UIKit", "case unspecified, SRGB, P3"),
    LibraryTable("enum UILegibilityWeight", of: "UIKit", "case unspecified, regular, bold"),
    // UIKit sets this while it calls a view.
    LibraryTable("enum _Traits", of: "UIKit", "static var current: UITraitCollection? = nil"),
    LibraryTable(globalsOf: "UIKit", [.source("typealias UIMutableTraits = UITraitCollection")]),
  ]

  private static let traits = [
    (name: "preferredContentSizeCategory", type: "UIContentSizeCategory", usual: ".large"),
    (name: "layoutDirection", type: "UITraitEnvironmentLayoutDirection", usual: ".unspecified"),
    (name: "userInterfaceIdiom", type: "UIUserInterfaceIdiom", usual: ".unspecified"),
    (name: "horizontalSizeClass", type: "UIUserInterfaceSizeClass", usual: ".unspecified"),
    (name: "verticalSizeClass", type: "UIUserInterfaceSizeClass", usual: ".unspecified"),
    (name: "forceTouchCapability", type: "UIForceTouchCapability", usual: ".unknown"),
    (name: "displayGamut", type: "UIDisplayGamut", usual: ".unspecified"),
    (name: "legibilityWeight", type: "UILegibilityWeight", usual: ".unspecified"),
    (name: "displayScale", type: "CGFloat", usual: "0"),
  ]

  private static var sizeCategories: String {
    let usual = ["XS", "S", "M", "L", "XL", "XXL", "XXXL"]
    let names = usual + usual.dropFirst(2).map { "Accessibility" + $0 }
    let cases = zip(EnvironmentTypes.sizeCategories, names).map { "case \($0) = \"UICTContentSizeCategory\($1)\"" }
    return """
      \(cases.joined(separator: "\n"))
      case unspecified = "_UICTContentSizeCategoryUnspecified"
      static var didChangeNotification: Notification.Name { .init("UIContentSizeCategoryDidChangeNotification") }
      init(_ size: DynamicTypeSize) { self = Self.allCases[DynamicTypeSize.allCases.firstIndex(of: size)!] }
      var _position: Int { self == .unspecified ? 3 : Self.allCases.firstIndex(of: self)! }
      var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
      static func < (lhs: Self, rhs: Self) -> Bool { lhs._position < rhs._position }
      """
  }

  private static let current = """
    init(_ environment: EnvironmentValues) {
      self.init(userInterfaceStyle: environment.colorScheme == .dark ? .dark : .light)
      preferredContentSizeCategory = UIContentSizeCategory(environment.dynamicTypeSize)
      layoutDirection = environment.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
      userInterfaceIdiom = UIDevice.current.userInterfaceIdiom
      horizontalSizeClass = environment.horizontalSizeClass == .regular ? .regular : .compact
      verticalSizeClass = environment.verticalSizeClass == .compact ? .compact : .regular
      displayScale = UIScreen.main.scale
    }
    static var current: UITraitCollection { _Traits.current ?? UITraitCollection(EnvironmentValues()) }
    """

  private static let joining = """
    init() { self.init(userInterfaceStyle: .unspecified) }
    init(accessibilityContrast: UIAccessibilityContrast) { self.init() }
    init(userInterfaceLevel: UIUserInterfaceLevel) { self.init() }
    init(traitsFrom collections: [UITraitCollection]) {
      self.init()
      for other in collections {
        if other.userInterfaceStyle != .unspecified { userInterfaceStyle = other.userInterfaceStyle }
        for (name, value) in other._others { _others[name] = value }
      }
    }
    init(mutations: (inout UITraitCollection) -> Void) {
      self.init()
      mutations(&self)
    }
    func modifyingTraits(_ mutations: (inout UITraitCollection) -> Void) -> UITraitCollection {
      var copy = self
      mutations(&copy)
      return copy
    }
    """

  private static func members(of trait: (name: String, type: String, usual: String)) -> String {
    """
    init(\(trait.name) value: \(trait.type)) {
      self.init()
      self.\(trait.name) = value
    }
    var \(trait.name): \(trait.type) {
      get { (_others["\(trait.name)"] as? \(trait.type)) ?? \(trait.usual) }
      set { _others["\(trait.name)"] = newValue }
    }
    """
  }
}
