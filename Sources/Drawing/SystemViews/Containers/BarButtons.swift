import DisplayList
import ViewLayout

/// One thing in a toolbar.
package enum BarItem {
  case view(View)
  /// On iOS 26 this view stands alone, without glass.
  case bare(View)
  /// A gap, which also parts the glass of the items around it.
  case spacer(isFlexible: Bool)
}

/// Lines up the items at one end of a bar. On iOS 26, neighbouring symbols share one pane of glass.
struct BarButtons {
  static let height = 44.0

  let look: ContainerLook
  /// The bar's slot, in which the items are tried out.
  let slot: Slot
  let context: LayoutContext

  func row(of items: [BarItem]) throws -> View {
    var parts: [View] = []
    var symbols: [View] = []
    func endSymbols() {
      if !symbols.isEmpty { parts.append(onGlass(.hStack(spacing: 8, symbols))) }
      symbols = []
    }
    for item in items {
      switch item {
      case .view(let view) where look.isRounded:
        let trial = try slot.place(Placement(view, at: .zero, proposal: .unspecified), context: context)
        if trial.firstText() != nil {
          endSymbols()
          parts.append(onGlass(view.padding(.horizontal, 16)).touching(.area))
        } else if trial.frame.width > 0 {
          symbols.append(view.padding(.horizontal, 4).frame(minWidth: Self.height).touching(.area))
        }
      case .view(let view), .bare(let view):
        endSymbols()
        parts.append(view)
      case .spacer(let isFlexible):
        endSymbols()
        if isFlexible { parts.append(.spacer(along: .horizontal, minLength: 0)) }
      }
    }
    endSymbols()
    return .hStack(spacing: look.isRounded ? 12 : 16, parts)
  }

  private func onGlass(_ view: View) -> View { view.frame(height: Self.height).background(look.glass()) }
}
