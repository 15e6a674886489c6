import Interpreter

/// As much of Tuist's `ProjectDescription`, versions 1 to 4, as decides which target has which file.
enum ProjectDescription {
  static let library = ManifestRun.library(adding: [
    LibraryTable("struct Project", of: "ProjectDescription", project),
    LibraryTable("struct Target", of: "ProjectDescription", target),
    LibraryTable("enum Product", of: "ProjectDescription", products),
    LibraryTable(
      "enum Platform: String, CaseIterable", of: "ProjectDescription",
      "case iOS = \"ios\", macOS = \"macos\", watchOS = \"watchos\", tvOS = \"tvos\", visionOS = \"visionos\""),
    LibraryTable("enum Destination", of: "ProjectDescription", destinations),
    LibraryTable("extension Set where Element == Destination", of: "ProjectDescription", presets),
    LibraryTable("struct Path: ExpressibleByStringInterpolation", of: "ProjectDescription", path),
    LibraryTable("struct _Glob: ExpressibleByStringInterpolation", of: "ProjectDescription", glob),
    LibraryTable(
      "struct _GlobList: ExpressibleByStringInterpolation, ExpressibleByArrayLiteral", of: "ProjectDescription",
      globList),
    LibraryTable(globalsOf: "ProjectDescription", [.source(aliases)]),
  ])

  /// A report of the kind `files` adds to the target before it.
  static let ending = """
    for target in Project._targets {
      _report(target.productName ?? target.name, kind: "\\(target.product)")
      _report("platforms", target.destinations.map { "\\($0)" })
      _report("language", [Project._language ?? ""])
      for list in [target.sources, target.resources, _GlobList(globs: target.buildableFolders)] {
        for glob in list?.globs ?? [] {
          _report(glob.glob.pathString, kind: "files")
          _report("excluding", glob.excluding.map { $0.pathString })
        }
      }
    }
    """

  /// Sources, resources and folders are all picked in the same way, so one type stands for each kind.
  private static let aliases = """
    typealias Destinations = Set<Destination>
    typealias SourceFileGlob = _Glob
    typealias ResourceFileElement = _Glob
    typealias FileElement = _Glob
    typealias BuildableFolder = _Glob
    typealias SourceFilesList = _GlobList
    typealias ResourceFileElements = _GlobList
    """

  private static let project = """
    static var _targets: [Target] = []
    static var _language: String? = nil
    struct Options {
      static func options(
        automaticSchemesOptions: _Outside = 0, defaultKnownRegions: _Outside = 0, developmentRegion: String? = nil,
        disableBundleAccessors: _Outside = 0, disableShowEnvironmentVarsInScriptPhases: _Outside = 0,
        disableSynthesizedResourceAccessors: _Outside = 0, textSettings: _Outside = 0, xcodeProjectName: _Outside = 0
      ) -> Options {
        Project._language = developmentRegion
        return Options()
      }
    }
    let name: String
    let targets: [Target]
    init(
      name: String, organizationName: _Outside = 0, classPrefix: _Outside = 0, options: Options = Options(),
      packages: _Outside = 0, settings: _Outside = 0, targets: [Target] = [], schemes: _Outside = 0,
      fileHeaderTemplate: _Outside = 0, additionalFiles: _Outside = 0, resourceSynthesizers: _Outside = 0
    ) {
      self.name = name
      self.targets = targets
      Project._targets += targets
    }
    """

  private static let parameters = """
    name: String, destinations: Destinations = [], platform: Platform? = nil, product: Product, productName: String? = nil,
    bundleId: _Outside = 0, deploymentTargets: _Outside = 0, deploymentTarget: _Outside = 0, infoPlist: _Outside = 0,
    sources: SourceFilesList? = nil, resources: ResourceFileElements? = nil, buildableFolders: [BuildableFolder] = [],
    copyFiles: _Outside = 0, headers: _Outside = 0, entitlements: _Outside = 0, actions: _Outside = 0, scripts: _Outside = 0,
    dependencies: _Outside = 0, settings: _Outside = 0, coreDataModels: _Outside = 0, environment: _Outside = 0,
    environmentVariables: _Outside = 0, launchArguments: _Outside = 0, additionalFiles: _Outside = 0,
    buildRules: _Outside = 0, mergedBinaryType: _Outside = 0, mergeable: _Outside = 0, onDemandResourcesTags: _Outside = 0,
    metadata: _Outside = 0
    """

