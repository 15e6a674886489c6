/// Something that an app can ask of the system's look, in its `Info.plist` or in its build settings.
package enum AppWish: CaseIterable, Sendable {
  /// iOS 26 is to give it the look of earlier versions.
  case oldLook
  /// It is never to be shown dark.
  case alwaysLight

  /// Its entry in a property list, without white space.
  var entry: String {
    switch self {
    case .oldLook: "<key>UIDesignRequiresCompatibility</key><true/>"
    case .alwaysLight: "<key>UIUserInterfaceStyle</key><string>Light</string>"
    }
  }

  /// - Parameter setting: This gives the value of one of a target's build settings.
  static func all(in setting: (StaticString) -> String?) -> [AppWish] {
    allCases.filter { wish in
      switch wish {
      case .oldLook: setting("INFOPLIST_KEY_UIDesignRequiresCompatibility") == "YES"
      case .alwaysLight: setting("INFOPLIST_KEY_UIUserInterfaceStyle") == "Light"
      }
    }
  }
}
