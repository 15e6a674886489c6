extension Path {
  /// The same outline, with each subpath running the other way. Added to a larger shape, it cuts a hole.
  package var reversed: Path {
    var result = Path()
    var start = Point.zero
    var current = Point.zero
    // Each of these leads back to where a segment of the current subpath began.
    var stepsBack: [Element] = []
    func finishSubpath(isClosed: Bool) {
      guard !stepsBack.isEmpty else { return }
      result.elements += [.move(current)] + stepsBack.reversed() + (isClosed ? [.close] : [])
      stepsBack = []
    }
    for element in elements {
      switch element {
      case .move(let point):
        finishSubpath(isClosed: false)
        start = point
        current = point
      case .line(let end):
        stepsBack.append(.line(current))
        current = end
      case .quadCurve(let end, let control):
        stepsBack.append(.quadCurve(current, control: control))
        current = end
      case .curve(let end, let first, let second):
        stepsBack.append(.curve(current, control1: second, control2: first))
        current = end
      case .close:
        finishSubpath(isClosed: true)
        current = start
      }
    }
    finishSubpath(isClosed: false)
    return result
  }
}
