import DisplayList
import Interpreter

/// The little of UIKit that SwiftUI views ask about the device.
enum DeviceTypes {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct UIScreen", module: "UIKit",
      [
        .source("init() {}\nstatic var main: UIScreen { UIScreen() }"),
        .native("var bounds: CGRect") { Value(Rect(origin: .zero, size: try $0.builder.conditions.device.size)) },
        .native("var scale: CGFloat") { .double(try $0.builder.conditions.device.scale) },
      ]),
    LibraryTable(
      "enum UIUserInterfaceIdiom", module: "UIKit", [.source("case unspecified, phone, pad, tv, carPlay, mac, vision")]),
    LibraryTable(
      "struct UIDevice", module: "UIKit",
      [
        .source(
          """
          init() {}
          static var current: UIDevice { UIDevice() }
          var userInterfaceIdiom: UIUserInterfaceIdiom { EnvironmentValues()._isWide ? .pad : .phone }
          """)
      ]),
    LibraryTable(
      "extension UITraitCollection", module: "UIKit",
      [
        .source(
          """
          static var current: UITraitCollection {
            UITraitCollection(userInterfaceStyle: EnvironmentValues().colorScheme == .dark ? .dark : .light)
          }
          """)
      ]),
    LibraryTable(
      "struct UIRectCorner: OptionSet", module: "UIKit",
      [
        .source(
          GeometryTypes.optionSetMembers([
            "topLeft": 1, "topRight": 2, "bottomLeft": 4, "bottomRight": 8, "allCorners": 15,
          ]))
      ]),
  ]
}
