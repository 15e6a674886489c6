import Catalog
import DisplayList
import Interpreter
import SystemViews
import ViewLayout

/// `Button` and its styles.
enum Buttons {
  static let tables: [LibraryTable] = [types, protocols, styles].flatMap(\.self)

  private static let types: [LibraryTable] = [
    .swiftUI("struct Button: View", [.view(declarations, button), .source(restyling)]),
    // A parameter of any type would also take a trailing closure, and the button would lose its action.
    .swiftUI("protocol _Intent"),
    .swiftUI("enum ButtonRole", source: "case destructive, cancel, confirm, close"),
    .swiftUI("struct ButtonBorderShape", source: borderShapes),
    .modifiers([
      .controlStyle("func buttonStyle(_ style: any PrimitiveButtonStyle)\nfunc buttonStyle(_ style: any ButtonStyle)"),
      .setting("func buttonBorderShape(_ shape: ButtonBorderShape)"),
    ]),
  ]

  /// Both configurations store the same, so that one value serves either.
  private static let configuration =
    "let label: _View\nlet role: ButtonRole?\nlet isPressed: Bool\nlet _action: (() -> Void)?"

  private static let protocols =
    LibraryTable.styleProtocol("ButtonStyle", configuration: configuration)
    + LibraryTable.styleProtocol(
      "PrimitiveButtonStyle", configuration: configuration + "\nfunc trigger() { _action?() }")

  private static let styles = LibraryTable.styles(
    of: "PrimitiveButtonStyle",
    [
      "automatic": "DefaultButtonStyle", "plain": "PlainButtonStyle", "borderless": "BorderlessButtonStyle",
      "bordered": "BorderedButtonStyle", "borderedProminent": "BorderedProminentButtonStyle",
      "glass": "GlassButtonStyle", "glassProminent": "GlassProminentButtonStyle",
    ])

  private static let declarations = """
    init(action: @escaping () -> Void, @ViewBuilder label: () -> Any)
    init(role: ButtonRole?, action: @escaping () -> Void, @ViewBuilder label: () -> Any)
    init(role: ButtonRole, action: @escaping () -> Void)
    init(role: ButtonRole? = nil, intent: any _Intent, @ViewBuilder label: () -> Any)
    init(_ title: $Title, role: ButtonRole? = nil, intent: any _Intent)
    \(Controls.titled("role: ButtonRole? = nil, action: @escaping () -> Void"))
    """

  private static let restyling = """
    init(_ configuration: PrimitiveButtonStyleConfiguration) {
      self.init(role: configuration.role, action: { configuration.trigger() }, label: { configuration.label })
    }
    """

  private static let borderShapes = """
    let _name: String
    let _radius: CGFloat?
    init(_ name: String, _ radius: CGFloat?) {
      _name = name
      _radius = radius
    }
    static var automatic: ButtonBorderShape { ButtonBorderShape("automatic", nil) }
    static var capsule: ButtonBorderShape { ButtonBorderShape("capsule", nil) }
    static var circle: ButtonBorderShape { ButtonBorderShape("circle", nil) }
    static var roundedRectangle: ButtonBorderShape { ButtonBorderShape("rounded", nil) }
    static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape { ButtonBorderShape("rounded", radius) }
    """

  private static func button(_ use: Use) throws -> View {
    let touch = use.tap { _ = try use["action"]?() }
    guard use["label"] == nil, use["title"] == nil else { return try use.button(touch) { try $0.titledLabel() } }
    let labels: [String?: (String, String)] = [
      "destructive": ("Delete", "trash"), "confirm": ("Done", "checkmark"), "close": ("Close", "xmark"),
    ]
    let (title, symbol) = labels[try use.caseName("role")] ?? ("Cancel", "xmark")
    return try use.button(touch) { inner in
      guard inner.environment.controlPlace != .toolbar else { return try inner.systemLabel(title, symbol: symbol) }
      return [try inner.builder.text(title, in: inner.environment)]
    }
  }
}

extension View {
  fileprivate static let buttonRoleTrait = "buttonRole"

  /// The name of a button's role, such as `cancel`.
  var buttonRole: String? { traits.values[Self.buttonRoleTrait] as? String }
}

