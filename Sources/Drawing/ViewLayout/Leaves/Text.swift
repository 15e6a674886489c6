import DisplayList
import Typesetting

/// Text, which wraps, shrinks and truncates to fit what it is offered.
struct Text: ViewKind {
  let shaped: ShapedText
  let string: String?
  let subject: Subject?

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    proposal == .zero ? .zero : block(for: proposal).size
  }

  func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?
  {
    switch key.identity {
    case .firstBaseline: block(for: proposal).firstBaseline
    case .lastBaseline: block(for: proposal).lastBaseline
    case .share, .custom: nil
    }
  }

  func spacing(in context: LayoutContext) throws -> Spacing {
    let ideal = block(for: .unspecified)
    return .text(firstLine: ideal.firstLineMetrics, lastLine: ideal.lastLineMetrics, in: context)
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    var node = Placed(frame: slot.frame)
    node.text = string
    node.subject = subject
    // Most of a long list is never seen, and outlines are the dearest part of text.
    guard slot.isNearViewport, slot.proposal != .zero else { return node }
    let corner = context.rounded(slot.frame).origin
    let block = block(for: slot.proposal)
    if let string, block.losesMuch(of: string) { node.roles = .truncated }
    node.items = [.group(block.items, .transform(Transform(tx: corner.x, ty: corner.y)))]
    return node
  }

  private func block(for proposal: Proposal) -> TextBlock { shaped.fit(width: proposal.width, height: proposal.height) }
}

extension Spacing {
  /// The spacing of text whose first and last lines have these metrics.
  package static func text(firstLine first: FontMetrics, lastLine last: FontMetrics, in context: LayoutContext)
    -> Spacing
  {
    func air(_ line: FontMetrics) -> Double { context.roundedUp(line.lineHeight / 10) }
    let leading = context.roundedUp(first.pitch - first.lineHeight)
    let below = air(last) + max(last.lineHeight - last.capHeight, last.descender)
    var spacing = Spacing.plain
    spacing[.top] = Side(gapToText: leading, gapToPlain: air(first) + first.descender, hasLine: true)
    spacing[.bottom] = Side(gapToText: 0, gapToPlain: below, hasLine: true)
    return spacing
  }
}

extension View {
  /// The string is what the view tree gives as the view's text. It is nil for one that is not to be read.
  package static func text(_ shaped: ShapedText, string: String?, subject: Subject? = nil) -> View {
    View(Text(shaped: shaped, string: string, subject: subject))
  }

  package static func text(_ styled: StyledText, typesetter: Typesetter, subject: Subject? = nil) throws -> View {
    text(try typesetter.shape(styled), string: styled.readableText, subject: subject)
  }
}
