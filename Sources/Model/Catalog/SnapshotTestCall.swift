/// What it takes to run a `@SnapshotTest` function as its macro would.
package struct SnapshotTestCall: Sendable {
  package let function: String
  package let imageName: String
  package var labels: [String?] = []
  package var isStatic = false
  /// The position of its suite in the outline.
  package var suite: Int?
  /// The code of each trait. Those of the suites come first, since a later one overrides an earlier one.
  package var traits: [String] = []
  /// The code after `configurations:` or `configurationValues:`, with that label.
  package var configurations: (label: String, code: String)?

  package init(function: String, imageName: String) {
    self.function = function
    self.imageName = imageName
  }
}
