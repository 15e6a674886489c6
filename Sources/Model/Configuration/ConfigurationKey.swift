import Catalog
import Paths
import PlainText

/// A top-level key and how to read its value.
///
/// A new key is one entry in `all`. Tests then ask for it in the schema, the defaults and the manual.
struct ConfigurationKey: Sendable {
  let name: String
  let read: @Sendable (inout Configuration, Setting) throws -> Void

  static let all: [ConfigurationKey] = [
    .init(name: "$schema") { _, value in _ = try value.text() },
    .init(name: "title") { $0.title = try $1.text() },
    .init(name: "include") { $0.include = try $1.list { try $0.glob() } },
    .init(name: "exclude") { $0.exclude = try $1.list { try $0.glob() } },
    .init(name: "components") { $0.components = try $1.mappings() },
    .init(name: "modules") { $0.modules = try $1.modules() },
    .init(name: "snapshotPatterns") { $0.snapshotPatterns = try $1.list { try $0.snapshotPattern() } },
    .init(name: "scale") { $0.scale = try $1.integer(in: 1...3) },
    .init(name: "guides") { $0.guides = try $1.list { try $0.guideSource() } },
    .init(name: "sourceURL") { $0.sourceURL = try $1.urlPattern(placeholders: ["path", "line"], required: "path") },
    .init(name: "runURL") { $0.runURL = try $1.launchPattern(placeholders: ["id", "component", "story"]) },
    .init(name: "logo") { $0.logo = try .init(path: $1.path(), line: $1.node.line) },
    .init(name: "accent") { $0.accent = try $1.colour() },
    .init(name: "theme") { $0.theme = try .init(path: $1.path(), line: $1.node.line) },
    .init(name: "rules") { $0.rules = try $1.rules() },
    .init(name: "requiredVariants") { $0.requiredVariants = try $1.list { try $0.text() } },
    .init(name: "minimumCoverage") { $0.minimumCoverage = try $1.integer(in: 0...100) },
    .init(name: "tolerance") { $0.tolerance = try $1.integer(in: 0...254) },
    .init(name: "publishFonts") { $0.publishesFonts = try $1.flag() },
    .init(name: "systemVersion") { $0.system = Sketch.System(majorVersion: try $1.integer(in: 13...99)) },
    .init(name: "generate") { $0.generation = try GenerationSettings($1) },
    .init(name: "serverDriven") { $0.contracts = try ContractSettings($1) },
  ]

  /// The keys of an entry of `components`.
  static let ofMapping = ["name", "storiesFilePath", "snapshotsFolderPath", "group"]
}

extension Setting {
  fileprivate func mappings() throws -> [Configuration.Mapping] {
    var lines: [RepoPath: Int] = [:]
    return try list { entry in
      let mapping = try entry.mapping()
      if let line = lines.updateValue(mapping.line, forKey: mapping.storiesFile), !toleratesUnknownKeys {
        throw entry.error("\(mapping.storiesFile.string.quoted) is already mapped on line \(line); keep one of the two")
      }
      return mapping
    }
  }

  private func mapping() throws -> Configuration.Mapping {
    let values = try membersByKey(known: ConfigurationKey.ofMapping)
    func required(_ key: String) throws -> Setting {
      guard let value = values[key] else { throw error("this component has no \(key.quoted); add it") }
      return value
    }
    return try Configuration.Mapping(
      name: required("name").text(),
      storiesFile: required("storiesFilePath").path(),
      snapshotsFolder: values["snapshotsFolderPath"]?.path(),
      group: values["group"]?.text().pieces(separatedBy: "/").compactMap(\.trimmed.nonEmpty),
      line: node.line)
  }

  fileprivate func modules() throws -> [RepoPath: String] {
    var names: [RepoPath: String] = [:]
    for (key, folders) in try members() {
      guard let name = key.trimmed.composed.nonEmpty else { throw folders.error("a module has no name; give it one") }
      for (folder, entry) in try folders.list(of: { (try $0.path(), $0) }) {
        if let other = names.updateValue(name, forKey: folder), other != name {
          throw entry.error("\(folder.string.quoted) is already in the module \(other.quoted); keep it in one module")
        }
      }
    }
    return names
  }

  fileprivate func rules() throws -> [Diagnostic.Rule: Configuration.Level] {
    // A configuration that cannot be read gives no rules, so it could never grade its own failure.
    let names = Diagnostic.Rule.allCases.filter { $0 != .invalidConfiguration }.map(\.rawValue)
    return try members(known: names).reduce(into: [:]) { rules, member in
      guard let level = (try? member.value.text()).flatMap(Configuration.Level.init) else {
        throw member.value.mismatch(expected: "\"off\", \"warning\" or \"error\"")
      }
      if let rule = Diagnostic.Rule(rawValue: member.key) { rules[rule] = level }
    }
  }

  fileprivate func guideSource() throws -> Configuration.GuideSource {
    let glob = try glob()
    guard !glob.isNegated else { throw error("a guide's pattern cannot start with !; list the file under \"exclude\"") }
    return Configuration.GuideSource(glob: glob, line: node.line)
  }
}
