/// A function that runs straight from each of its points to the next, and level beyond them.
struct Curve: ExpressibleByDictionaryLiteral {
  private let points: [(x: Double, y: Double)]

  /// There must be at least one point, and they must be in order.
  init(dictionaryLiteral points: (Double, Double)...) { self.points = points }

  subscript(x: Double) -> Double {
    guard let next = points.firstIndex(where: { $0.x > x }) else { return points[points.count - 1].y }
    guard next > 0 else { return points[0].y }
    let start = points[next - 1]
    let end = points[next]
    return start.y + (end.y - start.y) * (x - start.x) / (end.x - start.x)
  }
}
