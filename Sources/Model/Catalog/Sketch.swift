/// A story drawn from its source, with all that was not known.
package struct Sketch: Sendable {
  /// What a reader has chosen.
  package struct Options: Hashable, Sendable {
    package static let widths = 200...1400

    package var isDark = false
    package var isRightToLeft = false
    /// One of `Variant.textSizes`.
    package var textSize = "l"
    /// Nil for the repository's own.
    package var language: String?
    /// In points.
    package var width = 390
    /// The values of controls, by their names.
    package var inputs: [String: String] = [:]

    package init() {}

    package var assetTraits: AssetTraits { AssetTraits(language: language, isRightToLeft: isRightToLeft) }
  }

  /// One box. The elements are a tree in document order.
  package struct Element: Sendable {
    package let depth: Int
    /// Of `sketch-views.css`.
    package let classes: [String]
    /// Declarations. They hold only numbers and our own words.
    package let style: [String]
    package let text: String?
    /// What pointing at it says.
    package let hint: String?
    package let image: SceneResources.Image?

    package init(
      depth: Int, classes: [String], style: [String], text: String?, hint: String?, image: SceneResources.Image?
    ) {
      self.depth = depth
      self.classes = classes
      self.style = style
      self.text = text
      self.hint = hint
      self.image = image
    }
  }

  /// One simple input of the component.
  package struct Control: Sendable {
    package enum Kind: Equatable, Sendable {
      case text, integer, number, flag
      case choice([String])
    }

    package let name: String
    package let kind: Kind
    /// What the reader chose, or else the literal in the code. It is empty while an `expression` holds.
    package let value: String
    /// The code that gives the input, unless that is a literal. What it evaluates to may be a secret.
    package let expression: String?

    package init(name: String, kind: Kind, value: String, expression: String?) {
      self.name = name
      self.kind = kind
      self.value = value
      self.expression = expression
    }
  }

  package var elements: [Element] = []
  /// A clause on why nothing is drawn; nil when something is.
  package var refusal: String?
  /// The modifiers that might have changed the picture.
  package var ignored: [String] = []
  /// What stands in for views, images and colours. Placeholder texts are marked where they stand.
  package var standIns: [String] = []
  package var guesses: [String] = []
  package var controls: [Control] = []
  /// The component's call, with the controls' values.
  package var call: String?
  /// Whether any view asked if it is dark.
  package var readsAppearance = false
  /// Those that the repository has texts in.
  package var languages: [String] = []

  package init() {}

  package init(refusing clause: String) { refusal = clause }
}
