import Catalog
import DisplayList
import SwiftProgram
import ViewLayout

/// A story that has been laid out, with all that a reader should know about it.
package struct Drawing {
  /// Something in which the picture may differ from what iOS would show.
  package struct Note: Hashable, Sendable {
    package enum Kind: String, Sendable {
      /// A text, a view, an image or a colour is not known, and something stands in for it.
      case placeholder
      case guess
      case ignored
      /// The app's own constraints cannot all hold, on iOS as little as here.
      case conflict
    }

    package let kind: Kind
    /// This is a clause. It quotes code and never a value, which might be a secret.
    package let message: String
    package let location: SourceLocation?

    package init(kind: Kind, message: String, location: SourceLocation?) {
      self.kind = kind
      self.message = message
      self.location = location
    }
  }

  /// How many of its views are of each kind.
  package struct Tally: Sendable {
    package var drawn = 0
    /// These are drawn, but are there only because of a guess.
    package var guessed = 0
    /// These are views that could not be drawn at all.
    package var standIns = 0
    /// A box in the place of an image misleads less than one in the place of a whole view.
    package var missingImages = 0
    /// These count the layers of UIKit that have a background, by whether its colour is known.
    package var knownBackgrounds = 0
    package var greyBackgrounds = 0
    /// The note about the first box of either kind.
    package var firstBox: String?
  }

  package let size: Size
  package let root: Placed
  package let items: [Item]
  package let notes: [Note]
  package let tally: Tally
  /// Why the `body` of each of these types of the repository could not be run.
  package let failures: [String: Unknown]
  /// Whether nothing in the files of its views was guessed, stood in for or left out.
  package let isCertain: Bool
  package let steps: [Sketch.Step]

  package var targets: [Sketch.Target] { Screenful(root).targets }
}
