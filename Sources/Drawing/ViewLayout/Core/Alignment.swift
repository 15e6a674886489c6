import DisplayList

/// A line by which views are aligned: SwiftUI's `HorizontalAlignment` and `VerticalAlignment` in one type.
package struct AlignmentKey: Hashable {
  enum Identity: Hashable {
    /// The line lies at this share of the view's length.
    case share(Double)
    case firstBaseline
    case lastBaseline
    case custom(String)
  }

  package static var leading: AlignmentKey { AlignmentKey(.horizontal, .share(0)) }
  package static var horizontalCentre: AlignmentKey { AlignmentKey(.horizontal, .share(0.5)) }
  package static var trailing: AlignmentKey { AlignmentKey(.horizontal, .share(1)) }
  package static var top: AlignmentKey { AlignmentKey(.vertical, .share(0)) }
  package static var verticalCentre: AlignmentKey { AlignmentKey(.vertical, .share(0.5)) }
  package static var bottom: AlignmentKey { AlignmentKey(.vertical, .share(1)) }
  package static var firstTextBaseline: AlignmentKey { AlignmentKey(.vertical, .firstBaseline) }
  package static var lastTextBaseline: AlignmentKey { AlignmentKey(.vertical, .lastBaseline) }

  /// The axis along which the line's place is measured, which is horizontal for `leading`.
  package let axis: Axis
  let identity: Identity
  private var customDefault: ((Dimensions) throws -> Double)?

  private init(_ axis: Axis, _ identity: Identity) {
    self.axis = axis
    self.identity = identity
  }

  /// Makes a custom key. Keys with the same name and axis are equal.
  package init(name: String, axis: Axis, defaultValue: @escaping (Dimensions) throws -> Double) {
    self.init(axis, .custom(name))
    customDefault = defaultValue
  }

  package static func == (first: AlignmentKey, second: AlignmentKey) -> Bool {
    first.axis == second.axis && first.identity == second.identity
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(axis)
    hasher.combine(identity)
  }

  /// Whether a container takes this guide from its children. Its edges and its centre are always its own.
  var isInherited: Bool {
    if case .share = identity { return false }
    return true
  }

  func defaultValue(in dimensions: Dimensions) throws -> Double {
    switch identity {
    case .share(let share): share == 0 ? 0 : share * dimensions.size[axis]
    case .firstBaseline, .lastBaseline: dimensions.size.height
    case .custom: try dimensions.context.step { try customDefault?(dimensions) ?? 0 }
    }
  }

  /// A container's guide, given those of the children that have one.
  func combine(_ values: [Double]) -> Double? {
    switch identity {
    case .firstBaseline: values.min()
    case .lastBaseline: values.max()
    case .share, .custom: values.isEmpty ? nil : values.reduce(0, +) / Double(values.count)
    }
  }
}

/// An alignment on both axes.
package struct Alignment: Hashable {
  package static var topLeading: Alignment { Alignment(horizontal: .leading, vertical: .top) }
  package static var top: Alignment { Alignment(vertical: .top) }
  package static var topTrailing: Alignment { Alignment(horizontal: .trailing, vertical: .top) }
  package static var leading: Alignment { Alignment(horizontal: .leading) }
  package static var centre: Alignment { Alignment() }
  package static var trailing: Alignment { Alignment(horizontal: .trailing) }
  package static var bottomLeading: Alignment { Alignment(horizontal: .leading, vertical: .bottom) }
  package static var bottom: Alignment { Alignment(vertical: .bottom) }
  package static var bottomTrailing: Alignment { Alignment(horizontal: .trailing, vertical: .bottom) }

  package var horizontal: AlignmentKey
  package var vertical: AlignmentKey

  package init(horizontal: AlignmentKey = .horizontalCentre, vertical: AlignmentKey = .verticalCentre) {
    self.horizontal = horizontal
    self.vertical = vertical
  }

  package subscript(axis: Axis) -> AlignmentKey { axis == .horizontal ? horizontal : vertical }
}
