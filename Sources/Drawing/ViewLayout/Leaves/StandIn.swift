import DisplayList

/// A hatched box in place of a view that cannot be drawn.
///
/// Taking all spare room would push the real views around, so it grows only where a frame says how large the view is.
final class StandIn: ViewKind {
  /// A middle grey shows on light and on dark.
  private static let grey = SolidColour(hex: 0x8E8E93)
  private static let pitch = 8.0
  /// Even in a crowded stack, the box must be seen.
  private static let leastLength = 12.0
  /// A box that needs more lines than this is larger than any screen, and gets them further apart.
  private static let mostLines = 400.0

  private let ideal: Size
  private var framedAxes: Set<Axis> = []

  init(ideal: Size) { self.ideal = ideal }

  var traits: ViewTraits {
    var traits = ViewTraits()
    traits.standIn = self
    return traits
  }

  /// A frame calls this when it is put around the box, before any layout.
  func grow(horizontally: Bool, vertically: Bool) {
    if horizontally { framedAxes.insert(.horizontal) }
    if vertically { framedAxes.insert(.vertical) }
  }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    var size = proposal.size(ideal: ideal)
    for axis in Axis.allCases where !framedAxes.contains(axis) {
      size[axis] = min(max(size[axis], Self.leastLength), ideal[axis])
    }
    return size
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let box = context.rounded(slot.frame)
    let span = box.width + box.height
    var hatching = Path()
    for distance in stride(from: 0, to: span, by: max(Self.pitch, span / Self.mostLines)) {
      hatching.elements.append(.move(Point(x: box.minX + distance, y: box.minY)))
      hatching.elements.append(.line(Point(x: box.minX + distance - box.height, y: box.maxY)))
    }
    let line = Paint.colour(Self.grey.opacity(0.4))
    let items: [Item] = [
      .fill(Path(box), .colour(Self.grey.opacity(0.1))),
      .stroke(hatching, line, Stroke(width: 0.5)),
      .stroke(Path(box.inset(by: 0.5)), line, Stroke(width: 1)),
    ]
    var node = Placed(frame: slot.frame, items: items)
    node.effects = [.clip(Path(box))]
    return node
  }
}

extension View {
  package static func standIn(ideal: Size = Size(width: 88, height: 44)) -> View { View(StandIn(ideal: ideal)) }
}
