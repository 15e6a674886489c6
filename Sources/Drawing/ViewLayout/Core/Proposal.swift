import DisplayList

/// The size that a parent offers to a child. A missing length asks for the child's ideal one.
package struct Proposal: Hashable, Sendable {
  package static let unspecified = Proposal(width: nil, height: nil)
  package static let zero = Proposal(width: 0, height: 0)
  package static let infinity = Proposal(width: .infinity, height: .infinity)

  package var width: Double?
  package var height: Double?

  package init(width: Double?, height: Double?) {
    self.width = width
    self.height = height
  }

  package init(_ size: Size) { self.init(width: size.width, height: size.height) }

  package init(_ length: Double?, along axis: Axis, across: Double?) {
    self = axis == .horizontal ? Proposal(width: length, height: across) : Proposal(width: across, height: length)
  }

  package subscript(axis: Axis) -> Double? {
    get { axis == .horizontal ? width : height }
    set { self = Proposal(newValue, along: axis, across: self[axis.other]) }
  }

  /// The offered size, with the ideal one where nothing is offered. A colour's ideal size is 10 by 10.
  package func size(ideal: Size = Size(width: 10, height: 10)) -> Size {
    Size(width: width ?? ideal.width, height: height ?? ideal.height)
  }

  package func inset(by insets: Insets) -> Proposal {
    Proposal(width: width.map { $0 - insets.horizontal }, height: height.map { $0 - insets.vertical }).asLengths
  }

  var asLengths: Proposal { Proposal(width: width?.asLength, height: height?.asLength) }
}
