import DisplayList

/// Sets one of a view's guides.
struct AlignmentGuide: WrapperKind {
  let content: View
  let key: AlignmentKey
  let value: (Dimensions) throws -> Double

  func explicitGuide(_ key: AlignmentKey, size: Size, for proposal: Proposal, in context: LayoutContext) throws
    -> Double?
  {
    guard key == self.key else { return try content.explicitGuide(key, for: proposal, in: context) }
    return try value(content.dimensions(for: proposal, in: context))
  }
}

extension View {
  package func alignmentGuide(_ key: AlignmentKey, _ value: @escaping (Dimensions) throws -> Double) -> View {
    View(AlignmentGuide(content: self, key: key, value: value))
  }
}
