/// A sketch is an approximate picture of a SwiftUI story, drawn from its source with no compiler or simulator.
///
/// `VStack { Text("Pay") }`, for example, becomes nested boxes with CSS. A sketch also lists what it ignored or
/// guessed, so that a reader knows how far to trust it.
package struct Sketch: Sendable {
  /// The settings that a reader has chosen for a sketch.
  package struct Options: Hashable, Sendable {
    package static let widths = 200...1400

    package var isDark = false
    package var isRightToLeft = false
    /// The text size is one of `Variant.textSizes`.
    package var textSize = "l"
    /// The language is nil for the one that the repository is developed in.
    package var language: String?
    /// The width of the screen, in points.
    package var width = 390
    /// The values of controls, by their names.
    package var inputs: [String: String] = [:]

    package init() {}

    package var assetTraits: AssetTraits { AssetTraits(language: language, isRightToLeft: isRightToLeft) }
  }

  /// One box of the picture. The elements are a tree, listed in document order with their depths.
  package struct Element: Sendable {
    package let depth: Int
    /// The CSS classes, which `sketch-views.css` defines.
    package let classes: [String]
    /// The CSS declarations. They hold only numbers and our own words, never text from the repository.
    package let style: [String]
    package let text: String?
    /// The tooltip of the box.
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

  /// A form field with which a reader changes one simple input of the component, such as its title.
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
  /// A clause that says why nothing is drawn, or nil when something is.
  package var refusal: String?
  /// The modifiers that were skipped and might have changed the picture.
  package var ignored: [String] = []
  /// The views, images and colours that are drawn as placeholders. Placeholder texts are marked where they stand.
  package var standIns: [String] = []
  /// The guesses that were made where the code did not settle what to draw.
  package var guesses: [String] = []
  package var controls: [Control] = []
  /// The component's call, with the controls' values.
  package var call: String?
  /// Whether any view asked if the appearance is dark.
  package var readsAppearance = false
  /// The languages that the repository has texts in.
  package var languages: [String] = []

  package init() {}

  package init(refusing clause: String) { refusal = clause }
}
