import Interpreter

/// `CGRect`. Its stored size may be negative, and all that is computed from it treats it as if it were standardised.
enum Rectangles {
  static let tables = [
    LibraryTable(
      "struct CGRect: Hashable, Sendable, CustomDebugStringConvertible", module: "CoreGraphics",
      [basics, measures, relations, intersectionWithoutArea, derivations] + initializers),
    LibraryTable(
      "enum CGRectEdge: UInt32", module: "CoreGraphics", [.source("case minXEdge, minYEdge, maxXEdge, maxYEdge")]),
  ]

  private static let initializers = ["CGFloat", "Double", "Int"].map { type in
    LibraryTable.Entry.source(
      """
      init(x: \(type), y: \(type), width: \(type), height: \(type)) {
        self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
      }
      """)
  }

  private static let basics = LibraryTable.Entry.source(
    """
    var origin: CGPoint
    var size: CGSize
    init() { self.init(origin: CGPoint(), size: CGSize()) }
    init(origin: CGPoint, size: CGSize) {
      self.origin = origin
      self.size = size
    }
    static var zero: CGRect { CGRect() }
    static var null: CGRect { CGRect(x: CGFloat.infinity, y: CGFloat.infinity, width: 0, height: 0) }
    static var infinite: CGRect {
      let length = CGFloat.greatestFiniteMagnitude
      return CGRect(x: -length / 2, y: -length / 2, width: length, height: length)
    }
    var debugDescription: String { "(\\(origin.x), \\(origin.y), \\(size.width), \\(size.height))" }
    """)

  private static let measures = LibraryTable.Entry.source(
    """
    var width: CGFloat { size.width.magnitude }
    var height: CGFloat { size.height.magnitude }
    var minX: CGFloat { size.width < 0 ? origin.x + size.width : origin.x }
    var minY: CGFloat { size.height < 0 ? origin.y + size.height : origin.y }
    var midX: CGFloat { origin.x + size.width / 2 }
    var midY: CGFloat { origin.y + size.height / 2 }
    var maxX: CGFloat { size.width < 0 ? origin.x : origin.x + size.width }
    var maxY: CGFloat { size.height < 0 ? origin.y : origin.y + size.height }
    var isNull: Bool { origin.x == .infinity || origin.y == .infinity }
    var isEmpty: Bool { isNull || size.width == 0 || size.height == 0 }
    var isInfinite: Bool { self == .infinite }
    """)

  private static let relations = LibraryTable.Entry.source(
    """
    static func == (lhs: CGRect, rhs: CGRect) -> Bool {
      let left = lhs.standardized
      let right = rhs.standardized
      return left.origin == right.origin && left.size == right.size
    }
    func hash(into hasher: inout Hasher) { hasher.combine(standardized.origin) }
    func equalTo(_ other: CGRect) -> Bool { self == other }
    func contains(_ point: CGPoint) -> Bool { point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY }
    func contains(_ other: CGRect) -> Bool { union(other) == self }
    func intersects(_ other: CGRect) -> Bool {
      if intersection(other).isNull { return false }
      if isEmpty || other.isEmpty { return _intersectsWithoutArea }
      return !intersection(other).isEmpty
    }
    """)

  private static let intersectionWithoutArea = LibraryTable.Entry.native("var _intersectsWithoutArea: Bool") { _ in
    throw Abandon("whether a rectangle without area intersects another is not known")
  }

  private static let derivations = LibraryTable.Entry.source(
    """
    init(_left left: CGFloat, top: CGFloat, right: CGFloat, bottom: CGFloat) {
      self.init(x: left, y: top, width: right - left, height: bottom - top)
    }
    var standardized: CGRect { isNull ? .null : CGRect(x: minX, y: minY, width: width, height: height) }
    var integral: CGRect {
      if isNull { return self }
      return CGRect(_left: floor(minX), top: floor(minY), right: ceil(maxX), bottom: ceil(maxY))
    }
    func offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
      isNull ? self : CGRect(x: minX + dx, y: minY + dy, width: width, height: height)
    }
    func insetBy(dx: CGFloat, dy: CGFloat) -> CGRect {
      if isNull { return self }
      let inset = CGRect(x: minX + dx, y: minY + dy, width: width - 2 * dx, height: height - 2 * dy)
      return inset.size.width < 0 || inset.size.height < 0 ? .null : inset
    }
    func union(_ other: CGRect) -> CGRect {
      if isNull { return other }
      if other.isNull { return self }
      return CGRect(
        _left: min(minX, other.minX), top: min(minY, other.minY),
        right: max(maxX, other.maxX), bottom: max(maxY, other.maxY))
    }
    func intersection(_ other: CGRect) -> CGRect {
      if isNull || other.isNull { return .null }
      let shared = CGRect(
        _left: max(minX, other.minX), top: max(minY, other.minY),
        right: min(maxX, other.maxX), bottom: min(maxY, other.maxY))
      return shared.size.width < 0 || shared.size.height < 0 ? .null : shared
    }
    func divided(atDistance distance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect) {
      if isNull { return (.null, .null) }
      let isAcross = edge == .minXEdge || edge == .maxXEdge
      let length = isAcross ? width : height
      let cut = min(max(distance, 0), length)
      var slice = standardized
      var rest = standardized
      slice.size = isAcross ? CGSize(width: cut, height: height) : CGSize(width: width, height: cut)
      rest.size = isAcross ? CGSize(width: length - cut, height: height) : CGSize(width: width, height: length - cut)
      switch edge {
      case .minXEdge: rest.origin.x += cut
      case .minYEdge: rest.origin.y += cut
      case .maxXEdge: slice.origin.x += length - cut
      case .maxYEdge: slice.origin.y += length - cut
      }
      return (slice, rest)
    }
    """)
}
