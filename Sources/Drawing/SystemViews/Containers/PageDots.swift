import DisplayList
import ViewLayout

extension View {
  /// A page control shows no more dots than this at a time.
  private static let mostPageDots = 12

  /// The dots at the bottom of a tab view in the page style.
  package static func pageDots(count: Int, selected: Int, hasBackground: Bool, look: ContainerLook) -> View {
    let dots = (0..<min(count, mostPageDots)).map { index in
      let isSelected = index == min(selected, mostPageDots - 1)
      return pill(.white.opacity(isSelected ? 1 : 0.45)).frame(width: 7, height: 7)
    }
    let row = hStack(spacing: 29.0 / 3, dots).padding(.horizontal, 12).frame(height: 26)
    let backed = hasBackground && look.showsGlass ? row.background(pill(look.colour("systemFill"))) : row
    return backed.padding([.bottom], 34.0 / 3)
  }
}
