import Catalog
import PlainText
import Styles
import SwiftExpressions
import SwiftOutline

/// A font descriptor is a font of the type `UIFontDescriptor`. At the default text size, metrics scale nothing.
extension Evaluator {
  func fontConstant(_ name: String, of type: String) -> Value? {
    switch (type, name) {
    case ("Font", _): DesignToken.Font(textStyle: name).map { .font($0, type: type) }
    case ("UIFontMetrics", "default"): DesignToken.Font(textStyle: "body").map { .font($0, type: type) }
    case ("UIFont", _):
      ["labelFontSize": 17, "buttonFontSize": 18, "systemFontSize": 14, "smallSystemFontSize": 12][name].map(
        RealType.cgFloat.value)
    default: nil
    }
  }

  func makeFont(_ type: String, _ call: Call) throws -> Value? {
    guard let first = call.arguments.first?.value else { return nil }
    switch (type, call.labels) {
    case ("UIFontMetrics", "forTextStyle:"): return .font(try style(first, call), type: type)
    case ("UIFont", "name:size:"), ("NSFont", "name:size:"):
      return Value.some(
        .font(
          DesignToken.Font(size: try real(call.arguments[1].value, call), name: try string(first, call)), type: type))
    case ("UIFont", "descriptor:size:"):
      guard case .font(var font, _) = try known(first, as: .system("UIFontDescriptor"), call),
        let size = try real("size", call)
      else { return nil }
      if size > 0 { font.size = size }
      return .font(font, type: type)
    case ("Font", "_:"):
      guard case .font(let font, _) = try known(first, as: .system("UIFont"), call) else { return nil }
      return .font(font, type: type)
    default: return nil
    }
  }

  func fontFactory(_ name: String, of type: String, _ call: Call) throws -> Value? {
    guard let first = call.arguments.first?.value else { return nil }
    var font: DesignToken.Font
    switch name {
    case "system" where call["size"] == nil, "preferredFont" where type == "UIFont", "preferredFontDescriptor":
      guard call["compatibleWith"] == nil else { return nil }
      font = try style(first, call)
    case "system", "systemFont", "boldSystemFont", "italicSystemFont", "monospacedSystemFont",
      "monospacedDigitSystemFont":
      font = DesignToken.Font(size: try real(first, call))
      if name == "boldSystemFont" { font.weight = 700 }
      (font.isItalic, font.design) = (name == "italicSystemFont", name == "monospacedSystemFont" ? "monospaced" : nil)
    case "custom":
      guard let size = try real("size", call) ?? real("fixedSize", call) else { return nil }
      font = DesignToken.Font(size: size, name: try string(first, call))
      font.textStyle =
        try call["relativeTo"].map { try style($0, call).textStyle } ?? (call["size"] == nil ? nil : "body")
    default: return nil
    }
    guard call["width"] == nil else { return nil }
    font.weight = try call["weight"].map { try weight($0, call) } ?? font.weight
    font.design = try call["design"].map { try design($0, call) } ?? font.design
    return .font(font, type: type)
  }

  func fontProperty(_ name: String, of font: DesignToken.Font, type: String) -> Value? {
    switch name {
    case "pointSize": .real(font.size, .cgFloat)
    case "fontDescriptor": .font(font, type: "UIFontDescriptor")
    case "fontName": font.name.map(Value.string)
    default: nil
    }
  }

  func fontMethod(_ name: String, of original: DesignToken.Font, type: String, _ call: Call) throws -> Value? {
    var font = original
    let first = call.arguments.first?.value
    switch (name, call.labels, first) {
    case ("bold", "", _): font.weight = 700
    case ("italic", "", _): font.isItalic = true
    case ("monospaced", "", _): font.design = "monospaced"
    case ("monospacedDigit", "", _), ("leading", "_:", _): break
    case ("weight", "_:", let first?): font.weight = try weight(first, call)
    case ("withSize", "_:", let first?): font.size = try real(first, call)
    case ("withDesign", "_:", let first?):
      font.design = try design(first, call)
      return Value.some(.font(font, type: type))
    case ("withSymbolicTraits", "_:", let first?):
      let written = words(first, call.scope)
      guard
        let traits = [".traitBold": (true, false), ".traitItalic": (false, true)][
          written.filter { $0 != "[" && $0 != "]" }], font.weight == 400, !font.isItalic
      else { return nil }
      (font.weight, font.isItalic) = (traits.0 ? 700 : 400, traits.1)
      return Value.some(.font(font, type: type))
    case ("addingAttributes", "_:", let first?):
      guard let traits = first.onlyEntry(".traits", call), let value = traits.onlyEntry(".weight", call) else {
        return nil
      }
      font.weight = try weight(value, call)
    case ("scaledValue", "for:", let first?): return .real(try real(first, call), .cgFloat)
    case ("scaledFont", "for:", let first?), ("scaledFont", "for:maximumPointSize:", let first?):
      guard case .font(let scaled, _) = try known(first, as: .system("UIFont"), call) else { return nil }
      font = scaled
      (font.textStyle, font.size) = (
        original.textStyle,
        min(font.size, try real("maximumPointSize", call).flatMap { $0 > 0 ? $0 : nil } ?? font.size)
      )
      return .font(font, type: "UIFont")
    default: return nil
    }
    return .font(font, type: type)
  }

  private func style(_ expression: Expression, _ call: Call) throws -> DesignToken.Font {
    let name = try symbol(expression, of: "Font.TextStyle", call)
    guard let font = DesignToken.Font(textStyle: name) else { throw Stop("the text style `\(name)` is not known") }
    return font
  }

  private func weight(_ expression: Expression, _ call: Call) throws -> Int {
    let name = try symbol(expression, of: "Font.Weight", call)
    guard let weight = DesignToken.Font.weights[name] else { throw Stop("the weight `\(name)` is not known") }
    return weight
  }

  private func design(_ expression: Expression, _ call: Call) throws -> String? {
    let name = try symbol(expression, of: "Font.Design", call)
    return name == "default" ? nil : name
  }
}

extension Expression {
  /// The value of a dictionary literal whose one key ends so.
  fileprivate func onlyEntry(_ key: String, _ call: Call) -> Expression? {
    guard case .dictionary(let pairs) = form, pairs.count == 1 else { return nil }
    let tokens = call.scope.unit.tokens
    return tokens.text.string(tokens.bytes(of: pairs[0].key.tokens)).ends(with: key) ? pairs[0].value : nil
  }
}
