import Catalog

/// A setting of Dynamic Type. The cases have the names of SwiftUI's `DynamicTypeSize`.
package enum TextSize: Int, Comparable, CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  /// Finds a size by its name in `Variant.textSizes` (`xxl`), or by the name of its case (`xxLarge`).
  package init?(name: String) {
    guard let size = Self.allCases.first(where: { $0.shortName == name || "\($0)" == name }) else { return nil }
    self = size
  }

  /// The name in `Variant.textSizes`.
  package var shortName: String { Variant.textSizes[rawValue] }

  package var isAccessibilitySize: Bool { self >= .accessibility1 }

  package static func < (left: TextSize, right: TextSize) -> Bool { left.rawValue < right.rawValue }
}
