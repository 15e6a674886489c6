import DisplayList

package enum Axis: Hashable, Sendable, CaseIterable {
  case horizontal, vertical

  package var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension Size {
  /// Makes a size from its length along an axis and its length across it.
  package init(_ length: Double, along axis: Axis, across: Double) {
    self = axis == .horizontal ? Size(width: length, height: across) : Size(width: across, height: length)
  }

  package subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? width : height }
    set { self = Size(newValue, along: axis, across: self[axis.other]) }
  }
}

extension Point {
  /// Makes a point from its place along an axis and its place across it.
  package init(_ place: Double, along axis: Axis, across: Double) {
    self = axis == .horizontal ? Point(x: place, y: across) : Point(x: across, y: place)
  }

  package subscript(axis: Axis) -> Double {
    get { axis == .horizontal ? x : y }
    set { self = Point(newValue, along: axis, across: self[axis.other]) }
  }
}
