extension SVGWriter {
  /// Each backdrop costs a blur and a copy of what lies under it. Past either limit, backdrops are left out.
  private static let mostBackdrops = 48
  private static let mostRepeatedBytes = 2_000_000

  /// SVG cannot read what is already painted, so this paints what lies near the outline again, blurred.
  ///
  /// The copy leaves out earlier backdrops. Otherwise each one would double the work.
  mutating func backdrop(_ path: Path, radius asked: Double, at place: Place) -> String {
    guard let earlier = place.earlier, asked > 0, backdropCount < Self.mostBackdrops,
      repeatedBytes < Self.mostRepeatedBytes, let fromDocument = place.toDocument.inverted,
      let shown = path.bounds.intersection(place.visible)
    else { return "" }
    backdropCount += 1
    let radius = min(asked, Self.widestBlur)
    var apart = place.inside.inside
    apart.earlier = nil
    apart.visible = shown.inset(by: -Item.blurReach * radius)
    let under = earlier.map { Item.group(Array($0.items), .transform($0.toDocument.then(fromDocument))) }
    let content = markup(under, at: apart)
    repeatedBytes += content.utf8.count
    var steps = "<feGaussianBlur stdDeviation='\(SVGText.number(radius))'/>"
    let reached = apart.visible.applying(place.toDocument)
    if reached.minX < 0 || reached.minY < 0 || reached.maxX > canvas.maxX || reached.maxY > canvas.maxY {
      // In a corner of the picture three quarters of the blur are empty, and the sharp original would show through.
      steps += "<feColorMatrix values='1 0 0 0 0 0 1 0 0 0 0 0 1 0 0 0 0 0 4 0'/>"
    }
    guard !content.isEmpty, let blur = filter(steps, over: apart.visible, at: apart) else { return "" }
    return "<g\(SVGText.transform(place.pending))\(clip(path))><g\(blur)>\(content)</g></g>"
  }
}
