/// A `@SnapshotTest` function of swift-snapshot-testing-macros, which gives a view for each of its configurations.
package struct MacroTest {
  let function: String
  private let imageName: String
  private let labels: [String?]
  private let isStatic: Bool
  private let traits: [String]
  private let configurations: (label: String, code: String)?

  package init(
    function: String, imageName: String, labels: [String?], isStatic: Bool, traits: [String],
    configurations: (label: String, code: String)?
  ) {
    self.function = function
    self.imageName = imageName
    self.labels = labels
    self.isStatic = isStatic
    self.traits = traits
    self.configurations = configurations
  }

  /// They stand inside the suite, and use `SnapshotMacros`.
  var statements: String {
    let arguments = labels.enumerated().map { position, label in
      (label.map { "`\($0)`: " } ?? "") + "_configuration.value" + (labels.count > 1 ? ".\(position)" : "")
    }
    let list = configurations.map { "_MacroTest.list(\($0.label): \($0.code))" } ?? "[(name: nil as String?, value: 0)]"
    return """
      var _test = _MacroTest(name: \(imageName.debugDescription))
      \(traits.map { "_test.apply(\($0))" }.joined(separator: "\n"))
      for _configuration in \(list) {
        _test.record(in: _configuration.name) {
          try await \(isStatic ? "Self" : "Self()").`\(function)`(\(arguments.joined(separator: ", ")))
        }
      }
      """
  }
}
