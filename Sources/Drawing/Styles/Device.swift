import DisplayList

/// The screen of an iPhone or an iPad, held one way. Its lengths are in points.
package struct Device: Hashable, Sendable {
  package struct SafeArea: Hashable, Sendable {
    package var top: Double
    package var bottom: Double
    /// The inset of the left edge, and also of the right one.
    package var sides: Double

    package init(top: Double = 0, bottom: Double = 0, sides: Double = 0) {
      self.top = top
      self.bottom = bottom
      self.sides = sides
    }
  }

  /// The height of the status bar on the phones with a Dynamic Island.
  package static let statusBarHeight = 54.0

  package var name: String
  package var size: Size
  /// The number of pixels to a point.
  package var scale: Double
  package var safeArea: SafeArea

  package init(name: String, size: Size, scale: Double, safeArea: SafeArea) {
    self.name = name
    self.size = size
    self.scale = scale
    self.safeArea = safeArea
  }

  /// Finds a device in portrait. Case, spaces, punctuation and `inch` do not count, so `iPhone13ProMax` and `iPadPro11`
  /// are names. An unknown remark in brackets, such as a chip's name, is ignored.
  package init?(name: String) {
    let keys = [Self.key(name), Self.key(String(name.prefix { $0 != "(" }))]
    guard let device = keys.compactMap({ Self.byKey[$0] }).first else { return nil }
    self = device
  }

  /// Finds the commonest device with this screen, in portrait or in landscape.
  package init?(size: Size) {
    let turned = Self.all.lazy.map { size.width > size.height ? $0.landscape : $0 }
    guard let device = turned.first(where: { $0.size == size }) else { return nil }
    self = device
  }

  package var isPad: Bool { name.hasPrefix("iPad") }
  package var isLandscape: Bool { size.width > size.height }

  /// The same device on its side. An iPhone then hides its status bar, and keeps clear of its camera on both sides.
  package var landscape: Device {
    guard !isLandscape else { return self }
    var turned = self
    turned.size = Size(width: size.height, height: size.width)
    if !isPad { turned.safeArea = safeArea.bottom > 0 ? SafeArea(bottom: 21, sides: safeArea.top) : SafeArea() }
    return turned
  }

  /// Every known device, in portrait. Of those with one size, the commonest comes first.
  package static let all: [Device] = families.flatMap(\.self)

  private static let families: [[Device]] = [
    models(["iPhone 17 Pro", "iPhone 17", "iPhone 16 Pro"], 402, 874, scale: 3, top: 62),
    models(["iPhone 17 Pro Max", "iPhone 16 Pro Max"], 440, 956, scale: 3, top: 62),
    models(["iPhone Air"], 420, 912, scale: 3, top: 68),
    models(["iPhone 16", "iPhone 15", "iPhone 15 Pro", "iPhone 14 Pro"], 393, 852, scale: 3, top: 59),
    models(
      ["iPhone 16 Plus", "iPhone 15 Plus", "iPhone 15 Pro Max", "iPhone 14 Pro Max"], 430, 932, scale: 3, top: 59),
    models(
      ["iPhone 14", "iPhone 17e", "iPhone 16e", "iPhone 13", "iPhone 13 Pro", "iPhone 12", "iPhone 12 Pro"], 390, 844,
      scale: 3, top: 47),
    models(["iPhone 14 Plus", "iPhone 13 Pro Max", "iPhone 12 Pro Max"], 428, 926, scale: 3, top: 47),
    models(["iPhone X", "iPhone Xs", "iPhone 11 Pro"], 375, 812, scale: 3, top: 44),
    models(["iPhone 13 mini", "iPhone 12 mini"], 375, 812, scale: 3, top: 50),
    models(["iPhone 11 Pro Max", "iPhone Xs Max"], 414, 896, scale: 3, top: 44),
    models(["iPhone 11", "iPhone Xr"], 414, 896, scale: 2, top: 44),
    models(
      ["iPhone SE (3rd generation)", "iPhone SE (2nd generation)", "iPhone 8", "iPhone 7"], 375, 667, scale: 2, top: 20),
    models(["iPhone 8 Plus", "iPhone 7 Plus"], 414, 736, scale: 3, top: 20),
    models(["iPhone SE (1st generation)", "iPhone SE"], 320, 568, scale: 2, top: 20),
    models(["iPad Pro 13-inch"], 1032, 1376, scale: 2, top: 24),
    models(["iPad Pro 12.9-inch", "iPad Air 13-inch"], 1024, 1366, scale: 2, top: 24),
    models(["iPad Pro 11-inch (M5)", "iPad Pro 11-inch (M4)"], 834, 1210, scale: 2, top: 24),
    models(["iPad Pro 11-inch"], 834, 1194, scale: 2, top: 24),
    models(
      ["iPad Air 11-inch", "iPad Air", "iPad (A16)", "iPad (10th generation)", "iPad"], 820, 1180, scale: 2, top: 24),
    models(["iPad mini"], 744, 1133, scale: 2, top: 24),
    models(["iPad Pro 10.5-inch", "iPad Air (3rd generation)"], 834, 1112, scale: 2, top: 20),
    models(["iPad 10.2-inch", "iPad (9th generation)"], 810, 1080, scale: 2, top: 20),
    models(["iPad 9.7-inch", "iPad mini (5th generation)"], 768, 1024, scale: 2, top: 20),
  ]

  private static let byKey = Dictionary(all.map { (key($0.name), $0) }) { first, _ in first }

  private static func key(_ name: String) -> String {
    name.lowercased().replacing("inch", with: "").filter { $0.isLetter || $0.isNumber }
  }

  private static func models(_ names: [String], _ width: Double, _ height: Double, scale: Double, top: Double)
    -> [Device]
  {
    // Only devices with a home button have a status bar of 20, and they have no home indicator.
    let hasHomeButton = top == 20
    return names.map { name in
      let indicator: Double = name.hasPrefix("iPad") ? 20 : 34
      let safeArea = SafeArea(top: top, bottom: hasHomeButton ? 0 : indicator)
      return Device(name: name, size: Size(width: width, height: height), scale: scale, safeArea: safeArea)
    }
  }
}
