/// Where a story's statements are, for a sketch to run them. The ranges count the tokens of the story's file.
package struct StoryCode: Sendable {
  /// What the traits of a `#Preview` say of its size.
  package enum Layout: Equatable, Sendable {
    /// The lengths are in points.
    case fixed(width: Double, height: Double)
    case sizeThatFits
  }

  /// What a `#Preview` of a widget says besides which widget it shows.
  package struct Widget: Sendable {
    /// The last name in the argument `as`, such as `systemSmall`.
    package let family: String
    /// The statements that list the entries.
    package let timeline: Range<Int>?

    package init(family: String, timeline: Range<Int>?) {
      self.family = family
      self.timeline = timeline
    }
  }

  package let statements: Range<Int>
  /// The statements of a provider's other stories, at any depth.
  package var skipped: [Range<Int>] = []
  /// The type or extension that the code stands in, by its index among the file's declarations.
  package var container: Int?
  /// Whether several views are several previews, as in a provider, and not one stack.
  package var isListOfPreviews = false
  package var layout: Layout?
  package var isLandscape = false
  /// The traits of a `#Preview` that do more than frame it, such as `.modifier(SampleData())`.
  package var otherTraits: [Range<Int>] = []
  package var widget: Widget?
  /// For a `#Preview` with `arguments:`, their collection and the closure that takes each, with its braces.
  package var parameterised: (arguments: Range<Int>, closure: Range<Int>)?

  /// The display name of the one preview that is the story, where the statements give several.
  package var displayName: String?

  /// Whether the story is the `previews` that its type gets from a protocol, whatever the statements are.
  package var isInherited = false

  package init(statements: Range<Int>) { self.statements = statements }
}
