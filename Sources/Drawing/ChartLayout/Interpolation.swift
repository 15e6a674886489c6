import DisplayList

/// How a line runs from one of its points to the next. The cases have the names of Charts' `InterpolationMethod`.
package enum Interpolation: String, CaseIterable, Sendable {
  case linear, cardinal, catmullRom, monotone, stepStart, stepCenter, stepEnd

  /// The same course, for a line that is walked backwards.
  var reversed: Interpolation { self == .stepStart ? .stepEnd : self == .stepEnd ? .stepStart : self }

  /// Continues a path through some points.
  func add(_ points: [Point], to path: inout Path) {
    guard let first = points.first else { return }
    path.addLine(to: first)
    for index in points.indices.dropFirst() {
      let start = points[index - 1]
      let end = points[index]
      switch self {
      case .linear: path.addLine(to: end)
      case .stepStart, .stepCenter, .stepEnd:
        let x = self == .stepStart ? start.x : self == .stepEnd ? end.x : (start.x + end.x) / 2
        path.elements += [.line(Point(x: x, y: start.y)), .line(Point(x: x, y: end.y)), .line(end)]
      case .cardinal, .catmullRom, .monotone:
        let leaving = control(at: index - 1, towards: index, among: points)
        let arriving = control(at: index, towards: index - 1, among: points)
        path.elements.append(.curve(end, control1: leaving, control2: arriving))
      }
    }
  }

  /// The control point beside one point, on the side of its neighbour.
  private func control(at index: Int, towards neighbour: Int, among points: [Point]) -> Point {
    let point = points[index]
    let next = points[neighbour]
    let opposite = 2 * index - neighbour
    guard points.indices.contains(opposite) else { return point.towards(next, by: 1 / 3) }
    let previous = points[opposite]
    guard self == .monotone else {
      return Point(x: point.x + (next.x - previous.x) / 6, y: point.y + (next.y - previous.y) / 6)
    }
    // The harmonic mean of the two slopes never lets the curve overshoot a point.
    let before = (point.y - previous.y) / (point.x - previous.x)
    let after = (next.y - point.y) / (next.x - point.x)
    let slope = before * after > 0 ? 2 / (1 / before + 1 / after) : 0
    let reach = (next.x - point.x) / 3
    return Point(x: point.x + reach, y: point.y + (slope.isFinite ? slope * reach : 0))
  }
}
