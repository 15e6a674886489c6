import DisplayList
import Interpreter

/// The little of UIKit that SwiftUI views ask about the device.
enum DeviceTypes {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct UIScreen", module: "UIKit",
      [
        .source(
          """
          init() {}
          static var main: UIScreen { UIScreen() }
          var isCaptured: Bool { false }
          var nativeScale: CGFloat { scale }
          var nativeBounds: CGRect { CGRect(x: 0, y: 0, width: bounds.width * scale, height: bounds.height * scale) }
          var traitCollection: UITraitCollection { .current }
          """),
        .native("var bounds: CGRect") { Value(Rect(origin: .zero, size: try $0.builder.conditions.device.size)) },
        .native("var _safeAreaInsets: UIEdgeInsets") { call in
          let area = try call.builder.conditions.device.safeArea
          return .fields(.double(area.top), .double(area.sides), .double(area.bottom), .double(area.sides))
        },
        .native("var scale: CGFloat") { .double(try $0.builder.conditions.device.scale) },
      ]),
    LibraryTable(
      globalsOf: "UIKit",
      [
        // This is what `#available` asks. A run that draws nothing is on the newest system.
        .native("func _isAvailable(_ majorVersion: Int) -> Bool") { call in
          let own = (try? call.builder.conditions.majorVersion) ?? Conditions.newestVersion
          return .bool(try call[0].asInt <= own)
        }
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
      "struct UIEdgeInsets: Equatable", module: "UIKit",
      [
        .source(
          """
          var top: CGFloat
          var left: CGFloat
          var bottom: CGFloat
          var right: CGFloat
          init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
            self.top = top
            self.left = left
            self.bottom = bottom
            self.right = right
          }
          static var zero: UIEdgeInsets { UIEdgeInsets() }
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
