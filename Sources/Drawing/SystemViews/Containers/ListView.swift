import DisplayList
import ViewLayout

package struct ListSection {
  let header: View?
  let rows: [View]
  let footer: View?

  package init(header: View?, rows: [View], footer: View?) {
    self.header = header
    self.rows = rows
    self.footer = footer
  }
}

/// One screenful of a list. Rows below that are not even measured.
package struct ListView: ViewKind {
  /// A header, a row or a footer, with the room above it.
  private struct Line {
    var gap: Double
    let view: View
  }

  /// The room below the last row.
  private static let endGap = 20.0

  /// The margins that replace the usual ones.
  package var margins: [Edge: Double] = [:]
  package var rowSpacing = 0.0
  package var sectionSpacing: Double?
  package var minimumRowHeight: Double?
  package var showsBackground = true
  package var position = ScrollPosition(along: .vertical)
  let sections: [ListSection]
  let appearance: ListAppearance
  let look: ContainerLook

  package init(_ sections: [ListSection], appearance: ListAppearance, look: ContainerLook) {
    self.sections = sections
    self.appearance = appearance
    self.look = look
  }

  package var view: View {
    guard showsBackground else { return View(self) }
    return View(self).background(look.colour(appearance.isGrouped ? "systemGroupedBackground" : "systemBackground"))
  }

  /// A list has no height of its own, which is why one inside a scroll view cannot be seen.
  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { proposal.size(ideal: .zero) }

  package func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let metrics = ListMetrics(appearance: appearance, look: look, width: slot.size.width)
    let unsafe = slot.safeAreaInsets
    let covered = slot.frame.inset(by: Insets(top: -unsafe.top, bottom: -unsafe.bottom))
    let end = min(covered.maxY, slot.viewport?.maxY ?? .infinity) - slot.frame.minY
    let leading = margins[.leading] ?? metrics.margin
    let offer = Proposal(width: slot.size.width - leading - (margins[.trailing] ?? metrics.margin), height: nil)
    var node = Placed(frame: slot.frame)
    try context.inContainer(of: slot.size) {
      let lines = lines(metrics)
      let start = margins[.top] ?? topGap(in: slot, metrics)
      var top = start - (try offset(of: lines, from: start, offering: offer, in: slot, context: context))
      for line in lines where top < end || context.placesEverything {
        let placement = Placement(line.view, at: Point(x: leading, y: top + line.gap), proposal: offer)
        var inside = try slot.slot(for: placement, context: context)
        inside.safeArea = SafeArea(inside.frame)
        node.children.append(try line.view.place(in: inside, context: context))
        top += line.gap + inside.size.height
      }
    }
    node.effects = [.clip(Path(context.rounded(covered)))]
    return node.responding(with: position)
  }

  /// Measures the lines as far as the reader has scrolled. If there are more, another screenful is taken to follow.
  private func offset(
    of lines: [Line], from start: Double, offering offer: Proposal, in slot: Slot, context: LayoutContext
  )
    throws -> Double
  {
    let wanted = position.wanted ?? 0
    var bottom = start
    for line in lines {
      guard bottom < wanted + slot.size.height else {
        return position.settle(usual: 0, limit: wanted + slot.size.height)
      }
      bottom += line.gap + (try line.view.size(for: offer, in: context).height)
    }
    let overhang = bottom - slot.size.height
    return position.settle(usual: 0, limit: overhang > 0 ? overhang + Self.endGap : 0)
  }

  private func topGap(in slot: Slot, _ metrics: ListMetrics) -> Double {
    let bar = slot.coordinateSpaces[NavigationScreen.largeTitleSpace]
    if let bar, abs(bar.maxY - slot.frame.minY) < 1, appearance.isGrouped { return 0 }
    return metrics.topGap(hasHeader: sections.first?.header != nil)
  }

  private func lines(_ metrics: ListMetrics) -> [Line] {
    var all: [Line] = []
    var previous: ListSection?
    for section in sections {
      var lines = section.header.map { [caption($0, insets: metrics.headerInsets)] } ?? []
      lines += section.rows.indices.map { Line(gap: $0 == 0 ? 0 : rowSpacing, view: row($0, of: section, metrics)) }
      lines += section.footer.map { [caption($0, insets: metrics.footerInsets)] } ?? []
      if let previous, !lines.isEmpty {
        let spacing = (section.rows + previous.rows).lazy.compactMap(\.listRow.sectionSpacing).first
        lines[0].gap = metrics.gap(
          afterFooter: previous.footer != nil, beforeHeader: section.header != nil, spacing: spacing ?? sectionSpacing)
      }
      all += lines
      previous = section
    }
    return all
  }

  private func caption(_ view: View, insets: Insets) -> Line {
    let wide = view.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
    return Line(gap: 0, view: wide.padding(view.listRow.insets(replacing: insets)))
  }

  private func row(_ index: Int, of section: ListSection, _ metrics: ListMetrics) -> View {
    let content = section.rows[index]
    let traits = content.listRow
    let isFirst = index == 0 || rowSpacing > 0
    let isLast = index == section.rows.count - 1 || rowSpacing > 0
    var row = ListRow(content: content, metrics: metrics, minimumHeight: minimumRowHeight ?? metrics.minimumRowHeight)
    let continues =
      isLast
      ? !appearance.isGrouped && traits.sectionSeparators[.bottom] != false
      : section.rows[index + 1].listRow.separators[.top] != false
    row.hasSeparator = continues && traits.separators[.bottom] != false
    let usual = appearance.isGrouped || showsBackground ? metrics.rowColour : .clear
    var view = View(row).background(traits.background ?? .colour(usual))
    if appearance == .grouped {
      for (edge, isEnd) in [(Edge.top, isFirst), (.bottom, isLast)] where isEnd {
        guard traits.sectionSeparators[edge] != false, traits.separators[edge] != false else { continue }
        view = view.overlay(.divider(colour: metrics.separatorColour), alignment: edge == .top ? .top : .bottom)
      }
    }
    guard appearance.hasCards, isFirst || isLast else { return view }
    let top = isFirst ? metrics.cornerRadius : 0
    let bottom = isLast ? metrics.cornerRadius : 0
    let radii = CornerRadii(topLeft: top, topRight: top, bottomRight: bottom, bottomLeft: bottom)
    return view.clip { Path(roundedRect: $0, radii: radii, isContinuous: true) }
  }
}
