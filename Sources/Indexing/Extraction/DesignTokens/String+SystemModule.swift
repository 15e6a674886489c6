import PlainText

extension String {
  private static let systemModules: Set = [
    "Swift", "SwiftUI", "SwiftUICore", "UIKit", "AppKit", "Foundation", "CoreGraphics",
  ]

  /// `SwiftUI.Color` gives `Color`.
  var withoutSystemModule: String {
    guard contains(text: ".") else { return self }
    let parts = pieces(separatedBy: ".")
    return parts.first.map(Self.systemModules.contains) == true ? parts.dropFirst().joined(separator: ".") : self
  }
}