  /// The second initialiser is that of version 1, whose resources are an array.
  private static let target = """
    var name: String
    var destinations: Destinations
    var product: Product
    var productName: String?
    var sources: SourceFilesList?
    var resources: ResourceFileElements?
    var buildableFolders: [BuildableFolder]
    init(\(parameters)) {
      self.name = name
      self.destinations = platform == .watchOS ? .watchOS : platform == .macOS ? .macOS : destinations
      self.product = product
      self.productName = productName
      self.sources = sources
      self.resources = resources
      self.buildableFolders = buildableFolders
    }
    @_disfavoredOverload init(\(parameters.replacing("ResourceFileElements? = nil", with: "[FileElement]?"))) {
      self.init(name: name, platform: platform, product: product, productName: productName, sources: sources, resources: _GlobList(globs: resources ?? []))
    }
    static func target(\(parameters)) -> Target {
      Target(
        name: name, destinations: destinations, product: product, productName: productName, sources: sources,
        resources: resources, buildableFolders: buildableFolders)
    }
    """

  private static let products = """
    case app, staticLibrary, dynamicLibrary, framework, staticFramework, unitTests, uiTests, bundle, commandLineTool
    case appClip, appExtension, watch2App, watch2Extension, tvTopShelfExtension, messagesExtension, stickerPackExtension
    case xpc, systemExtension, extensionKitExtension, macro
    """

  private static let destinations = """
    case iPhone, iPad, mac, macWithiPadDesign, macCatalyst, appleWatch, appleTv, appleVision, appleVisionWithiPadDesign
    """

  private static let presets = """
    static var iOS: Set<Destination> { [.iPhone, .iPad] }
    static var macOS: Set<Destination> { [.mac] }
    static var watchOS: Set<Destination> { [.appleWatch] }
    static var tvOS: Set<Destination> { [.appleTv] }
    static var visionOS: Set<Destination> { [.appleVision] }
    """

  /// A path starts with `//` if it is from Tuist's root, and with one slash if it is from the repository's.
  private static let path = """
    let pathString: String
    init(_ path: String) { pathString = path }
    init(stringLiteral value: String) { pathString = value }
    static func path(_ path: String) -> Path { Path(path) }
    static func relativeToManifest(_ path: String) -> Path { Path(path) }
    static func relativeToRoot(_ path: String) -> Path { Path("//" + path) }
    static func relativeToCurrentFile(_ path: String, callerPath: StaticString = #file) -> Path {
      Path("/\\(callerPath)/../" + path)
    }
    """

  private static let glob = """
    let glob: Path
    var excluding: [Path] = []
    init(_ glob: Path, excluding: [Path] = []) {
      self.glob = glob
      self.excluding = excluding
    }
    init(stringLiteral value: String) { glob = Path(value) }
    static func glob(_ glob: Path, excluding: [Path] = [], \(globOptions)) -> _Glob { _Glob(glob, excluding: excluding) }
    static func glob(_ glob: Path, excluding: Path?, \(globOptions)) -> _Glob { _Glob(glob, excluding: excluding.map { [$0] } ?? []) }
    static func glob(pattern: Path, excluding: [Path] = [], tags: _Outside = 0, inclusionCondition: _Outside = 0) -> _Glob {
      _Glob(pattern, excluding: excluding)
    }
    static func folderReference(path: Path, tags: _Outside = 0, inclusionCondition: _Outside = 0) -> _Glob { _Glob(path) }
    static func folder(_ path: Path, exceptions: _Outside = 0) -> _Glob { _Glob(path) }
    """

  private static let globOptions =
    "compilerFlags: _Outside = 0, codeGen: _Outside = 0, compilationCondition: _Outside = 0"

  private static let globList = """
    var globs: [_Glob]
    init(globs: [_Glob]) { self.globs = globs }
    @_disfavoredOverload init(globs: [String]) { self.globs = globs.map { _Glob(Path($0)) } }
    init(resources: [_Glob]) { globs = resources }
    init(stringLiteral value: String) { globs = [_Glob(Path(value))] }
    init(arrayLiteral elements: _Glob...) { globs = elements }
    static func sourceFilesList(globs: [_Glob]) -> _GlobList { _GlobList(globs: globs) }
    @_disfavoredOverload static func sourceFilesList(globs: [String]) -> _GlobList { _GlobList(globs: globs) }
    static func paths(_ paths: [Path]) -> _GlobList { _GlobList(globs: paths.map { _Glob($0) }) }
    static func resources(_ resources: [_Glob], privacyManifest: _Outside = 0) -> _GlobList { _GlobList(globs: resources) }
    """
}