extension Use {
  /// A button in the style of its surroundings, with the role that the argument `role` gives.
  func button(_ touch: Touch?, label: @escaping (Use) throws -> [View]) throws -> View {
    let role = try caseName("role")
    let row: (Use) throws -> [View] = { use in
      [try label(use.changing { $0.stackAxis = .horizontal }).sideBySide]
    }
    let isSystems = environment.controlPlace == .alert || environment.controlPlace == .menu
    let own =
      try isSystems
      ? nil
      : ownStyle("buttonStyle") {
        let role = Value.optional(role == nil ? nil : self["role"]?.value)
        return try .fields(part(row), role, .bool(false), .optional(self["action"]?.value))
      }
    let style = isSystems ? "automatic" : styleName("buttonStyle")
    let bare = try own?.sideBySide ?? systemButton(style, isDestructive: role == "destructive") { try row($0)[0] }
    // A bar, a row and a bordered style give a button the size that the system sees fit.
    let isPlated = style.hasPrefix("bordered") || style.hasPrefix("glass")
    let hasOwnSize = environment.controlPlace == nil && !isPlated && environment.isEnabled
    let button = builder.give(hasOwnSize ? [.button, .tapTarget] : .button, to: bare.touching(touch))
    return role.map { button.layoutValue($0, for: View.buttonRoleTrait) } ?? button
  }

  func systemButton(_ style: String, isDestructive: Bool = false, label: (Use) throws -> View) throws -> View {
    let tint = isDestructive ? Fill(system: "systemRed") : environment.tintOrAccent
    switch style {
    case "plain": return environment.isEnabled ? try label(self) : try label(self).opacity(0.5)
    case "bordered", "borderedProminent", "glass", "glassProminent":
      return try borderedButton(style, tint: tint, isTinted: isDestructive || environment.tint != nil, label: label)
    default:
      let inner = changing { environment in
        // In the bars of iOS 26, a button has the colour of text unless it is given a tint.
        let isInGlassBar = environment.controlPlace == .toolbar && environment.system == .iOS26
        let usual = isInGlassBar && environment.tint == nil && !isDestructive ? Fill(system: "label") : tint
        environment.suggestForeground(environment.isEnabled ? usual : Fill(system: "tertiaryLabel"))
        if environment.controlPlace != .listRow { environment.text.alignment = .centre }
      }
      return try label(inner)
    }
  }

  private func borderedButton(_ style: String, tint: Fill, isTinted: Bool, label: (Use) throws -> View) throws -> View {
    let look = environment.controlLook
    let isProminent = style.hasSuffix("Prominent")
    var ink = isProminent ? Fill(system: "white") : tint
    var plate = isProminent ? tint : tint.opacity(look.isDark ? 0.25 : 0.18)
    if !isProminent, !isTinted { plate = Fill(system: "secondarySystemFill") }
    if style == "glass", !isTinted { ink = Fill(system: "label") }
    if !look.isEnabled {
      ink = Fill(system: "tertiaryLabel")
      plate = Fill(system: "tertiarySystemFill")
    }
    let inner = changing { environment in
      environment.suggestForeground(ink)
      environment.text.alignment = .centre
      if environment.controlPlace == .listRow { environment[ControlPlace.self] = nil }
      if look.size == .mini || look.size == .small { environment.text.defaultFont = DesignToken.Font(.subheadline) }
    }
    return try border().around(label(inner), look: look) { outline in
      guard style.hasPrefix("glass") else {
        return .shape { [environment, plate] in plate.items(filling: outline($0), over: $0, in: environment) }
      }
      return .glassPane(tint: isProminent ? plate.colour(in: environment) : nil, isDark: look.isDark, outline: outline)
    }
  }

  private func border() throws -> ButtonBorder {
    let border = try setting("buttonBorderShape")?.read("shape") { shape -> ButtonBorder in
      switch try shape.value.field(0).asString {
      case "capsule": .capsule
      case "circle": .circle
      case "rounded": .roundedRectangle(radius: try shape.value.field(1).asOptional?.asDouble)
      default: .automatic
      }
    }
    return border ?? .automatic
  }
}
