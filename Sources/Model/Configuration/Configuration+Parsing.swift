import Catalog
import JSON
import Paths
import PlainText

extension Configuration {
  /// The names that a configuration file may have, in order of preference.
  package static let fileNames = ["storyshelf.json", nativeBookFileName]
  static let nativeBookFileName = "native_book_config.json"

  /// Reads a configuration file, however it was saved. One with nothing in it gives the defaults.
  package init(parsing raw: [UInt8], file: RepoPath) throws(ConfigurationError) {
    self.init()
    self.file = file
    if let line = CleanText.firstUndecodableLine(in: raw) {
      throw ConfigurationError(file: file, line: line, message: CleanText.encodingAdvice)
    }
    do {
      guard let node = try JSONNode.parse(CleanText.bytes(from: raw)) else { return }
      let root = Setting(node: node, file: file, name: "the configuration")
      for (name, value) in try root.members(known: ConfigurationKey.all.map(\.name)) {
        try ConfigurationKey.all.first { $0.name == name }?.read(&self, value)
      }
      try checkRulesHaveTheirKeys(in: root)
    } catch let error as JSONSyntaxError {
      throw ConfigurationError(file: file, line: error.line, message: error.message)
    } catch {
      throw error as? ConfigurationError ?? ConfigurationError(file: file, line: nil, message: "\(error)")
    }
  }

  /// Two rules need a key that tells them what to demand, so it is a mistake to turn one on without its key.
  private func checkRulesHaveTheirKeys(in root: Setting) throws(ConfigurationError) {
    let needs: [(rule: Diagnostic.Rule, key: String, isSet: Bool)] = [
      (.lowCoverage, "minimumCoverage", minimumCoverage != nil),
      (.missingVariant, "requiredVariants", !requiredVariants.isEmpty),
    ]
    for (rule, key, isSet) in needs where !isSet && rules[rule, default: .off] != .off {
      throw root.error("the rule \(rule.rawValue.quoted) checks nothing without \(key.quoted); add that")
    }
  }
}
