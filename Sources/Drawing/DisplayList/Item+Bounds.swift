extension Item {
  /// A blur fades to nothing within this many radii.
  static let blurReach = 3.0

  /// A rectangle that holds all that the item paints, or nil if it is sure to paint nothing.
  package var bounds: Rect? {
    switch self {
    case .fill(let path, _, _), .backdrop(let path, _): path.elements.isEmpty ? nil : path.bounds
    case .stroke(let path, _, let stroke): path.elements.isEmpty ? nil : path.bounds.inset(by: -stroke.reach)
    case .glyphs(let glyphs, _): Rect(around: glyphs.flatMap { $0.glyph.bounds.applying($0.transform).corners })
    case .image(_, let rect): Rect(around: rect.corners)
    case .group(let items, let effect): items.bounds.flatMap(effect.bounds(ofContent:))
    }
  }
}

extension [Item] {
  /// A rectangle that holds all that the items paint, or nil if they are sure to paint nothing.
  package var bounds: Rect? { Rect(around: flatMap { $0.bounds?.corners ?? [] }) }
}

extension Effect {
  func bounds(ofContent content: Rect) -> Rect? {
    switch self {
    case .transform(let transform): content.applying(transform)
    case .clip(let path, _): content.intersection(path.bounds)
    case .mask(let items): items.bounds?.intersection(content)
    case .shadow(_, let radius, let offset):
      content.union(content.offset(x: offset.x, y: offset.y).inset(by: -Item.blurReach * max(0, radius)))
    case .blur(let radius): content.inset(by: -Item.blurReach * max(0, radius))
    case .opacity, .colourMatrix, .blend, .isolate: content
    }
  }
}

extension Stroke {
  /// The furthest that the stroke can lie from its path.
  fileprivate var reach: Double {
    let corner = join == .miter ? max(1, miterLimit) : 1
    return max(0, width) / 2 * max(corner, cap == .square ? 1.5 : 1)
  }
}
