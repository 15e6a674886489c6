import DisplayList

/// An overlay, a background or a mask: a second view that is offered the size of the first, and has no say in it.
struct Layer: WrapperKind {
  enum Role { case overlay, background, mask }

  let content: View
  let role: Role
  let alignment: Alignment
  /// Makes the second view once the first is placed.
  let make: (Placed) throws -> View

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let primary = try content.place(in: slot, context: context)
    let layer = try make(primary)
    let offer = Proposal(slot.size)
    let target = try content.dimensions(for: slot.proposal, in: context).guides(alignment)
    let guides = try layer.dimensions(for: offer, in: context).guides(alignment)
    let origin = Point(x: target.x - guides.x, y: target.y - guides.y)
    let secondary = try slot.place(Placement(layer, at: origin, proposal: offer), context: context)
    switch role {
    case .overlay:
      return Placed(frame: slot.frame, children: [primary, secondary])
    case .background:
      return Placed(frame: slot.frame, children: [secondary, primary])
    case .mask:
      var node = Placed(frame: slot.frame, children: [primary])
      node.effects = [.mask(secondary.displayList)]
      return node
    }
  }
}

extension View {
  package func overlay(_ view: View, alignment: Alignment = .centre) -> View {
    View(Layer(content: self, role: .overlay, alignment: alignment) { _ in view })
  }

  package func background(_ view: View, alignment: Alignment = .centre) -> View {
    View(Layer(content: self, role: .background, alignment: alignment) { _ in view })
  }

  /// A background of a shape style, which extends into the safe area at the edges that touch it.
  package func background(style: View, ignoresSafeAreaEdges edges: Edges = .all) -> View {
    background(style.ignoresSafeArea(edges))
  }

  package func background(_ colour: SolidColour, ignoresSafeAreaEdges edges: Edges = .all) -> View {
    background(style: .colour(colour), ignoresSafeAreaEdges: edges)
  }

  package func mask(_ view: View, alignment: Alignment = .centre) -> View {
    View(Layer(content: self, role: .mask, alignment: alignment) { _ in view })
  }

  /// An overlay that is made from the values that this view has for a preference.
  package func overlay(preference key: String, alignment: Alignment = .centre, _ make: @escaping ([Any]) throws -> View)
    -> View
  {
    View(Layer(content: self, role: .overlay, alignment: alignment) { try make($0.preferences(for: key)) })
  }

  /// A background that is made from the values that this view has for a preference.
  package func background(
    preference key: String, alignment: Alignment = .centre, _ make: @escaping ([Any]) throws -> View
  ) -> View {
    View(Layer(content: self, role: .background, alignment: alignment) { try make($0.preferences(for: key)) })
  }
}
