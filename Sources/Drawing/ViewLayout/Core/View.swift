import DisplayList

/// Where a view stands in the source.
package struct Origin: Hashable, Sendable {
  /// The view's name in Swift.
  package var type: String
  package var file: String?
  package var line: Int?
  /// Whether the content rests on a placeholder or a guess.
  package var isMarked: Bool

  package init(type: String, file: String? = nil, line: Int? = nil, isMarked: Bool = false) {
    self.type = type
    self.file = file
    self.line = line
    self.isMarked = isMarked
  }
}

/// A view that is ready for layout.
///
/// It remembers its answers. A stack asks each child three times or more, so nested stacks would otherwise take
/// exponential time.
package final class View {
  private struct GuideQuestion: Hashable {
    let key: AlignmentKey
    let proposal: Proposal
  }

  package let kind: any ViewKind
  package let traits: ViewTraits
  package var origin: Origin?
  private var sizes: [Proposal: Size] = [:]
  private var guides: [GuideQuestion: Double?] = [:]
  private var knownSpacing: Spacing?
  /// The container's size for which the answers hold, if any of them depends on it.
  private var assumedContainer: Size?

  package init(_ kind: any ViewKind, origin: Origin? = nil, traits: ViewTraits? = nil) {
    self.kind = kind
    self.origin = origin
    self.traits = traits ?? kind.traits
  }

  /// The size that the view takes. It may be infinite, but is neither negative nor NaN.
  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    let proposal = proposal.asLengths
    forgetIfContainerChanged(context)
    if let size = sizes[proposal] { return size }
    let reads = context.containerReads
    let size = try context.step { try kind.size(for: proposal, in: context).asLengths }
    if context.containerReads != reads { assumedContainer = context.containerSize }
    sizes[proposal] = size
    return size
  }

  package func dimensions(for proposal: Proposal, in context: LayoutContext) throws -> Dimensions {
    Dimensions(size: try size(for: proposal, in: context), view: self, proposal: proposal, context: context)
  }

  package func explicitGuide(_ key: AlignmentKey, for proposal: Proposal, in context: LayoutContext) throws -> Double? {
    let question = GuideQuestion(key: key, proposal: proposal.asLengths)
    let size = try size(for: proposal, in: context)
    if let answer = guides[question] { return answer }
    let reads = context.containerReads
    let answer = try context.step { try kind.explicitGuide(key, size: size, for: question.proposal, in: context) }
    if context.containerReads != reads { assumedContainer = context.containerSize }
    guides.updateValue(answer, forKey: question)
    return answer
  }

  package func spacing(in context: LayoutContext) throws -> Spacing {
    if let knownSpacing { return knownSpacing }
    let spacing = try context.step { try kind.spacing(in: context) }
    knownSpacing = spacing
    return spacing
  }

  /// Places the view in a slot whose size is the one that it answered to the slot's proposal.
  package func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let placed = try context.step { try kind.place(in: slot, context: context) }
    guard let origin else { return placed }
    // A kind may hand on the node of another view, which keeps its own origin.
    var named = placed.origin == nil ? placed : Placed(frame: slot.frame, children: [placed])
    named.origin = origin
    return named
  }

  /// The same view with an origin. If it has one already, the new one goes around it.
  package func from(_ origin: Origin) -> View {
    self.origin == nil ? View(kind, origin: origin, traits: traits) : View(Group(content: self), origin: origin)
  }

  private func forgetIfContainerChanged(_ context: LayoutContext) {
    guard let assumedContainer, assumedContainer != context.readContainerSize() else { return }
    sizes = [:]
    guides = [:]
    self.assumedContainer = nil
  }
}

/// A wrapper that changes nothing.
private struct Group: WrapperKind {
  let content: View
}
