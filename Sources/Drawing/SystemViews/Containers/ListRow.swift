import DisplayList
import Styles
import ViewLayout

/// What a row asks of the list that holds it.
package struct ListRowTraits {
  fileprivate static let key = "listRow"

  /// The insets that replace the usual ones.
  package var insets: [Edge: Double] = [:]
  package var background: View?
  /// Whether the separator at an edge is shown, where the row has said so.
  package var separators: [Edge: Bool] = [:]
  package var sectionSeparators: [Edge: Bool] = [:]
  package var separatorColour: SolidColour?
  package var sectionSpacing: Double?
  /// The two parts of a row that ends in a chevron.
  var chevron: (content: View, accessory: View)?

  func insets(replacing usual: Insets) -> Insets { insets.reduce(into: usual) { $0[$1.key] = $1.value } }
}

extension View {
  package var listRow: ListRowTraits { traits.values[ListRowTraits.key] as? ListRowTraits ?? ListRowTraits() }

  package func changingListRow(_ change: (inout ListRowTraits) throws -> Void) rethrows -> View {
    var changed = listRow
    try change(&changed)
    return layoutValue(changed, for: ListRowTraits.key)
  }

  /// A row's content with a chevron at its end, as a link has. That of an open group points down.
  package func withChevron(_ colour: SolidColour, isOpen: Bool = false, look: ContainerLook) -> View {
    let scale = TextStyle.body.size(at: look.textSize) / 17
    let size = Size(width: (look.isRounded ? 11 : 8.5) * scale, height: 12 * scale)
    let chevron = View.shape { frame in
      let corners = [Point(x: -2.4, y: -4.7), Point(x: 2.4, y: 0), Point(x: -2.4, y: 4.7)]
      var path = Path()
      for corner in corners {
        let turned = isOpen ? Point(x: corner.y, y: corner.x) : corner
        path.addLine(to: Point(x: frame.midX + turned.x * scale, y: frame.midY + turned.y * scale))
      }
      return [.stroke(path, .colour(colour), Stroke(width: 1.8 * scale, cap: .round, join: .round))]
    }
    let accessory = chevron.frame(width: size.width, height: size.height).flipsForRightToLeft()
    return View.hStack(spacing: 10.5, [frame(maxWidth: .infinity, alignment: .leading), accessory])
      .changingListRow { $0.chevron = (self, accessory) }
  }

  /// A row with a badge at its end, or before its chevron.
  package func withRowBadge(_ badge: View) -> View {
    let content = (listRow.chevron?.content ?? self).frame(maxWidth: .infinity, alignment: .leading)
    let parts = [content, badge.fixedSize()] + (listRow.chevron.map { [$0.accessory] } ?? [])
    return View.hStack(spacing: 10.5, parts).changingListRow { $0 = listRow }
  }
}

/// A row of a list, with its content centred between its insets, and the line under it.
struct ListRow: ViewKind {
  let content: View
  let metrics: ListMetrics
  let minimumHeight: Double
  var hasSeparator = false

  private var insets: Insets { content.listRow.insets(replacing: metrics.rowInsets) }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    let width = proposal.size().width
    let ideal = try content.size(for: Proposal(width: width - insets.horizontal, height: nil), in: context)
    return Size(width: width, height: context.roundedUp(max(minimumHeight, ideal.height + insets.vertical)))
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let room = Rect(origin: .zero, size: size).inset(by: insets)
    let offer = Proposal(width: room.width, height: nil)
    return [try Placement(content, aligned: .leading, in: room, proposal: offer, context: context)]
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let placement = try arrange(in: slot.size, for: slot.proposal, in: context)[0]
    var node = try slot.place([placement], context: context)
    node.touch = .area
    guard hasSeparator else { return node }
    // The line starts under the row's first text, unless a guide says otherwise.
    let text = node.firstText().map { slot.isRightToLeft ? slot.frame.maxX - $0.maxX : $0.minX - slot.frame.minX }
    let start = try guide("listRowSeparatorLeading", of: placement, context) ?? text ?? insets.leading
    let end =
      try guide("listRowSeparatorTrailing", of: placement, context) ?? slot.size.width - metrics.separatorTrailingInset
    let thickness = metrics.separatorThickness ?? context.pixel
    let line = Placement(
      .colour(content.listRow.separatorColour ?? metrics.separatorColour),
      at: Point(x: start, y: slot.size.height - thickness), proposal: Proposal(width: end - start, height: thickness))
    node.children.append(try slot.place(line, context: context))
    return node
  }

  private func guide(_ name: String, of placement: Placement, _ context: LayoutContext) throws -> Double? {
    try [placement].combinedGuide(AlignmentKey(name: name, axis: .horizontal) { _ in 0 }, in: context)
  }
}
