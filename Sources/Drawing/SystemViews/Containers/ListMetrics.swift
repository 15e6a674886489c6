import DisplayList
import Styles
import ViewLayout

package enum ListAppearance: String {
  case insetGrouped, grouped, sidebar, plain, inset

  /// Whether sections stand apart on a grey background.
  package var isGrouped: Bool { self != .plain && self != .inset }

  var hasCards: Bool { self == .insetGrouped || self == .sidebar }
}

/// The lengths and colours of a list of some width, as measured in pictures that iOS recorded.
struct ListMetrics {
  let appearance: ListAppearance
  let look: ContainerLook
  let width: Double

  /// The room at each side of a section.
  var margin: Double { appearance.hasCards ? inset : 0 }

  /// The room at each side of a row's content.
  var inset: Double { look.isRounded ? look.margin(atWidth: width) : width > 375 ? 20 : 16 }

  var cornerRadius: Double { !appearance.hasCards ? 0 : look.isRounded ? 26 : 10 }

  var rowInsets: Insets {
    let vertical: Double = look.isRounded ? 15 : 11
    return Insets(top: vertical, leading: inset, bottom: vertical, trailing: inset)
  }

  var minimumRowHeight: Double { max(44, TextStyle.body.pitch(at: look.textSize) + rowInsets.vertical) }

  var headerInsets: Insets {
    guard !look.isRounded else { return Insets(top: 10, leading: inset, bottom: 10, trailing: inset) }
    return Insets(top: appearance.isGrouped ? 16 : 5, leading: inset, bottom: 17.0 / 3, trailing: inset)
  }

  var footerInsets: Insets { Insets(top: 23.0 / 3, leading: inset, bottom: 6, trailing: inset) }

  /// The room above the first section.
  func topGap(hasHeader: Bool) -> Double { appearance.isGrouped ? (hasHeader ? 0 : 35) : (hasHeader ? 22 : 0) }

  /// A header or a footer takes the place of its half of the gap.
  func gap(afterFooter: Bool, beforeHeader: Bool, spacing: Double?) -> Double {
    guard appearance.isGrouped else { return spacing ?? (beforeHeader ? 22 : 0) }
    let whole = spacing ?? 35
    return (afterFooter ? 0 : whole * 53 / 105) + (beforeHeader ? 0 : whole * 52 / 105)
  }

  /// It is nil for a line of one pixel.
  var separatorThickness: Double? { look.isRounded ? 1 : nil }

  var separatorTrailingInset: Double { look.isRounded ? inset : 0 }

  var separatorColour: SolidColour {
    guard look.isRounded else { return look.colour("separator") }
    return look.choose(light: .black.opacity(0.09), dark: .white.opacity(0.13))
  }

  var rowColour: SolidColour {
    look.colour(appearance.isGrouped ? "secondarySystemGroupedBackground" : "systemBackground")
  }
}
