import Catalog
import JSON
import PlainText

/// Reads the `color` of one entry of a colour set.
enum ColourSetValue {
  /// The grey spaces have the curve of sRGB.
  private static let spaces: [String: ExactColour.Space] = [
    "srgb": .sRGB, "extended-srgb": .sRGB, "gray-gamma-22": .sRGB, "extended-gray": .sRGB,
    "extended-linear-srgb": .linearSRGB, "display-p3": .displayP3,
  ]

  /// Gives nil for a system colour whose value is not known.
  static func read(_ colour: JSONNode) throws(JSONSyntaxError) -> AdaptiveColour? {
    if let name = colour["reference"]?.scalar?.string { return AdaptiveColour(system: name) }
    let spaceName = colour["color-space"]?.scalar?.string ?? "srgb"
    guard let space = spaces[spaceName.lowered] else {
      throw JSONSyntaxError(
        line: colour["color-space"]?.line ?? colour.line,
        message: "the colour space \(spaceName.quoted) is not one of Xcode's; write \"srgb\" or \"display-p3\"")
    }
    let components = colour["components"] ?? colour
    let isExtended = spaceName.lowered.begins(with: "extended")
    func component(_ name: String) throws(JSONSyntaxError) -> Double {
      if let written = components[name] { return try number(written, named: name, isExtended: isExtended) }
      if let white = components["white"] { return try number(white, named: "white", isExtended: isExtended) }
      throw JSONSyntaxError(line: components.line, message: "this colour has no \(name.quoted) component; add it")
    }
    var alpha = 1.0
    if let written = components["alpha"] { alpha = try number(written, named: "alpha", isExtended: false) }
    return AdaptiveColour(
      exactly: try ExactColour(
        space, red: component("red"), green: component("green"), blue: component("blue"), alpha: alpha))
  }

  private static func number(_ written: JSONNode, named name: String, isExtended: Bool) throws(JSONSyntaxError)
    -> Double
  {
    // Converting between spaces leaves a component a little outside its range.
    let range = isExtended ? -100.0...100 : -0.01...1.01
    if let value = value(of: written.scalar, isAlpha: name == "alpha"), range.contains(value) { return value }
    let forms = name == "alpha" ? #""0.000" to "1.000""# : #""0.000" to "1.000", "0" to "255", or "0x00" to "0xFF""#
    throw JSONSyntaxError(
      line: written.line, message: "\(written.inWords) is not a value for \(name.quoted); write \(forms)")
  }

  /// The spelling of a string decides: `1` is one 255th, and `1.000` is full. An alpha of `1` is opaque.
  private static func value(of written: JSON?, isAlpha: Bool) -> Double? {
    switch written {
    case .double(let number): return number
    case .int(let number): return Double(number) / (number > 1 ? 255 : 1)
    case .string(let string):
      let text = string.trimmed.lowered
      if let digits = text.removingPrefix("0x") { return Int(digits, radix: 16).map { Double($0) / 255 } }
      let isWhole = text.allSatisfy { $0.isNumber || "+-\u{2212}".contains($0) }
      guard let number = Double(colourComponent: text) else { return nil }
      let isFraction = !isWhole || (isAlpha && number <= 1)
      return isFraction ? number : number / 255
    default: return nil
    }
  }
}
