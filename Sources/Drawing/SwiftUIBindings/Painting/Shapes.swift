import DisplayList
import Interpreter
import ViewLayout

/// SwiftUI's own shapes.
enum Shapes {
  private static let style = "style: RoundedCornerStyle = .continuous"
  private static let evenCorners = ["cornerRadius: CGFloat, \(style)", "cornerSize: CGSize, \(style)"]
  private static let unevenCorners = [
    """
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0, bottomTrailingRadius: CGFloat = 0, \
    topTrailingRadius: CGFloat = 0, \(style)
    """,
    "cornerRadii: RectangleCornerRadii, \(style)",
  ]

  static let tables: [LibraryTable] = [
    [
      .swiftUI("protocol Shape: View", source: "func path(in rect: CGRect) -> Path"),
      .swiftUI("protocol InsettableShape: Shape"),
      .swiftUI("protocol _RecordedShape: InsettableShape"),
      .swiftUI("extension _RecordedShape", recordedShape),
      .swiftUI("struct _Shape: _RecordedShape"),
      .swiftUI(
        "struct AnyShape: _RecordedShape",
        [.shape("init(_ shape: any Shape)") { try $0.outline("shape") ?? .rectangle }]),
      .swiftUI("struct RectangleCornerRadii: Equatable", source: cornerRadii),
    ],
    shape("Rectangle", property: "rect", [""]) { _ in .rectangle },
    shape("ContainerRelativeShape", property: "containerRelative", [""]) { _ in .rectangle },
    shape("Ellipse", property: "ellipse", [""]) { _ in Outline { Path(ellipseIn: $0.inset(by: $1)) } },
    shape("Circle", property: "circle", [""]) { _ in .circle },
    shape("Capsule", property: "capsule", function: "capsule", [style]) { use in
      let isContinuous = try use.isContinuous()
      return Outline { Path(capsuleIn: $0.inset(by: $1), isContinuous: isContinuous) }
    },
    shape("RoundedRectangle", function: "rect", evenCorners) { use in
      let radius = try use.number("cornerRadius") ?? use.size("cornerSize").map { min($0.width, $0.height) }
      return .rounded(CornerRadii(all: radius ?? 0), isContinuous: try use.isContinuous())
    },
    shape("UnevenRoundedRectangle", function: "rect", unevenCorners) { use in
      try .rounded(radii(of: use), isContinuous: use.isContinuous())
    },
  ].flatMap(\.self)

  private static let recordedShape: [Binding] = [
    .native("func path(in rect: CGRect) -> Path") { call in
      let builder = try call.builder
      let outline = try builder.outline(
        of: TypedValue(call.receiver, call.selfType), in: Environment(builder.conditions))
      return .wrapping(try outline.path(in: call[0].asRect))
    },
    .shape("func inset(by amount: CGFloat) -> _Shape") { try $0.receiverOutline().inset(by: $0.number("amount") ?? 0) },
  ]

  private static let cornerRadii = """
    var topLeading: CGFloat
    var bottomLeading: CGFloat
    var bottomTrailing: CGFloat
    var topTrailing: CGFloat
    init(topLeading: CGFloat = 0, bottomLeading: CGFloat = 0, bottomTrailing: CGFloat = 0, topTrailing: CGFloat = 0) {
      self.topLeading = topLeading
      self.bottomLeading = bottomLeading
      self.bottomTrailing = bottomTrailing
      self.topTrailing = topTrailing
    }
    """

  /// Declares a shape with an initialiser for each list of parameters, and the static members that make it.
  private static func shape(
    _ type: String, property: String? = nil, function: String? = nil, _ parameterLists: [String],
    _ make: @escaping @Sendable (Use) throws -> Outline
  ) -> [LibraryTable] {
    var members = property.map { ["static var \($0): \(type)"] } ?? []
    if let function { members += parameterLists.map { "static func \(function)(\($0)) -> \(type)" } }
    return [
      .swiftUI(
        "struct \(type): _RecordedShape", [.shape(parameterLists.map { "init(\($0))" }.joined(separator: "\n"), make)]),
      .swiftUI("extension Shape where Self == \(type)", [.shape(members.joined(separator: "\n"), make)]),
    ]
  }

  private static func radii(of use: Use) throws -> CornerRadii {
    let names = ["topLeadingRadius", "bottomLeadingRadius", "bottomTrailingRadius", "topTrailingRadius"]
    var radii =
      try use.read("cornerRadii") { try (0..<4).map($0.value.number) } ?? names.map { try use.number($0) ?? 0 }
    if use.environment.isRightToLeft { radii.reverse() }
    return CornerRadii(topLeft: radii[0], topRight: radii[3], bottomRight: radii[2], bottomLeft: radii[1])
  }
}

extension Outline {
  static var circle: Outline {
    var circle = Outline { rect, inset in
      let side = min(rect.width, rect.height)
      let square = Rect(x: rect.midX - side / 2, y: rect.midY - side / 2, width: side, height: side)
      return Path(ellipseIn: square.inset(by: inset))
    }
    circle.sizing = { $0.square }
    return circle
  }

  static func rounded(_ radii: CornerRadii, isContinuous: Bool = true) -> Outline {
    Outline { rect, inset in
      let inner = CornerRadii(
        topLeft: max(0, radii.topLeft - inset), topRight: max(0, radii.topRight - inset),
        bottomRight: max(0, radii.bottomRight - inset), bottomLeft: max(0, radii.bottomLeft - inset))
      return Path(roundedRect: rect.inset(by: inset), radii: inner, isContinuous: isContinuous)
    }
  }
}

extension Use {
  fileprivate func isContinuous() throws -> Bool { try caseName("style") != "circular" }
}
