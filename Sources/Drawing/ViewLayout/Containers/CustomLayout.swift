import DisplayList

/// A type of the repository that conforms to `Layout`. The bounds that it is given have their origin at zero.
package struct CustomLayout: ViewKind {
  package typealias Measure = (Proposal, [Subview]) throws -> Size
  package typealias Arrange = (_ bounds: Rect, Proposal, [Subview]) throws -> Void
  package typealias Align = (AlignmentKey, _ bounds: Rect, Proposal, [Subview]) throws -> Double?

  /// SwiftUI's `LayoutSubview`.
  package final class Subview {
    package let view: View
    private let context: LayoutContext
    fileprivate var placement: Placement?

    fileprivate init(_ view: View, context: LayoutContext) {
      self.view = view
      self.context = context
    }

    package var traits: ViewTraits { view.traits }

    package func size(for proposal: Proposal) throws -> Size { try view.size(for: proposal, in: context) }

    package func dimensions(for proposal: Proposal) throws -> Dimensions {
      try view.dimensions(for: proposal, in: context)
    }

    package func spacing() throws -> Spacing { try view.spacing(in: context) }

    package func place(at point: Point, anchor: Point = .zero, proposal: Proposal) throws {
      placement = try Placement(view, anchor: anchor, at: point, proposal: proposal, context: context)
    }
  }

  private let children: [View]
  private let sizeThatFits: Measure
  private let placeSubviews: Arrange
  private let explicitAlignment: Align?

  package init(
    _ children: [View], sizeThatFits: @escaping Measure, placeSubviews: @escaping Arrange,
    explicitAlignment: Align? = nil
  ) {
    self.children = children
    self.sizeThatFits = sizeThatFits
    self.placeSubviews = placeSubviews
    self.explicitAlignment = explicitAlignment
  }

  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try sizeThatFits(proposal, subviews(in: context))
  }

  /// A child that the layout does not place is centred.
  package func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let bounds = Rect(origin: .zero, size: size)
    let subviews = subviews(in: context)
    try placeSubviews(bounds, proposal, subviews)
    let middle = Point(x: 0.5, y: 0.5)
    return try subviews.map { subview in
      try subview.placement
        ?? Placement(subview.view, anchor: middle, at: bounds.centre, proposal: proposal, context: context)
    }
  }

  package func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?
  {
    let bounds = Rect(origin: .zero, size: size)
    if let own = try explicitAlignment?(key, bounds, proposal, subviews(in: context)) { return own }
    guard key.isInherited else { return nil }
    return try arrange(in: size, for: proposal, in: context).combinedGuide(key, in: context)
  }

  package func spacing(in context: LayoutContext) throws -> Spacing {
    Spacing(unionOf: try children.map { try $0.spacing(in: context) })
  }

  private func subviews(in context: LayoutContext) -> [Subview] { children.map { Subview($0, context: context) } }
}
