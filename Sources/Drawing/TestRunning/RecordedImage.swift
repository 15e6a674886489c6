/// An image that a test asked a snapshot library for, or whose path it put together itself.
package struct RecordedImage: Hashable, Sendable {
  /// What the library adds to the name.
  package enum Ending: Int, Sendable {
    case nothing, counter
    /// A device, a system's version, a screen's size or a text size.
    case settings
    /// A dot, and then anything.
    case identifier
    case anything
  }

  package struct Place: Hashable, Sendable {
    package let file: String
    package let line: Int
  }

  /// One state of DoorDash's `PreviewSnapshots`.
  package struct Configuration: Hashable, Sendable {
    package let name: String
    /// Where the list that holds it was made.
    package let place: Place
  }

  /// This stands in a name or a folder for a part that is not known. It is a letter without a case, so that it outlasts
  /// whatever a test does to clean a name.
  package static let gap: Character = "ǂ"

  /// The name before any cleaning, without its extension.
  package var name: String
  package var ending: Ending
  /// A path from the repository's root. It starts with a gap if only its end is known.
  package var folder: String
  /// The `it` of the Quick example that asked.
  package var example: Place?
  package var configuration: Configuration?
}
