import Interpreter

/// As much of SwiftPM's `PackageDescription` as decides which target has which file.
enum PackageDescription {
  static let library = ManifestRun.library(adding: [
    LibraryTable("final class Package", module: "PackageDescription", [.source(package)]),
    LibraryTable(
      "final class Target", module: "PackageDescription",
      [.source(target), .source(dependency)] + kinds.map { .source(maker(of: $0)) }),
  ])

  /// Every target that was made counts, so that one list which cannot be worked out does not lose the others.
  static let ending = """
    for target in Target._made {
      _report(target.name, kind: target._kind)
      _report("path", [target.path ?? ""])
      _report("exclude", target.exclude)
      _report("sources", target.sources ?? [])
      for dependency in target.dependencies { _report("dependencies", [dependency._name]) }
      _report("language", [Package._language ?? ""])
    }
    """

  private static let kinds = ["target", "executableTarget", "testTarget"]

  private static let package = """
    static var _language: String? = nil
    var name: String
    var targets: [Target]
    init(
      name: String, defaultLocalization: String? = nil, platforms: _Outside = 0, pkgConfig: _Outside = 0,
      providers: _Outside = 0, products: _Outside = 0, traits: _Outside = 0, dependencies: _Outside = 0,
      targets: [Target] = [], swiftLanguageVersions: _Outside = 0, swiftLanguageModes: _Outside = 0,
      cLanguageStandard: _Outside = 0, cxxLanguageStandard: _Outside = 0
    ) {
      self.name = name
      self.targets = targets
      Package._language = defaultLocalization
    }
    """

  private static let target = """
    static var _made: [Target] = []
    let _kind: String
    var name: String
    var path: String?
    var exclude: [String]
    var sources: [String]?
    var dependencies: [Dependency]
    init(_kind: String, _ name: String, _ path: String?, _ exclude: [String], _ sources: [String]?, _ others: [Dependency]) {
      self._kind = _kind
      self.name = name
      self.path = path
      self.exclude = exclude
      self.sources = sources
      dependencies = others
      Target._made.append(self)
    }
    """

  private static let dependency = """
    struct Dependency: ExpressibleByStringLiteral {
      let _name: String
      init(stringLiteral value: String) { _name = value }
      static func target(name: String, condition: _Outside = 0) -> Dependency { Dependency(stringLiteral: name) }
      static func byName(name: String, condition: _Outside = 0) -> Dependency { Dependency(stringLiteral: name) }
      static func product(
        name: String, package: String? = nil, moduleAliases: _Outside = 0, condition: _Outside = 0
      ) -> Dependency { Dependency(stringLiteral: "") }
    }
    """

  private static func maker(of kind: String) -> String {
    """
    static func \(kind)(
      name: String, dependencies: [Dependency] = [], path: String? = nil, exclude: [String] = [], sources: [String]? = nil,
      resources: _Outside = 0, publicHeadersPath: _Outside = 0, packageAccess: _Outside = 0, cSettings: _Outside = 0,
      cxxSettings: _Outside = 0, swiftSettings: _Outside = 0, linkerSettings: _Outside = 0, plugins: _Outside = 0
    ) -> Target { Target(_kind: "\(kind)", name, path, exclude, sources, dependencies) }
    """
  }
}
