import Interpreter

/// SwiftUI's plain values for edges, alignments, points and angles. `TypedValue+Geometry.swift` reads their stored
/// properties by position.
enum GeometryTypes {
  static let tables: [LibraryTable] = [
    .swiftUI("enum Edge: Int8, CaseIterable", source: "case top, leading, bottom, trailing\n" + edgeSet),
    .swiftUI(
      "enum VerticalEdge: Int8, CaseIterable",
      source: "case top, bottom\n" + optionSet(["top": 1, "bottom": 4, "all": 5])),
    .swiftUI(
      "enum HorizontalEdge: Int8, CaseIterable",
      source: "case leading, trailing\n" + optionSet(["leading": 2, "trailing": 8, "all": 10])),
    .swiftUI(
      "enum Axis: Int8, CaseIterable",
      source: "case horizontal, vertical\n" + optionSet(["horizontal": 1, "vertical": 2])),
    .swiftUI("struct SafeAreaRegions: OptionSet", source: optionSetMembers(["container": 1, "keyboard": 2, "all": 3])),
    .swiftUI("struct EdgeInsets: Equatable", source: edgeInsets),
    .swiftUI("struct UnitPoint: Hashable", source: unitPoint),
    .swiftUI("struct Angle: Hashable, Comparable", source: angle),
    .swiftUI("protocol AlignmentID", source: "static func defaultValue(in context: ViewDimensions) -> CGFloat"),
    alignment(
      "HorizontalAlignment", ["leading", "center", "trailing", "listRowSeparatorLeading", "listRowSeparatorTrailing"]),
    alignment("VerticalAlignment", ["top", "center", "bottom", "firstTextBaseline", "lastTextBaseline"]),
    .swiftUI("struct Alignment: Equatable", source: bothAlignments),
    .swiftUI("enum ContentMode: CaseIterable", source: "case fit, fill"),
    .swiftUI("enum Visibility: CaseIterable", source: "case automatic, visible, hidden"),
    .swiftUI("enum RoundedCornerStyle", source: "case circular, continuous"),
  ]

  /// The members of an option set whose raw value is an `Int`.
  static func optionSetMembers(_ options: KeyValuePairs<String, Int>) -> String {
    let members = options.map { "static var \($0): Self { Self(rawValue: \($1)) }" }
    return (["let rawValue: Int", "init(rawValue: Int) { self.rawValue = rawValue }"] + members).joined(separator: "\n")
  }

  private static func optionSet(_ options: KeyValuePairs<String, Int>, adding extra: String = "") -> String {
    "struct Set: OptionSet {\n\(optionSetMembers(options))\n\(extra)\n}"
  }

  private static let edgeSet = optionSet(
    ["top": 1, "leading": 2, "bottom": 4, "trailing": 8, "vertical": 5, "horizontal": 10, "all": 15],
    adding: "init(_ edge: Edge) { rawValue = 1 << Int(edge.rawValue) }")

  private static let edgeInsets = """
    var top: CGFloat
    var leading: CGFloat
    var bottom: CGFloat
    var trailing: CGFloat
    init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }
    init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
      self.top = top
      self.leading = leading
      self.bottom = bottom
      self.trailing = trailing
    }
    """

  private static let unitPoint = """
    var x: CGFloat
    var y: CGFloat
    init() { self.init(x: 0, y: 0) }
    init(x: CGFloat, y: CGFloat) {
      self.x = x
      self.y = y
    }
    static var zero: UnitPoint { UnitPoint(x: 0, y: 0) }
    \(anchors.map { "static var \($0.name): UnitPoint { UnitPoint(x: \($0.x), y: \($0.y)) }" }.joined(separator: "\n"))
    """

  private static let anchors: [(name: String, x: Double, y: Double)] = [
    ("topLeading", 0, 0), ("top", 0.5, 0), ("topTrailing", 1, 0),
    ("leading", 0, 0.5), ("center", 0.5, 0.5), ("trailing", 1, 0.5),
    ("bottomLeading", 0, 1), ("bottom", 0.5, 1), ("bottomTrailing", 1, 1),
  ]

  private static let angle = """
    var radians: Double
    init() { radians = 0 }
    init(radians: Double) { self.radians = radians }
    init(degrees: Double) { radians = degrees * .pi / 180 }
    var degrees: Double {
      get { radians * 180 / .pi }
      set { radians = newValue * .pi / 180 }
    }
    static var zero: Angle { Angle() }
    static func radians(_ radians: Double) -> Angle { Angle(radians: radians) }
    static func degrees(_ degrees: Double) -> Angle { Angle(degrees: degrees) }
    static func < (left: Angle, right: Angle) -> Bool { left.radians < right.radians }
    static func + (left: Angle, right: Angle) -> Angle { Angle(radians: left.radians + right.radians) }
    static func - (left: Angle, right: Angle) -> Angle { Angle(radians: left.radians - right.radians) }
    static func * (left: Angle, right: Double) -> Angle { Angle(radians: left.radians * right) }
    static func / (left: Angle, right: Double) -> Angle { Angle(radians: left.radians / right) }
    static func += (left: inout Angle, right: Angle) { left.radians += right.radians }
    static func -= (left: inout Angle, right: Angle) { left.radians -= right.radians }
    static prefix func - (angle: Angle) -> Angle { Angle(radians: -angle.radians) }
    """

  private static func alignment(_ type: String, _ names: [String]) -> LibraryTable {
    let members = names.map { "static var \($0): \(type) { \(type)(_name: \"\($0)\") }" }
    let source = """
      let _name: String
      var _id: (any AlignmentID.Type)? = nil
      init(_name: String) { self._name = _name }
      init(_ id: any AlignmentID.Type) {
        _name = "\\(id)"
        _id = id
      }
      static func == (left: \(type), right: \(type)) -> Bool { left._name == right._name }
      \(members.joined(separator: "\n"))
      """
    return .swiftUI("struct \(type): Equatable", source: source)
  }

  private static var bothAlignments: String {
    let horizontal: [Double: String] = [0: "leading", 0.5: "center", 1: "trailing"]
    let vertical: [Double: String] = [0: "top", 0.5: "center", 1: "bottom"]
    var pairs = anchors.map { (name: $0.name, x: horizontal[$0.x] ?? "", y: vertical[$0.y] ?? "") }
    for side in ["leading", "center", "trailing"] {
      pairs.append((side + "FirstTextBaseline", side, "firstTextBaseline"))
      pairs.append((side + "LastTextBaseline", side, "lastTextBaseline"))
    }
    let members = pairs.map {
      "static var \($0.name): Alignment { Alignment(horizontal: .\($0.x), vertical: .\($0.y)) }"
    }
    return """
      var horizontal: HorizontalAlignment
      var vertical: VerticalAlignment
      init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
        self.horizontal = horizontal
        self.vertical = vertical
      }
      \(members.joined(separator: "\n"))
      """
  }
}
