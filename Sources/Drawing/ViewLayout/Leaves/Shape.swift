import DisplayList

/// Something that is painted to fit its frame: a shape, a colour, a gradient or a canvas.
struct Shape: ViewKind {
  let sizing: (Proposal) throws -> Size
  let paint: (Rect) throws -> [Item]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { try sizing(proposal) }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    Placed(frame: slot.frame, items: try paint(context.rounded(slot.frame)))
  }
}

extension View {
  /// Makes a view that by default takes all that it is offered. It paints in its frame, rounded to pixels.
  package static func shape(
    sizing: @escaping (Proposal) throws -> Size = { $0.size() }, paint: @escaping (Rect) throws -> [Item]
  ) -> View {
    View(Shape(sizing: sizing, paint: paint))
  }

  package static func colour(_ colour: SolidColour) -> View {
    shape { colour.alpha > 0 ? [.fill(Path($0), .colour(colour))] : [] }
  }
}

extension Proposal {
  /// The largest square that fits, which is the size that a `Circle` takes.
  package var square: Size {
    let side = [width, height].compactMap { $0 }.min() ?? size().width
    return Size(width: side, height: side)
  }
}
