import DisplayList

/// Changes how a view is painted, and leaves its layout alone.
struct VisualEffect: WrapperKind {
  let content: View
  /// Makes the effect from the frame, rounded to pixels, and from the slot.
  let make: (Rect, Slot) throws -> Effect?

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let effect = try make(context.rounded(slot.frame), slot)
    var inside = slot
    if case .transform = effect { inside.viewport = nil }
    var node = try placeContent(in: inside, context: context)
    if let effect { node.effects = [effect] }
    return node
  }
}

extension View {
  /// The closure is given the view's frame in the picture, rounded to pixels.
  package func effect(_ make: @escaping (Rect) throws -> Effect) -> View {
    View(VisualEffect(content: self) { frame, _ in try make(frame) })
  }

  package func effect(_ effect: Effect) -> View { self.effect { _ in effect } }

  package func opacity(_ share: Double) -> View { effect(.opacity(min(share.asLength, 1))) }

  package func clipped() -> View { clip { Path($0) } }

  package func clip(to outline: @escaping (Rect) throws -> Path) -> View { effect { .clip(try outline($0)) } }

  package func shadow(_ colour: SolidColour, radius: Double, x: Double = 0, y: Double = 0) -> View {
    effect(.shadow(colour, radius: radius, offset: Point(x: x, y: y)))
  }

  /// Transforms the view about an anchor, given in shares of its size. From right to left, both are mirrored.
  package func transform(_ transform: Transform, anchor: Point = Point(x: 0.5, y: 0.5)) -> View {
    View(
      VisualEffect(content: self) { frame, slot in
        guard slot.isRightToLeft else { return .transform(transform.about(frame.point(atUnit: anchor))) }
        let mirrored = Transform(a: -1).then(transform).then(Transform(a: -1))
        return .transform(mirrored.about(frame.point(atUnit: Point(x: 1 - anchor.x, y: anchor.y))))
      })
  }

  /// Mirrors what the view paints if the direction is right to left.
  package func flipsForRightToLeft() -> View {
    View(
      VisualEffect(content: self) { frame, slot in
        slot.isRightToLeft ? .transform(Transform(a: -1).about(frame.centre)) : nil
      })
  }
}
