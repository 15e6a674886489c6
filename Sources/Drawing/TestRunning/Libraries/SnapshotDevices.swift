import Interpreter

/// The devices of swift-snapshot-testing. Their sizes and safe areas are the library's, and not always the real ones.
enum SnapshotDevices {
  private struct Phone {
    let names: [String]
    let width: Int
    let height: Int
    let top: Int
    /// The bottom inset on its side. It is nil for a phone with a home button.
    var landscapeBottom: Int?
    var isRegularInLandscape = false
  }

  private struct Tablet {
    let names: [String]
    let width: Int
    let height: Int
    var top = 20
    var bottom = 0
    /// The widths of a third, a half and two thirds of the screen on its side.
    let splits: (third: Int, half: Int, twoThirds: Int)
  }

  static let tables: [LibraryTable] = [
    LibraryTable("struct ViewImageConfig", of: "SnapshotTesting", members),
    LibraryTable(
      "extension ViewImageConfig", of: "SnapshotTesting",
      (phones.flatMap(configs) + tablets.flatMap(configs)).joined(separator: "\n")),
    LibraryTable("extension UITraitCollection", of: "SnapshotTesting", traits.joined(separator: "\n")),
  ]

  private static let phones = [
    Phone(names: ["iPhoneSe"], width: 320, height: 568, top: 20),
    Phone(names: ["iPhone8"], width: 375, height: 667, top: 20),
    Phone(names: ["iPhone8Plus"], width: 414, height: 736, top: 20, isRegularInLandscape: true),
    Phone(names: ["iPhoneX"], width: 375, height: 812, top: 44, landscapeBottom: 24),
    Phone(
      names: ["iPhoneXr", "iPhoneXsMax"], width: 414, height: 896, top: 44, landscapeBottom: 24,
      isRegularInLandscape: true),
    Phone(
      names: ["iPhone12", "iPhone12Pro", "iPhone13", "iPhone13Pro"], width: 390, height: 844, top: 47,
      landscapeBottom: 21),
    Phone(names: ["iPhone13Mini"], width: 375, height: 812, top: 50, landscapeBottom: 21),
    Phone(
      names: ["iPhone12ProMax", "iPhone13ProMax"], width: 428, height: 926, top: 47, landscapeBottom: 21,
      isRegularInLandscape: true),
  ]

  private static let tablets = [
    Tablet(names: ["iPadMini", "iPad9_7"], width: 768, height: 1024, splits: (320, 507, 694)),
    Tablet(names: ["iPad10_2"], width: 810, height: 1080, splits: (320, 535, 750)),
    Tablet(names: ["iPadPro10_5"], width: 834, height: 1112, splits: (320, 551, 782)),
    Tablet(names: ["iPadPro11"], width: 834, height: 1194, top: 24, bottom: 20, splits: (375, 592, 809)),
    Tablet(names: ["iPadPro12_9"], width: 1024, height: 1366, splits: (375, 678, 981)),
  ]

  private static let members = """
    enum Orientation { case landscape, portrait }
    enum TabletOrientation {
      enum PortraitSplits { case oneThird, twoThirds, full }
      enum LandscapeSplits { case oneThird, oneHalf, twoThirds, full }
      case landscape(splitView: LandscapeSplits)
      case portrait(splitView: PortraitSplits)
    }
    var safeArea: UIEdgeInsets
    var size: CGSize?
    var traits: UITraitCollection
    init(safeArea: UIEdgeInsets = .zero, size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()) {
      self.safeArea = safeArea
      self.size = size
      self.traits = traits
    }
    init(_ width: CGFloat, _ height: CGFloat, top: CGFloat, bottom: CGFloat, sides: CGFloat, _ traits: UITraitCollection) {
      self.init(
        safeArea: UIEdgeInsets(top: top, left: sides, bottom: bottom, right: sides), size: CGSize(width: width, height: height),
        traits: traits)
    }
    """

  private static func configs(of phone: Phone) -> [String] {
    let hasNotch = phone.landscapeBottom != nil
    return phone.names.map { name in
      """
      static var \(name): ViewImageConfig { \(name)(.portrait) }
      static func \(name)(_ orientation: Orientation) -> ViewImageConfig {
        let traits = UITraitCollection._phone(orientation, isRegularInLandscape: \(phone.isRegularInLandscape))
        if orientation == .portrait {
          return ViewImageConfig(\(phone.width), \(phone.height), top: \(phone.top), bottom: \(hasNotch ? 34 : 0), sides: 0, traits)
        }
        return ViewImageConfig(
          \(phone.height), \(phone.width), top: 0, bottom: \(phone.landscapeBottom ?? 0), sides: \(hasNotch ? phone.top : 0), traits)
      }
      """
    }
  }

  /// A tablet lies on its side unless the test says otherwise. Upright, a split leaves 10 points between its two parts.
  private static func configs(of tablet: Tablet) -> [String] {
    let third = tablet.width < 1000 ? 320 : 375
    return tablet.names.map { name in
      """
      static var \(name): ViewImageConfig { \(name)(Orientation.landscape) }
      static func \(name)(_ orientation: Orientation) -> ViewImageConfig {
        \(name)(orientation == .portrait ? TabletOrientation.portrait(splitView: .full) : .landscape(splitView: .full))
      }
      static func \(name)(_ orientation: TabletOrientation) -> ViewImageConfig {
        var width: CGFloat = \(tablet.width)
        var height: CGFloat = \(tablet.height)
        switch orientation {
        case .landscape(let split):
          height = \(tablet.width)
          width = split == .full ? \(tablet.height) : split == .twoThirds ? \(tablet.splits.twoThirds) : \(tablet.splits.half)
          if split == .oneThird { width = \(tablet.splits.third) }
        case .portrait(let split):
          if split != .full { width = split == .oneThird ? \(third) : \(tablet.width - third - 10) }
        }
        return ViewImageConfig(
          width, height, top: \(tablet.top), bottom: \(tablet.bottom), sides: 0, UITraitCollection._tablet(isRegular: width >= 678))
      }
      """
    }
  }

  private static var traits: [String] {
    let shared = """
      static func _phone(_ orientation: ViewImageConfig.Orientation, isRegularInLandscape: Bool) -> UITraitCollection {
        UITraitCollection(traitsFrom: [
          UITraitCollection(layoutDirection: .leftToRight), UITraitCollection(preferredContentSizeCategory: .medium),
          UITraitCollection(userInterfaceIdiom: .phone),
          UITraitCollection(horizontalSizeClass: orientation == .landscape && isRegularInLandscape ? .regular : .compact),
        ])
      }
      static func _tablet(isRegular: Bool) -> UITraitCollection {
        UITraitCollection(traitsFrom: [
          UITraitCollection(userInterfaceIdiom: .pad), UITraitCollection(horizontalSizeClass: isRegular ? .regular : .compact),
        ])
      }
      """
    let ofPhones = phones.flatMap(\.names).map {
      "static func \($0)(_ orientation: ViewImageConfig.Orientation) -> UITraitCollection { ViewImageConfig.\($0)(orientation).traits }"
    }
    let ofTablets = tablets.flatMap(\.names).map { "static var \($0): UITraitCollection { _tablet(isRegular: true) }" }
    return [shared] + ofPhones + ofTablets
  }
}
