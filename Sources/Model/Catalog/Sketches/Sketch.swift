/// A sketch is a picture of a SwiftUI story, drawn from its source with no compiler or simulator.
///
/// Beside the picture it holds the tree of its views, and notes on what it ignored or guessed, so that a reader knows
/// how far to trust it.
package struct Sketch: Sendable {
  /// One view of the picture, with the views inside it.
  package struct View: Equatable, Sendable {
    /// A rectangle in points, measured from the top left of the picture.
    package struct Frame: Equatable, Sendable {
      package let x: Double
      package let y: Double
      package let width: Double
      package let height: Double

      package init(x: Double, y: Double, width: Double, height: Double) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
      }
    }

    /// The view's name in Swift, such as `VStack`.
    package var type: String
    package var frame: Frame
    package var text: String?
    /// What a screen reader says for the view, where that is not its text.
    package var label: String?
    /// The colour of the view's own shape or symbol.
    package var colour: RGBA?
    package var textColour: RGBA?
    /// The size of the view's font, in points.
    package var textSize: Double?
    /// The font as the code gives it, before the reader's text size.
    package var font: DesignToken.Font?
    /// The name of its symbol, or of its image in an asset catalog.
    package var imageName: String?
    /// Two views that show the same image have the same key.
    package var pictureKey: String?
    /// Whether the content rests on a placeholder or a guess.
    package var isMarked = false
    package var file: String?
    package var line: Int?
    package var children: [View] = []

    package init(type: String, frame: Frame) {
      self.type = type
      self.frame = frame
    }
  }

  /// Something in which the picture may differ from what iOS would show.
  package struct Note: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
      /// A text, a view, an image or a colour is not known, and something stands in for it.
      case placeholder
      /// The code did not settle what to draw.
      case guess
      /// Something was skipped that might have changed the picture.
      case ignored
      /// Some constraints of the app cannot all hold. It is a fault of the app, and none of the sketch.
      case conflict
    }

    package let kind: Kind
    /// This is a clause. It quotes code in backticks and never a value, which might be a secret.
    package let message: String
    package let file: String?
    package let line: Int?

    package init(kind: Kind, message: String, file: String? = nil, line: Int? = nil) {
      self.kind = kind
      self.message = message
      self.file = file
      self.line = line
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

  /// An outside module whose source is not on the disk.
  package struct MissingPackage: Equatable, Sendable {
    package let module: String
    /// The shell command that brings it, from the repository's folder.
    package let command: String

    package init(module: String, command: String) {
      self.module = module
      self.command = command
    }
  }

  /// A whole SVG document. It is empty when the sketch is refused.
  package var svg = ""
  /// The width of the picture, in points.
  package var width = 0.0
  /// The height of the picture, in points.
  package var height = 0.0
  /// The number of pixels to a point on the device that it was drawn for.
  package var scale = 3.0
  /// The root is nil when the sketch is refused.
  package var root: View?
  package var notes: [Note] = []
  /// A clause that says why nothing is drawn, or nil when something is.
  package var refusal: String?
  /// The packages that are imported where something was not known.
  package var missingPackages: [MissingPackage] = []
  /// This is there only if the options asked for it, and the drawing has nothing guessed or left out.
  package var inspection: DesignFlaws?
  /// What can be tapped, filled in or scrolled, in the order of painting.
  package var targets: [Target] = []
  /// One step for each event, up to the first that could not be played.
  package var steps: [Step] = []
  package var controls: [Control] = []
  /// The component's call, with the controls' values.
  package var call: String?
  /// For a component that is drawn with no story of its own, a `#Preview` that would give it one.
  package var preview: String?
  /// The languages that the repository has texts in.
  package var languages: [String] = []

  package init() {}

  package init(refusing clause: String) { refusal = clause }
}

extension Sketch {
  /// Every view of its tree, each before those inside it.
  package var allViews: [View] {
    var views: [View] = []
    var pending = [root].compactMap(\.self)
    while let view = pending.popLast() {
      views.append(view)
      pending += view.children.reversed()
    }
    return views
  }
}
