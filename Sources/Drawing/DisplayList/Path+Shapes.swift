/// The radius of each corner of a rectangle.
package struct CornerRadii: Hashable, Sendable {
  package var topLeft: Double
  package var topRight: Double
  package var bottomRight: Double
  package var bottomLeft: Double

  package init(topLeft: Double = 0, topRight: Double = 0, bottomRight: Double = 0, bottomLeft: Double = 0) {
    self.topLeft = topLeft
    self.topRight = topRight
    self.bottomRight = bottomRight
    self.bottomLeft = bottomLeft
  }

  package init(all radius: Double) {
    self.init(topLeft: radius, topRight: radius, bottomRight: radius, bottomLeft: radius)
  }
}

/// Round shapes start in the middle of their right edge and run clockwise, as SwiftUI's do, so that trims agree.
extension Path {
  package init(ellipseIn rect: Rect) {
    self.init([.move(Point(x: rect.maxX, y: rect.midY))])
    let placement = Transform(a: rect.width / 2, d: rect.height / 2, tx: rect.midX, ty: rect.midY)
    addUnitArc(from: 0, sweep: 2 * .pi, placement: placement)
    elements.append(.close)
  }

  package init(capsuleIn rect: Rect, isContinuous: Bool = false) {
    self.init(roundedRect: rect, radius: .infinity, isContinuous: isContinuous)
  }

  package init(roundedRect rect: Rect, radius: Double, isContinuous: Bool = false) {
    self.init(roundedRect: rect, radii: CornerRadii(all: radius), isContinuous: isContinuous)
  }

  /// A radius shrinks until it fits beside its neighbours: equal ones stop at half of the shorter side.
  package init(roundedRect: Rect, radii: CornerRadii, isContinuous: Bool = false) {
    let rect = Rect(around: roundedRect.corners) ?? .zero
    let shorter = min(rect.width, rect.height)
    let asked = [radii.bottomRight, radii.bottomLeft, radii.topLeft, radii.topRight].map {
      $0 > 0 ? min($0, shorter) : 0
    }
    guard asked.contains(where: { $0 > 0 }) else {
      self.init(rect)
      return
    }
    self.init()
    for index in 0..<4 {
      let radius = asked[index]
      let corner = rect.corners[(index + 2) % 4]
      guard radius > 0 else {
        if index == 0 { move(to: Point(x: rect.maxX, y: min(rect.maxY, max(rect.midY, rect.minY + asked[3])))) }
        addLine(to: corner)
        continue
      }
      // Two corners share the edge between them in proportion to their radii.
      let isUpright = index.isMultiple(of: 2)
      let before = (isUpright ? rect.height : rect.width) * radius / (radius + asked[(index + 3) % 4])
      let after = (isUpright ? rect.width : rect.height) * radius / (radius + asked[(index + 1) % 4])
      let fitted = min(radius, before, after)
      let outline = isContinuous ? Path.continuousCorner(before: before / fitted, after: after / fitted) : .roundCorner
      let placement = Transform(rotation: Double(index) * .pi / 2)
        .then(Transform(a: fitted, d: fitted, tx: corner.x, ty: corner.y))
      if index == 0 { move(to: Point(x: rect.maxX, y: rect.maxY - (asked[3] > 0 ? before : max(fitted, before / 2)))) }
      append(outline.applying(placement))
    }
    elements.append(.close)
  }

  /// A bottom right corner of radius 1 at the origin, with the line that leads to it.
  private static let roundCorner = Path([
    .line(Point(x: 0, y: -1)),
    .curve(Point(x: -1, y: 0), control1: Point(x: 0, y: -0.447715), control2: Point(x: -0.447715, y: 0)),
  ])

  /// The same corner as iOS smooths it, given the room along each edge in radii.
  private static func continuousCorner(before: Double, after: Double) -> Path {
    let entry = easing(room: before)
    let exit = easing(room: after)
    return Path([
      .line(Point(x: 0, y: -entry[0])),
      .curve(
        Point(x: -0.074911, y: -0.631494), control1: Point(x: 0, y: -entry[1]), control2: Point(x: 0, y: -entry[2])),
      .curve(
        Point(x: -0.631494, y: -0.074911), control1: Point(x: -0.16906, y: -0.372824),
        control2: Point(x: -0.372824, y: -0.16906)),
      .curve(Point(x: -exit[0], y: 0), control1: Point(x: -exit[2], y: 0), control2: Point(x: -exit[1], y: 0)),
    ])
  }

  /// How far from the corner its curve leaves an edge, and its two controls lie. With little room it is nearly round.
  private static func easing(room: Double) -> [Double] {
    let share = min(1, max(0, (room - 1) / 0.528665))
    return [1 + 0.528665 * share, 0.96 + 0.128493 * share, 0.82 + 0.048407 * share]
  }
}
