import DisplayList
import Interpreter
import ViewLayout

// These carry geometry between interpreted code and typed views.
extension Value {
  package init(_ point: Point) { self = .fields(.double(point.x), .double(point.y)) }

  package init(_ size: Size) { self = .fields(.double(size.width), .double(size.height)) }

  package init(_ rect: Rect) { self = .fields(Value(rect.origin), Value(rect.size)) }

  package init(_ insets: Insets) {
    self = .record(.make([insets.top, insets.leading, insets.bottom, insets.trailing].map(Value.double)))
  }

  package init(_ proposal: Proposal) {
    self = .fields(.optional(proposal.width.map(Value.double)), .optional(proposal.height.map(Value.double)))
  }

  /// A stored property that is a floating-point number.
  package func number(_ index: Int) throws -> Double { try field(index).asDouble }

  /// A `CGPoint` or a `UnitPoint`.
  package var asPoint: Point { get throws { try Point(x: number(0), y: number(1)) } }

  package var asSize: Size { get throws { try Size(width: number(0), height: number(1)) } }

  package var asRect: Rect { get throws { try Rect(origin: field(0).asPoint, size: field(1).asSize) } }

  /// An `EdgeInsets`, or a `UIEdgeInsets`, for which leading means left.
  package var asInsets: Insets {
    get throws { try Insets(top: number(0), leading: number(1), bottom: number(2), trailing: number(3)) }
  }

  package var asTransform: Transform {
    get throws { try Transform(a: number(0), b: number(1), c: number(2), d: number(3), tx: number(4), ty: number(5)) }
  }

  package var asProposal: Proposal {
    get throws { try Proposal(width: field(0).asOptional?.asDouble, height: field(1).asOptional?.asDouble) }
  }

  /// An `Edge.Set`, a `VerticalEdge.Set` or a `HorizontalEdge.Set`, which all use the same bits.
  var asEdges: Edges { get throws { Set(try options(among: Edge.allCases)) } }

  var asAxes: Set<Axis> { get throws { Set(try options(among: Axis.allCases)) } }

  /// A `HorizontalAlignment` or a `VerticalAlignment`.
  func asAlignmentKey(on axis: Axis) throws -> AlignmentKey {
    let name = try field(0).asString
    if let id = try field(1).asOptional {
      let type = TypedValue(id, try id.asType)
      return AlignmentKey(name: name, axis: axis) { dimensions in
        (try? type.call("defaultValue(in:)", .wrapping(dimensions)).value.asDouble) ?? 0
      }
    }
    return switch name {
    case "leading": .leading
    case "trailing": .trailing
    case "top": .top
    case "bottom": .bottom
    case "firstTextBaseline": .firstTextBaseline
    case "lastTextBaseline": .lastTextBaseline
    case "center": axis == .horizontal ? .horizontalCentre : .verticalCentre
    default: AlignmentKey(name: name, axis: axis) { _ in 0 }
    }
  }

  var asAlignment: Alignment {
    get throws {
      try Alignment(
        horizontal: field(0).asAlignmentKey(on: .horizontal), vertical: field(1).asAlignmentKey(on: .vertical))
    }
  }

  /// The options of an option set, given that for each bit from the lowest up.
  private func options<Option>(among all: [Option]) throws -> [Option] {
    let bits = try field(0).asInt
    return all.enumerated().filter { bits >> $0.offset & 1 == 1 }.map(\.element)
  }
}

extension Use {
  func point(_ name: String) throws -> Point? { try read(name) { try $0.value.asPoint } }

  func size(_ name: String) throws -> Size? { try read(name) { try $0.value.asSize } }

  func insets(_ name: String) throws -> Insets? { try read(name) { try $0.value.asInsets } }

  /// An `Angle` in radians.
  func angle(_ name: String) throws -> Double? { try read(name) { try $0.value.number(0) } }

  func edges(_ name: String = "edges") throws -> Edges { try read(name) { try $0.value.asEdges } ?? .all }

  func axes(_ name: String = "axes") throws -> Set<Axis>? { try read(name) { try $0.value.asAxes } }

  func alignment(_ name: String = "alignment") throws -> Alignment {
    try read(name) { try $0.value.asAlignment } ?? .centre
  }

  func alignmentKey(_ name: String = "alignment", on axis: Axis) throws -> AlignmentKey? {
    try read(name) { try $0.value.asAlignmentKey(on: axis) }
  }
}

extension Point {
  /// The unit point in the middle.
  static let middle = Point(x: 0.5, y: 0.5)
}

extension Rect {
  /// The point at some shares of the width and the height.
  func point(at unit: Point) -> Point { Point(x: minX + unit.x * width, y: minY + unit.y * height) }
}
