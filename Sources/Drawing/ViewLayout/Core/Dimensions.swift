import DisplayList

/// A view's size and guides under one proposal: SwiftUI's `ViewDimensions`.
package struct Dimensions {
  package let size: Size
  let view: View?
  let proposal: Proposal
  let context: LayoutContext

  /// The dimensions of a plain box, which has no explicit guide.
  package static func box(_ size: Size, in context: LayoutContext) -> Dimensions {
    Dimensions(size: size, view: nil, proposal: Proposal(size), context: context)
  }

  /// The guide that the view or something in it has set.
  package func explicitGuide(_ key: AlignmentKey) throws -> Double? {
    try view?.explicitGuide(key, for: proposal, in: context)
  }

  /// The explicit guide, or else the key's default. It is always finite.
  package func guide(_ key: AlignmentKey) throws -> Double {
    try (explicitGuide(key) ?? key.defaultValue(in: self)).asCoordinate
  }

  func guides(_ alignment: Alignment) throws -> Point {
    try Point(x: guide(alignment.horizontal), y: guide(alignment.vertical))
  }
}
