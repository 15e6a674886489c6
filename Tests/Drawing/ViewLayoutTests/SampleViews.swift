import DisplayList
import ViewLayout

/// A view of a fixed size, which is found by its name after layout.
func box(_ name: String, _ width: Double, _ height: Double) -> View {
  View.colour(.black).frame(width: width, height: height).named(name)
}

/// A view that takes all that it is offered.
func fill(_ name: String) -> View { View.colour(.black).named(name) }

/// A view that wraps as text does: it is up to `width` wide, and takes 10 for each line.
func wrapping(_ name: String, _ width: Double) -> View {
  func size(for proposal: Proposal) -> Size {
    let taken = min(width, max(10, proposal.width ?? width))
    return Size(width: taken, height: 10 * (width / taken).rounded(.up))
  }
  return View.shape(sizing: size) { _ in [] }.named(name)
}

/// A symbol that is 20 wide.
func symbol(_ name: String, height: Double, baseline: Double) -> View {
  View.image(size: Size(width: 20, height: height), baseline: baseline) { _ in [] }.named(name)
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
  Rect(x: x, y: y, width: width, height: height)
}

extension View {
  func named(_ name: String) -> View { from(Origin(type: name)) }

  func size(_ width: Double?, _ height: Double?) throws -> Size {
    try size(for: Proposal(width: width, height: height), in: LayoutContext())
  }

  /// Lays the view out at the top leading corner of a picture.
  func placed(_ width: Double = 200, _ height: Double = 200, isRightToLeft: Bool = false) throws -> Placed {
    try frame(width: width, height: height, alignment: .topLeading)
      .layOut(in: Size(width: width, height: height), isRightToLeft: isRightToLeft, context: LayoutContext())
  }

  /// Lays the view out on a screen of 100 by 200, with 20 unsafe at the top and 10 at the bottom.
  func onScreen() throws -> Placed {
    try layOut(in: Size(width: 100, height: 200), safeArea: Insets(top: 20, bottom: 10), context: LayoutContext())
  }
}

extension Placed {
  /// The frame of the first view with this name.
  subscript(name: String) -> Rect? {
    origin?.type == name ? frame : children.lazy.compactMap { $0[name] }.first
  }

  /// The bounds of all that is filled, in the order of painting and without any effect.
  var fills: [Rect] { displayList.flatMap(\.fills) }
}

extension Item {
  fileprivate var fills: [Rect] {
    switch self {
    case .fill(let path, _, _): [path.bounds]
    case .group(let items, _): items.flatMap(\.fills)
    default: []
    }
  }
}
