import DisplayList

/// `frame(width:height:alignment:)`.
struct FixedFrame: WrapperKind {
  let content: View
  let lengths: Proposal
  let alignment: Alignment

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    if let width = lengths.width, let height = lengths.height { return Size(width: width, height: height) }
    return lengths.size(ideal: try content.size(for: offer(for: proposal), in: context))
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let box = Rect(origin: .zero, size: size)
    return [try Placement(content, aligned: alignment, in: box, proposal: offer(for: proposal), context: context)]
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    try content.spacing(framedOn: Axis.allCases.filter { lengths[$0] != nil }, in: context)
  }

  private func offer(for proposal: Proposal) -> Proposal {
    Proposal(width: lengths.width ?? proposal.width, height: lengths.height ?? proposal.height)
  }
}

extension View {
  /// A length that is negative or not finite is ignored, as SwiftUI ignores it.
  package func frame(width: Double? = nil, height: Double? = nil, alignment: Alignment = .centre) -> View {
    func valid(_ length: Double?) -> Double? { length.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil } }
    let lengths = Proposal(width: valid(width), height: valid(height))
    traits.standIn?.grow(horizontally: lengths.width != nil, vertically: lengths.height != nil)
    return View(FixedFrame(content: self, lengths: lengths, alignment: alignment))
  }

  /// The spacing of a frame that constrains these axes of the view.
  func spacing(framedOn axes: [Axis], in context: LayoutContext) throws -> Spacing {
    let own = try spacing(in: context)
    return traits.isSpacer ? own : own.plain(on: Edges(axes.flatMap(Edges.ends)))
  }
}
