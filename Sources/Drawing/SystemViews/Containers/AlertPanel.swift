import DisplayList
import ViewLayout

/// An alert or a confirmation dialog. Its texts and labels come with their fonts and colours.
package struct AlertPanel {
  package var title: View?
  package var message: View?
  package var fields: [View] = []
  package var buttons: [View] = []
  package var cancel: View?
  let look: ContainerLook

  package init(_ look: ContainerLook) { self.look = look }

  private var texts: [View] { [title, message].compactMap(\.self) }

  private var pane: SolidColour {
    look.choose(light: SolidColour(hex: 0xF2F2F2, alpha: 0.97), dark: SolidColour(hex: 0x252527, alpha: 0.97))
  }

  /// Two buttons stand side by side, with the one that cancels first. More stand in a column, with that one last.
  package var alert: View {
    let cancels = cancel.map { [$0] } ?? []
    let isPair = buttons.count + cancels.count == 2
    let all = isPair ? cancels + buttons : buttons + cancels
    guard !look.isRounded else { return roundedPanel(all, along: isPair ? .horizontal : .vertical) }
    let heading = View.vStack(spacing: 3, texts + fields.map(field)).padding(.horizontal, 16).padding(.vertical, 19)
    let cells = all.map { cell($0, height: 44) }
    let actions = isPair ? [parted(cells, along: .horizontal).frame(height: 44)] : cells
    return parted([heading] + actions, along: .vertical).frame(width: 270).fixedSize()
      .background(.panel(pane, radius: 14))
  }

  /// Before iOS 26 a dialog stands at the bottom. Since then it floats, and a tap beside it cancels it.
  package var dialog: View {
    guard !look.isRounded else { return roundedPanel(buttons, along: .vertical) }
    let heading = texts.isEmpty ? [] : [View.vStack(spacing: 4, texts).padding(14)]
    let choices = parted(heading + buttons.map { cell($0, height: 57) }, along: .vertical)
    var groups = [choices.background(.panel(pane, radius: 14))]
    if let cancel {
      groups.append(cell(cancel, height: 57).background(.panel(look.colour("tertiarySystemBackground"), radius: 14)))
    }
    return View.vStack(spacing: 8, groups).fixedSize(horizontal: false).padding(.horizontal, 8)
      .fillingOffer(alignment: .bottom)
  }

  private func roundedPanel(_ labels: [View], along axis: Axis) -> View {
    let pills = labels.map { cell($0, height: 48).background(.pill(look.colour("secondarySystemFill"))) }
    let heading = View.vStack(alignment: .leading, spacing: 8, texts).frame(maxWidth: .infinity, alignment: .leading)
      .padding(Insets(top: 6, leading: 14, bottom: 12, trailing: 14))
    let parts = (texts.isEmpty ? [] : [heading]) + fields.map(field) + [.stack(axis, spacing: 8, pills)]
    return View.vStack(spacing: 8, parts).padding(16).frame(width: 320).fixedSize().background(.panel(pane, radius: 34))
  }

  private func cell(_ label: View, height: Double) -> View {
    label.padding(.horizontal, 8).frame(minWidth: 0, maxWidth: .infinity).frame(height: height).touching(.area)
  }

  private func field(_ view: View) -> View {
    guard !look.isRounded else {
      return cell(view.padding(.horizontal, 8), height: 48).background(.pill(look.colour("secondarySystemFill")))
    }
    return cell(view, height: 30).background(.panel(look.colour("systemBackground"), radius: 7)).padding([.top], 10)
  }

  private func parted(_ views: [View], along axis: Axis) -> View {
    let lined = views.flatMap { [View.divider(along: axis.other, colour: look.colour("separator")), $0] }
    return .stack(axis, spacing: 0, Array(lined.dropFirst()))
  }
}
