import Catalog
import DisplayList
import Interpreter
import Styles

/// Colours, materials and the hierarchy of styles, as shape styles.
enum ShapeStyles {
  private static let levels = ["primary", "secondary", "tertiary", "quaternary", "quinary"]

  static let tables: [LibraryTable] = [
    .swiftUI("struct _Style: ShapeStyle"),
    .swiftUI(
      "struct AnyShapeStyle: ShapeStyle", [.style("init(_ style: any ShapeStyle)") { try $0.requiredFill("style") }]),
    .swiftUI("extension ShapeStyle", derived),
    .swiftUI("extension ShapeStyle where Self == _Style", semantic),
    .swiftUI("struct HierarchicalShapeStyle: ShapeStyle"),
    .swiftUI("extension ShapeStyle where Self == HierarchicalShapeStyle", hierarchy),
    .swiftUI("extension ShapeStyle where Self == Color", source: namedColours),
    .swiftUI("extension Color: View", colour + comparing("Color")),
    .swiftUI("extension UIColor", comparing("UIColor")),
    .swiftUI("struct Material: ShapeStyle", materials(suffix: "")),
    .swiftUI("extension ShapeStyle where Self == Material", materials(suffix: "Material")),
    .swiftUI(
      "struct ShadowStyle",
      [
        .option(
          "static func drop(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> ShadowStyle")
      ]),
  ]

  private static let namedColours = Colour.swiftUINames.keys.filter { !levels.contains($0) }.sorted()
    .map { "static var \($0): Color { Color.\($0) }" }.joined(separator: "\n")

  private static let colour: [Binding] = [
    .native("static var accentColor: Color") { _ in .wrapping(Colour.accent) },
    .style("var gradient: AnyGradient") { try Gradients.shading($0.receiverFill()) },
    .native("func mix(with other: Color, by share: Double) -> Color") { call in
      var mixed = try call.receiver.asNative(Colour.self)
      let other = try call[0].asNative(Colour.self)
      let share = min(max(try call[1].asDouble, 0), 1)
      mixed.light.channels = zip(mixed.light.channels, other.light.channels).map { $0 + ($1 - $0) * share }
      mixed.dark.channels = zip(mixed.dark.channels, other.dark.channels).map { $0 + ($1 - $0) * share }
      return .wrapping(mixed.changing { $0.chain = [] })
    },
  ]

  /// iOS also compares where two colours came from. That seldom differs between colours that look the same.
  private static func comparing(_ type: String) -> [Binding] {
    [
      .native("var _allChannels: [Double]") { call in
        let colour = try call.receiver.asNative(Colour.self)
        return .array((colour.light.channels + colour.dark.channels).map(Value.double))
      },
      .source(
        """
        static func == (left: \(type), right: \(type)) -> Bool { left._allChannels == right._allChannels }
        func hash(into hasher: inout Hasher) { hasher.combine(_allChannels) }
        """),
    ]
  }

  private static let derived: [Binding] =
    [
      .style("func opacity(_ opacity: Double) -> _Style") { try $0.receiverFill().opacity($0.number("opacity") ?? 1) },
      .style("func shadow(_ shadow: ShadowStyle) -> _Style") { use in
        var fill = try use.receiverFill()
        guard let shadow = use["shadow"].flatMap({ use.builder.use(of: $0, in: use.environment) }) else { return fill }
        let colour = try shadow.colour("color") ?? SolidColour.black.opacity(0.33)
        fill.effect = try .shadow(colour, radius: shadow.number("radius") ?? 0, offset: shadow.coordinates())
        return fill
      },
    ]
    + levels.indices.dropFirst().map { level in
      .style("var \(levels[level]): _Style") { try $0.receiverFill().opacity(Fill.levelOpacities[level]) }
    }

  private static let hierarchy: [Binding] = levels.indices.map { level in
    .style("static var \(levels[level]): HierarchicalShapeStyle") { $0.environment.foreground(atLevel: level) }
  }

  private static let semantic: [Binding] = [
    .style("static var tint: _Style") { $0.environment.tintOrAccent },
    .style("static var foreground: _Style") { $0.environment.foreground },
    .style("static var background: _Style\nstatic var windowBackground: _Style") { $0.environment.backgroundStyle },
    .style("static var selection: _Style") { $0.environment.tintOrAccent },
    .style("static var separator: _Style") { _ in Fill(system: "separator") },
    .style("static var placeholder: _Style") { _ in Fill(system: "placeholderText") },
    .style("static var link: _Style") { _ in Fill(system: "link") },
    .style("static var fill: _Style") { _ in Fill(system: "systemFill") },
  ]

  private static func materials(suffix: String) -> [Binding] {
    let opacities = ["ultraThin": 0.45, "thin": 0.6, "regular": 0.78, "thick": 0.9, "ultraThick": 0.95]
    let named = opacities.sorted { $0.value < $1.value }.map { ($0.key + suffix, $0.value) } + [("bar", 0.85)]
    return named.map { name, alpha in
      .style("static var \(name): Material") { _ in
        Fill(
          .material(
            Colour(light: SolidColour(hex: 0xF2F2F2, alpha: alpha), dark: SolidColour(hex: 0x262626, alpha: alpha))))
      }
    }
  }
}

extension Binding {
  static func style(_ declarations: String, _ make: @escaping @Sendable (Use) throws -> Fill) -> Binding {
    Binding(declarations, .style(make))
  }
}

extension Use {
  /// The style that a method is called on. It throws `Abandon` if that is not known.
  fileprivate func receiverFill() throws -> Fill { try builder.fill(of: call.receiver, in: environment) }

  fileprivate func requiredFill(_ name: String) throws -> Fill {
    try call[name].map { try builder.fill(of: $0, in: environment) } ?? environment.foreground
  }
}
