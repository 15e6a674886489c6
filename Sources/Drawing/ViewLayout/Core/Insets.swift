import DisplayList

package enum Edge: Hashable, Sendable, CaseIterable {
  case top, leading, bottom, trailing

  /// The axis along which one crosses this edge.
  package var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }
}

package typealias Edges = Set<Edge>

extension Set<Edge> {
  package static let all: Edges = [.top, .leading, .bottom, .trailing]
  package static let horizontal: Edges = [.leading, .trailing]
  package static let vertical: Edges = [.top, .bottom]

  /// The two edges at the ends of an axis.
  package static func ends(of axis: Axis) -> Edges { axis == .horizontal ? .horizontal : .vertical }
}

/// A distance from each edge.
package struct Insets: Hashable, Sendable {
  package static let zero = Insets()

  package var top: Double
  package var leading: Double
  package var bottom: Double
  package var trailing: Double

  package init(top: Double = 0, leading: Double = 0, bottom: Double = 0, trailing: Double = 0) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  package init(_ length: Double, on edges: Edges = .all) {
    self = Insets(top: length, leading: length, bottom: length, trailing: length).only(edges)
  }

  package var horizontal: Double { leading + trailing }
  package var vertical: Double { top + bottom }

  package subscript(edge: Edge) -> Double {
    get {
      switch edge {
      case .top: top
      case .leading: leading
      case .bottom: bottom
      case .trailing: trailing
      }
    }
    set {
      switch edge {
      case .top: top = newValue
      case .leading: leading = newValue
      case .bottom: bottom = newValue
      case .trailing: trailing = newValue
      }
    }
  }

  /// These insets on the given edges, and zero on the others.
  package func only(_ edges: Edges) -> Insets {
    var result = Insets.zero
    for edge in edges { result[edge] = self[edge] }
    return result
  }

  var negated: Insets { map { -$0 } }

  func map(_ change: (Double) -> Double) -> Insets {
    Insets(top: change(top), leading: change(leading), bottom: change(bottom), trailing: change(trailing))
  }

  /// Exchanges the leading and trailing insets if asked, which turns them into left and right ones, and back.
  package func mirrored(if isMirrored: Bool) -> Insets {
    isMirrored ? Insets(top: top, leading: trailing, bottom: bottom, trailing: leading) : self
  }
}

extension Rect {
  /// Moves each edge inwards, taking the left one as leading. The size stops at zero.
  package func inset(by insets: Insets) -> Rect {
    let size = Size(width: width - insets.horizontal, height: height - insets.vertical)
    return Rect(origin: Point(x: minX + insets.leading, y: minY + insets.top), size: size.asLengths)
  }

  /// How far each edge lies inside that of the other rectangle, taking the left one as leading.
  func insets(from outer: Rect) -> Insets {
    Insets(top: minY - outer.minY, leading: minX - outer.minX, bottom: outer.maxY - maxY, trailing: outer.maxX - maxX)
  }
}

extension Size {
  func outset(by insets: Insets) -> Size { Size(width: width + insets.horizontal, height: height + insets.vertical) }
}
