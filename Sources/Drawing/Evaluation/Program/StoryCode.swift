/// Where a story's statements are, for the evaluator to run them.
package struct StoryCode: Sendable {
  package let unit: SourceUnit
  package let statements: Range<Int>
  /// The statements of a provider's other stories.
  package var skipped: [Range<Int>] = []
  /// The type that the code stands in.
  package var host: String?
  /// Whether several views are several previews, as in a provider, and not one stack.
  package var isListOfPreviews = false
  /// In points, from `.fixedLayout`.
  package var size: (width: Double, height: Double)?

  package init(unit: SourceUnit, statements: Range<Int>) { (self.unit, self.statements) = (unit, statements) }
}
