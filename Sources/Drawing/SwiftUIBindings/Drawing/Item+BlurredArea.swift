import DisplayList

extension [Item] {
  /// How many square points their shadows, blurs and backdrops cover together. Each counts for no more than the picture.
  func blurredArea(within picture: Rect) -> Double {
    reduce(0) { sum, item in sum + item.blurredArea(within: picture) }
  }
}

extension Item {
  fileprivate func blurredArea(within picture: Rect) -> Double {
    func ownArea() -> Double { bounds.map { min($0.width, picture.width) * min($0.height, picture.height) } ?? 0 }
    return switch self {
    case .backdrop: ownArea()
    case .group(let items, .shadow), .group(let items, .blur): ownArea() + items.blurredArea(within: picture)
    case .group(let items, .mask(let mask)): items.blurredArea(within: picture) + mask.blurredArea(within: picture)
    case .group(let items, _): items.blurredArea(within: picture)
    case .fill, .stroke, .glyphs, .image: 0
    }
  }
}
