import Catalog
import Interpreter
import Styles

/// `Color`, `UIColor`, `NSColor` and `CGColor`.
enum ColourTypes {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol ShapeStyle", module: "SwiftUI"),
    LibraryTable(
      "struct Color: Hashable, ShapeStyle", module: "SwiftUI",
      swiftUI + systemColours(Colour.swiftUINames.keys, of: "Color")),
    LibraryTable(
      "struct UIColor: Hashable", module: "UIKit",
      platform + uiKit + systemColours(AdaptiveColour.systemNames, of: "UIColor")),
    LibraryTable(
      "struct NSColor: Hashable", module: "AppKit",
      platform + appKit + systemColours(AdaptiveColour.systemNames.flatMap { [$0, $0 + "Color"] }, of: "NSColor")),
    LibraryTable("struct CGColor: Hashable", module: "CoreGraphics", coreGraphics),
    LibraryTable(globalsOf: "UIKit", ["UIColor", "Color", "NSColor", "CGColor"].map(colourLiteral)),
  ]

  private static let swiftUI: [LibraryTable.Entry] = [
    .source(
      """
      enum RGBColorSpace { case sRGB, sRGBLinear, displayP3 }
      init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
        self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
      }
      """),
    .native("init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1)")
    { call in
      let spaces: [String?: ExactColour.Space] = ["displayP3": .displayP3, "sRGBLinear": .linearSRGB]
      return try colour(in: spaces[call.caseName(0)] ?? .sRGB, from: call, at: 1)
    },
    .native("init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1)", [], fromHue),
    .native("func opacity(_ opacity: Double) -> Color") { call in
      let share = try call[0].asFinite
      return .wrapping(try call.receiver.asNative(Colour.self).changing { $0.channels[3] *= share })
    },
    same("init(uiColor: UIColor)"), same("init(_ color: UIColor)"), same("init(nsColor: NSColor)"),
    same("@_disfavoredOverload init(_ color: NSColor)"), same("init(cgColor: CGColor)"),
    same("@_disfavoredOverload init(_ color: CGColor)"),
  ]

  /// These are what UIKit's and AppKit's colours share.
  private static let platform: [LibraryTable.Entry] = [
    .source("init(white: CGFloat, alpha: CGFloat) { self.init(red: white, green: white, blue: white, alpha: alpha) }"),
    fromChannels("red", in: .sRGB), fromChannels("displayP3Red", in: .displayP3), same("init(_ color: Color)"),
    .native("init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat)", [], fromHue),
    .native("func withAlphaComponent(_ alpha: CGFloat) -> Self", [], withAlpha),
    .native("var cgColor: CGColor") { call in
      let colour = try call.receiver.asNative(Colour.self)
      if let appearance = call.interpreter[state: DrawnAppearance.self] {
        let side = appearance.isDark ? colour.dark : colour.light
        return .wrapping(Colour(light: side, dark: side))
      }
      guard colour.value.light == colour.value.dark else {
        throw Abandon("a `cgColor` is fixed in whatever appearance is current")
      }
      return call.receiver
    },
    .native("func _channels(byHue: Bool) -> [CGFloat]") { call in
      let written = try call.receiver.asNative(Colour.self)
      let colour = call.interpreter[state: DrawnAppearance.self]?.resolving(written) ?? written
      guard let channels = try call[0].asBool ? colour.hueChannels : colour.channels else {
        throw Abandon("the exact components of a colour are not known")
      }
      return .array(channels.map(Value.double))
    },
    reader("getRed", labels: ["_", "green", "blue"], byHue: false),
    reader("getHue", labels: ["_", "saturation", "brightness"], byHue: true),
    .native("init(_light: Self, dark: Self)") { call in
      .wrapping(Colour(light: try call[0].asNative(Colour.self).light, dark: try call[1].asNative(Colour.self).dark))
    },
  ]

  private static let uiKit: [LibraryTable.Entry] = [
    same("init(cgColor: CGColor)"),
    .source(
      """
      init(dynamicProvider provide: (UITraitCollection) -> UIColor) {
        self.init(_light: provide(.init(userInterfaceStyle: .light)), dark: provide(.init(userInterfaceStyle: .dark)))
      }
      func resolvedColor(with traits: UITraitCollection) -> UIColor { _resolved(in: traits.userInterfaceStyle) }
      """),
    .native("func _resolved(in style: UIUserInterfaceStyle) -> UIColor") { call in
      let colour = try call.receiver.asNative(Colour.self)
      let side = try call.caseName(0) == "dark" ? colour.dark : colour.light
      return .wrapping(Colour(light: side, dark: side))
    },
  ]

  private static let appKit: [LibraryTable.Entry] = [
    fromChannels("srgbRed", in: .sRGB),
    .source(
      """
      typealias Name = String
      init(name: String?, dynamicProvider provide: (NSAppearance) -> NSColor) {
        self.init(_light: provide(NSAppearance(named: .aqua)!), dark: provide(NSAppearance(named: .darkAqua)!))
      }
      """),
  ]

  private static let coreGraphics: [LibraryTable.Entry] = [
    fromChannels("red", in: .sRGB), fromChannels("srgbRed", in: .sRGB),
    .source("init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }"),
    .native("func copy(alpha: CGFloat) -> CGColor?", [], withAlpha),
  ]

  private static func systemColours(_ names: some Sequence<String>, of type: String) -> [LibraryTable.Entry] {
    names.filter { $0 != "tint" && (type != "UIColor" || !AdaptiveColour.isOnlyInAppKit($0)) }.map { name in
      .native("static var \(name): \(type)") { _ in
        guard let colour = Colour(system: name, of: type) else {
          throw Abandon("`\(type).\(name)` is the app's own choice")
        }
        return .wrapping(colour)
      }
    }
  }

  /// `#colorLiteral` is a `UIColor`, unless its context expects another type of colour.
  private static func colourLiteral(of type: String) -> LibraryTable.Entry {
    let declaration = "func _macro_colorLiteral(red: Double, green: Double, blue: Double, alpha: Double) -> \(type)"
    return .native((type == "UIColor" ? "" : "@_disfavoredOverload ") + declaration) { try colour(in: .sRGB, from: $0) }
  }

  /// Gives an initialiser that takes a colour of another type.
  private static func same(_ declaration: String) -> LibraryTable.Entry { .native(declaration) { $0[0] } }

  private static func fromChannels(_ firstLabel: String, in space: ExactColour.Space) -> LibraryTable.Entry {
    .native("init(\(firstLabel): CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat)") {
      try colour(in: space, from: $0)
    }
  }

  /// Gives `getRed` or `getHue`. They take pointers, for which `inout` stands here, and the last is often nil.
  private static func reader(_ name: String, labels: [String], byHue: Bool) -> LibraryTable.Entry {
    let first = zip(labels, ["first", "second", "third"]).map { "\($0) \($1): inout CGFloat" }.joined(separator: ", ")
    let body = "let all = _channels(byHue: \(byHue))\n(first, second, third) = (all[0], all[1], all[2])"
    return .source(
      """
      func \(name)(\(first), alpha: inout CGFloat) -> Bool {
        \(body)
        alpha = all[3]
        return true
      }
      func \(name)(\(first), alpha: Never?) -> Bool {
        \(body)
        return true
      }
      """)
  }

  /// Makes a colour from four arguments: red, green, blue and alpha.
  private static func colour(in space: ExactColour.Space, from call: NativeCall, at first: Int = 0) throws -> Value {
    let numbers = try (first..<first + 4).map { try call[$0].asFinite }
    guard space != .sRGB else {
      return .wrapping(Colour(red: numbers[0], green: numbers[1], blue: numbers[2], alpha: numbers[3]))
    }
    let exact = ExactColour(space, red: numbers[0], green: numbers[1], blue: numbers[2], alpha: numbers[3])
    return .wrapping(Colour(AdaptiveColour(exactly: exact)))
  }

  @Sendable private static func fromHue(_ call: NativeCall) throws -> Value {
    let numbers = try (0..<4).map { try call[$0].asFinite }
    guard let colour = Colour(hue: numbers[0], saturation: numbers[1], brightness: numbers[2], alpha: numbers[3]) else {
      throw Abandon("a hue, saturation or brightness is not between 0 and 1")
    }
    return .wrapping(colour)
  }

  @Sendable private static func withAlpha(_ call: NativeCall) throws -> Value {
    let alpha = try call[0].asFinite
    return .wrapping(try call.receiver.asNative(Colour.self).changing { $0.channels[3] = alpha })
  }
}
