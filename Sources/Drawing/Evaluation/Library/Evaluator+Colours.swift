import Catalog
import Paths
import PlainText
import Styles
import SwiftExpressions

extension Evaluator {
  func systemColour(_ name: String, of type: String) -> Value? {
    Colour(system: name, of: type).map { .colour($0, type: type) }
  }

  /// `Color.accentColor` is taken for the set that Xcode makes for it, `AccentColor`.
  func assetColour(_ name: String, isSymbol: Bool, type: String, near file: RepoPath) -> Value? {
    guard
      let set = program.colourSet(isSymbol && name == "accentColor" ? "accent" : name, isSymbol: isSymbol, near: file)
    else { return nil }

    return set.value.map { .colour(Colour($0).through(set.name), type: type) }
      ?? .unknown("the colour set `\(set.name)` holds no colour that can be read for an iPhone")
  }

  func makeColour(_ type: String, _ call: Call) throws -> Value? {
    let labels = call.labels
    if let colour = try colour(fromNumbers: call, type: type) { return .colour(colour, type: type) }
    guard let first = call.arguments.first?.value else { return nil }
    switch labels {
    case "named:", "named:in:compatibleWith:", "named:bundle:":
      return try assetColour(named: try string(first, call), type: type, call).converted(to: .optional(nil))
    case "_:bundle:" where type == "Color": return try assetColour(named: try string(first, call), type: type, call)
    case "resource:": return assetColour(ofSymbol: first, type: type, call)
    case _ where call["dynamicProvider"] != nil || call.arguments.last?.isTrailing == true:
      return try provided(by: call.arguments[call.arguments.count - 1].value, type: type, call)
    case "_:", "uiColor:", "nsColor:", "cgColor:":
      // In `Color(.brand)` the member is UIKit's, or else a generated symbol.
      let source =
        labels == "cgColor:" ? "CGColor" : labels == "nsColor:" ? "NSColor" : type == "Color" ? "UIColor" : "Color"
      switch try evaluate(first, as: first.flexibility == .member ? .system(source) : nil, in: call.scope) {
      case .colour(let colour, _): return .colour(colour, type: type)
      case .string(let name) where type == "Color": return try assetColour(named: name, type: type, call)
      case .unknown(let reason): return assetColour(ofSymbol: first, type: type, call) ?? .unknown(reason)
      default: return nil
      }
    default: return nil
    }
  }

  func colourProperty(_ name: String, of receiver: Value) -> Value? {
    switch (receiver, name) {
    // It is fixed in whatever appearance is current.
    case (.colour(let colour, "UIColor"), "cgColor"), (.colour(let colour, "NSColor"), "cgColor"):
      colour.value.light == colour.value.dark ? .colour(colour, type: "CGColor") : nil
    case (.symbol(let look, "UITraitCollection"), "userInterfaceStyle"): .symbol(look, type: "UIUserInterfaceStyle")
    case (.symbol(_, "UITraitCollection"), "accessibilityContrast"): .symbol("normal", type: "UIAccessibilityContrast")
    case (.symbol(_, "UITraitCollection"), "userInterfaceLevel"): .symbol("base", type: "UIUserInterfaceLevel")
    case (.symbol(let look, "NSAppearance"), "name"):
      .symbol(look == "dark" ? "darkAqua" : "aqua", type: "NSAppearance.Name")
    default: nil
    }
  }

  func colourMethod(_ name: String, of colour: Colour, type: String, _ call: Call) throws -> Value? {
    switch name + "(\(call.labels))" {
    case "opacity(_:)", "withAlphaComponent(_:)":
      let share = try real(call.arguments[0].value, call)
      return .colour(colour.changing { $0.channels[3] = share * (name == "opacity" ? $0.channels[3] : 1) }, type: type)
    case "resolvedColor(with:)":
      let look = try symbol(call.arguments[0].value, of: "UITraitCollection", call)
      return ["light": colour.light, "dark": colour.dark][look].map { .colour(Colour(light: $0, dark: $0), type: type) }
    case "getRed(_:green:blue:alpha:)", "getHue(_:saturation:brightness:alpha:)":
      guard let channels = name == "getRed" ? colour.channels : colour.hueChannels else { return nil }
      for (argument, channel) in zip(call.arguments, channels) {
        if case .prefix("&", let place) = argument.value.form {
          try assign(.real(channel, .cgFloat), to: place, in: call.scope)
        }
      }
      return .bool(true)
    default: return nil
    }
  }

  /// A name that no catalog of the repository has may be in one of a library's.
  private func assetColour(named name: String, type: String, _ call: Call) throws -> Value {
    assetColour(name, isSymbol: false, type: type, near: call.scope.unit.path)
      ?? .unknown("no asset catalog has the colour `\(name)`")
  }

  /// `.brand`, or `.Palette.brand` from a folder that gives a namespace.
  private func assetColour(ofSymbol expression: Expression, type: String, _ call: Call) -> Value? {
    let written = words(expression, call.scope)
    return (written.removingPrefix("ColorResource") ?? written).removingPrefix(".").flatMap {
      assetColour($0, isSymbol: true, type: type, near: call.scope.unit.path)
    }
  }

  private func provided(by provider: Expression, type: String, _ call: Call) throws -> Value? {
    let traits = type == "NSColor" ? "NSAppearance" : "UITraitCollection"
    guard case .closure(let closure) = try known(provider, as: .function([.system(traits)], .system(type)), call) else {
      return nil
    }
    let sides = try ["light", "dark"].map { try apply(closure, to: [.symbol($0, type: traits)]) }
    guard case .colour(let light, _) = sides[0], case .colour(let dark, _) = sides[1] else {
      return sides.first { $0.unknownReason != nil }
    }
    return .colour(Colour(light: light.light, dark: dark.dark), type: type)
  }

  private func colour(fromNumbers call: Call, type: String) throws -> Colour? {
    let hasSpace = type == "Color" && call.arguments.count > 1 && call.arguments[0].label == nil
    var labels = call.arguments.dropFirst(hasSpace ? 1 : 0).map { $0.label ?? "_" }
    let alphaLabel = type == "Color" ? "opacity" : "alpha"
    guard labels.last == alphaLabel || type == "Color" else { return nil }
    if labels.last == alphaLabel { labels.removeLast() }
    let shapes =
      ["red", "srgbRed", "displayP3Red"].map { [$0, "green", "blue"] } + [
        ["white"], ["gray"], ["hue", "saturation", "brightness"],
      ]
    guard shapes.contains(labels) else { return nil }
    let space =
      hasSpace
      ? try symbol(call.arguments[0].value, of: "Color.RGBColorSpace", call)
      : labels[0] == "displayP3Red" ? "displayP3" : "sRGB"
    var channels = try labels.compactMap { try real($0, call) }
    let alpha = try real(alphaLabel, call) ?? 1
    if channels.count == 1 { channels += [channels[0], channels[0]] }
    if labels[0] == "hue" {
      return Colour(hue: channels[0], saturation: channels[1], brightness: channels[2], alpha: alpha)
    }
    guard space != "sRGB" else { return Colour(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha) }
    let otherSpaces: [String: ExactColour.Space] = ["displayP3": .displayP3, "sRGBLinear": .linearSRGB]
    return otherSpaces[space].map {
      Colour(
        AdaptiveColour(exactly: ExactColour($0, red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)))
    }
  }
}
