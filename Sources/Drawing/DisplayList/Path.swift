/// An outline made of lines and Bézier curves.
package struct Path: Hashable, Sendable {
  package enum Element: Hashable, Sendable {
    case move(Point)
    case line(Point)
    case quadCurve(Point, control: Point)
    case curve(Point, control1: Point, control2: Point)
    case close
  }

  package var elements: [Element]

  package init(_ elements: [Element] = []) { self.elements = elements }

  package init(_ rect: Rect) {
    elements = [
      .move(rect.origin), .line(Point(x: rect.maxX, y: rect.minY)), .line(Point(x: rect.maxX, y: rect.maxY)),
      .line(Point(x: rect.minX, y: rect.maxY)), .close,
    ]
  }

  package func applying(_ transform: Transform) -> Path {
    let moved = transform.apply(to:)
    return Path(
      elements.map { element in
        switch element {
        case .move(let end): .move(moved(end))
        case .line(let end): .line(moved(end))
        case .quadCurve(let end, let control): .quadCurve(moved(end), control: moved(control))
        case .curve(let end, let first, let second): .curve(moved(end), control1: moved(first), control2: moved(second))
        case .close: .close
        }
      })
  }
}
