import Catalog

extension SnapshotTestCall {
  /// The code that runs it. It stands inside the suite, and uses `SnapshotMacros`.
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
