import ViewLayout

extension View {
  /// An icon beside the middle of a title's first line. In a list, icons have a column of a fixed width.
  package static func label(icon: View, title: View, column: Double?) -> View {
    let line = AlignmentKey(name: "label's first line", axis: .vertical) { view in
      let furtherLines = try view.guide(.lastTextBaseline) - view.guide(.firstTextBaseline)
      return (view.size.height - furtherLines) / 2
    }
    guard let column else { return hStack(alignment: line, spacing: 8, [icon, title]) }
    // A large symbol reaches into the row's margins, and does not make the row higher.
    let slot = icon.padding(.vertical, -4).frame(width: column)
    return hStack(alignment: line, spacing: 16, [slot, title])
  }

  /// A label at the leading end of the width that is offered, and a control at the trailing end.
  package static func labelled(_ control: View, by label: View) -> View {
    hStack(spacing: 0, [label, .spacer(along: .horizontal), control])
  }
}
