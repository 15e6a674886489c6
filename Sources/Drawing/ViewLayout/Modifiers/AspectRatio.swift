import DisplayList

package enum ContentMode: Sendable { case fit, fill }

/// Gives the proposal a shape. The view remains free to take another.
struct AspectRatio: WrapperKind {
  let content: View
  let ratio: Double?
  let mode: ContentMode

  var traits: ViewTraits { content.traits.afterResizing }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try content.size(for: offer(for: proposal, in: context), in: context)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    [Placement(content, at: .zero, proposal: try offer(for: proposal, in: context))]
  }

  private func offer(for proposal: Proposal, in context: LayoutContext) throws -> Proposal {
    guard proposal != .unspecified else { return proposal }
    let ratio = try ratio ?? idealRatio(in: context)
    guard ratio.isFinite, ratio > 0 else { return proposal }
    let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
    let width = (mode == .fit ? widths.min() : widths.max()) ?? 0
    return Proposal(width: width, height: width / ratio)
  }

  private func idealRatio(in context: LayoutContext) throws -> Double {
    let ideal = try content.size(for: .unspecified, in: context)
    return ideal.width == ideal.height ? 1 : ideal.width / ideal.height
  }
}

extension View {
  /// The ratio is the width over the height. Without one, that of the view's ideal size is kept.
  package func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> View {
    View(AspectRatio(content: self, ratio: ratio, mode: contentMode))
  }
}
