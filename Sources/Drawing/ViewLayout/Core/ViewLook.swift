import DisplayList

/// What a view paints by itself, in as few figures as tell two versions of it apart.
package struct ViewLook: Hashable, Sendable {
  /// The colour of its first shape or symbol.
  package private(set) var colour: SolidColour?
  package private(set) var textColour: SolidColour?
  /// The size of its font, in points.
  package private(set) var textSize: Double?
  /// The key of its first picture.
  package private(set) var picture: String?
  package var subject: Subject?

  mutating func add(_ items: [Item]) {
    for item in items {
      switch item {
      case .fill(_, .colour(let solid), _), .stroke(_, .colour(let solid), _): colour = colour ?? solid
      case .glyphs(let glyphs, let paint):
        if case .colour(let solid) = paint { textColour = textColour ?? solid }
        textSize = textSize ?? glyphs.first.map { abs($0.transform.d) }
      case .image(let image, _): picture = picture ?? image.key
      case .group(let inner, _): add(inner)
      case .fill, .stroke, .backdrop: break
      }
    }
  }
}
