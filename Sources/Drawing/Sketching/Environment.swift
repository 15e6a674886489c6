import Catalog
import Evaluation
import PlainText
import Styles

/// What a view inherits from those around it.
struct Environment {
  /// What the views of one screen tell its navigation bar.
  final class Navigation {
    var title: [Node]?
    var isInline = false
    var isHidden = false
    var leading: [Node] = []
    var trailing: [Node] = []
    var bottom: [Node] = []
    var prompt: String?
  }

  var font = DesignToken.Font(textStyle: "body") ?? DesignToken.Font(size: 17)
  var weight: Int?
  var isItalic = false
  var decoration: String?
  var textCase: String?
  var lineLimit: Int?
  var textAlignment = "start"
  /// Nil until a modifier sets it, so that a button can take the tint.
  var foreground: Paint?
  var tint: Paint
  var isEnabled = true
  var isRedacted = false
  var hidesLabels = false
  /// By the modifier that set it, such as `listStyle`: a constant of the SDK's, or one of the repository's styles.
  var styles: [String: Value] = [:]
  /// By key, or for an object by its type.
  var values: [String: Value]
  var navigation: Navigation?
  var isInList = false
  /// Of the nearest stack.
  var axis: Axis?
  /// Whether there is a size to fill. Along a scroll view there is none.
  var hasWidth = true
  var hasHeight = true
  /// The most room that there can be, going by the screen and by the frames and padding on the way.
  var offer: (width: Double, height: Double)

  init(_ options: Sketch.Options, accent: Paint) {
    func constant(_ name: String) -> Value { .term(Term(name)) }
    let textSize = Self.textSize(Variant.textSizes.firstIndex(of: options.textSize) ?? 3)
    (tint, offer) = (accent, (Double(options.width), screenHeight))
    values = [
      "colorScheme": .symbol(options.isDark ? "dark" : "light", type: "ColorScheme"), "dynamicTypeSize": textSize,
      "sizeCategory": textSize,
      "layoutDirection": constant(options.isRightToLeft ? "rightToLeft" : "leftToRight"),
      "displayScale": .real(3, .cgFloat),
      "horizontalSizeClass": .some(constant(options.width < 700 ? "compact" : "regular")),
      "verticalSizeClass": .some(constant("regular")), "accessibilityReduceMotion": .bool(false),
      "redactionReasons": .array([], of: nil), "pixelLength": .real(1 / 3, .cgFloat), "isFocused": .bool(false),
    ]
  }

  static func textSize(_ step: Int) -> Value {
    let name = Term.textSizes[step][0]
    let isAccessibility = Value.bool(name.begins(with: "accessibility"))
    return .term(
      Term(name, fields: ["isAccessibilitySize": isAccessibility, "isAccessibilityCategory": isAccessibility]))
  }

  var ink: Paint { foreground ?? .label }

  subscript(key: String) -> Value? { key == "isEnabled" ? .bool(isEnabled) : values[key] }

  func with(_ change: (inout Environment) -> Void) -> Environment {
    var copy = self
    change(&copy)
    return copy
  }

  func with(font style: String, ink: Paint? = nil) -> Environment {
    with { ($0.font, $0.foreground) = (DesignToken.Font(textStyle: style) ?? font, ink ?? foreground) }
  }

  func styleName(_ modifier: String) -> String { styles[modifier]?.caseName?.lowered ?? "" }
}
