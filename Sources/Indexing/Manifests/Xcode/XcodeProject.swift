import Catalog
import Containers
import Paths
import PlainText

/// Reads which target compiles each source file, resource and synchronised folder.
package struct XcodeProject {
  private typealias Object = ProjectObjects.Word

  /// One target's claim on a path, with what decides between it and another target's.
  private struct Candidate {
    var claim: ModuleClaim
    /// How many files of a synchronised folder the target leaves out.
    let leftOut: Int
    /// How many source files and folders the target has.
    let targetSize: Int

    /// The target that leaves out fewest of a folder's files wins, then the better rank, then the larger target: the
    /// app, and not its watch companion.
    func beats(_ other: Candidate) -> Bool {
      if leftOut != other.leftOut { return leftOut < other.leftOut }
      if claim.rank != other.claim.rank { return claim.rank < other.claim.rank }
      return targetSize > other.targetSize
    }
  }

  private static let resourceExtensions: Set = ["storyboard", "xib", "strings", "stringsdict", "xcstrings", "xcassets"]

  private let objects: ProjectObjects
  private let project: Object?
  private let targets: [Object]
  /// Where each file reference and group lies in the repository.
  private var paths: [Object: RepoPath] = [:]
  private var developmentLanguage: String?
  private var toolchain: Shared<Toolchain>?

  /// - Parameter path: The path of the `project.pbxproj`.
  package init(_ bytes: [UInt8], at path: RepoPath) {
    objects = ProjectObjects(bytes)
    project = objects.objects(ofType: "PBXProject").first
    targets = objects.objects(ofType: "PBXNativeTarget")
    guard let project,
      let root = path.parent.parent.resolving(objects.string("projectDirPath", of: project) ?? "")
    else { return }
    developmentLanguage = objects.string("developmentRegion", of: project)
    toolchain = Shared(toolchain(of: project, in: root))
    var pending = objects.references("mainGroup", of: project).map { (object: $0, folder: root) }
    while let (object, folder) = pending.popLast() {
      let base: RepoPath? =
        switch objects.string("sourceTree", of: object) ?? "<group>" {
        case "<group>": folder
        case "SOURCE_ROOT": root
        default: nil
        }
      guard paths[object] == nil, let base,
        let path = base.resolving(objects.string("path", of: object) ?? "")
      else { continue }
      paths[object] = path
      pending += objects.references("children", of: object).map { ($0, path) }
    }
  }

  /// One claim for each path, by the target that has the best right to it.
  package var claims: [ModuleClaim] {
    let exceptions = exceptions
    var best: [RepoPath: Candidate] = [:]
    var shared: Set<RepoPath> = []
    for target in targets {
      let name = objects.string("name", of: target) ?? ""
      let rank = rank(of: target)
      let product = setting("PRODUCT_MODULE_NAME", of: target) ?? setting("PRODUCT_NAME", of: target)
      let platform = GeneratedStory.Platform(among: systems(of: target))
      let sources = sources(of: target, exceptions: exceptions[target, default: [:]])
      for (path, leftOut) in sources + resources(of: target).map({ ($0, 0) }) {
        let claim = ModuleClaim(
          path: path, module: name, rank: rank, product: product, platform: platform,
          isAppExtension: kind(of: target) == .appExtension,
          hasOwnBundle: rank != .application,
          developmentLanguage: developmentLanguage, toolchain: toolchain)
        let candidate = Candidate(claim: claim, leftOut: leftOut, targetSize: sources.count)
        if let rival = best[path] {
          shared.insert(path)
          guard candidate.beats(rival) else { continue }
        }
        best[path] = candidate
      }
    }
    for path in shared { best[path]?.claim.isShared = true }
    return best.values.map(\.claim)
  }

  private func toolchain(of project: Object, in root: RepoPath) -> Toolchain {
    // Xcode 16.3 writes its version as 1630.
    let stamps = [objects.string("LastUpgradeCheck", of: project), objects.string("LastSwiftUpdateCheck", of: project)]
    let apps = targets.filter { rank(of: $0) == .application }
    let tests = targets.filter { objects.string("productType", of: $0)?.ends(with: ".unit-test") == true }
    func propertyLists(of targets: [Object]) -> [RepoPath] {
      targets.compactMap { setting("INFOPLIST_FILE", of: $0).flatMap(root.resolving) }
    }
    return Toolchain(
      xcodeVersion: stamps.compactMap { $0.flatMap { Int($0) } }.max().map { $0 / 100 },
      wishes: Set(apps.flatMap { app in AppWish.all { setting($0, of: app) } }),
      propertyLists: propertyLists(of: apps), testPropertyLists: propertyLists(of: tests))
  }

  /// Returns a target's source files and synchronised folders, each folder with the number of files that it leaves out.
  private func sources(of target: Object, exceptions: [Object: [RepoPath]]) -> [(path: RepoPath, leftOut: Int)] {
    let folders = objects.references("fileSystemSynchronizedGroups", of: target)
    let compiled = files(of: target, in: "PBXSourcesBuildPhase").compactMap { paths[$0] }
    // An exception takes a file out of a folder that the target has, and adds one from a folder that it has not.
    let borrowed = exceptions.filter { !folders.contains($0.key) }.values.joined()
    let synchronised = folders.compactMap { folder in
      paths[folder].map { ($0, exceptions[folder]?.count { $0.fileExtension == "swift" } ?? 0) }
    }
    return (compiled + borrowed).map { ($0, 0) } + synchronised
  }

  private func kind(of target: Object) -> DeclaredTarget.Kind {
    DeclaredTarget.Kind(productType: objects.string("productType", of: target) ?? "")
  }

  /// A watch app or an App Clip mostly borrows its files from the app.
  private func rank(of target: Object) -> ModuleClaim.Rank {
    let isMainApp = objects.string("productType", of: target)?.ends(with: ".application") == true
    return kind(of: target) == .application && !isMainApp ? .other : kind(of: target).rank
  }

  /// A target that names no system has the project's, unless an `.xcconfig` of its own may say otherwise.
  private func systems(of target: Object) -> [String] {
    if let own = setting("SUPPORTED_PLATFORMS", of: target) ?? setting("SDKROOT", of: target) {
      return own.pieces(separatedBy: " ")
    }
    let hasOwnFile = configuration(of: target).map { !objects.references("baseConfigurationReference", of: $0).isEmpty }
    guard hasOwnFile != true, let project else { return [] }
    return (setting("SUPPORTED_PLATFORMS", of: project) ?? setting("SDKROOT", of: project))?.pieces(separatedBy: " ")
      ?? []
  }

  private func configuration(of owner: Object) -> Object? {
    objects.references("buildConfigurationList", of: owner).flatMap {
      objects.references("buildConfigurations", of: $0)
    }.first
  }

  /// Returns a build setting of the target's first configuration, if it is written out there. Variables and `.xcconfig`
  /// files are not followed.
  private func setting(_ key: StaticString, of target: Object) -> String? {
    guard let first = configuration(of: target), let written = objects.string(key, of: first),
      !written.contains(text: "$")
    else { return nil }
    return written.nonEmpty
  }

  /// Returns a target's storyboards, xibs, string tables and asset catalogs. A localised one is a group, with a child
  /// for each language.
  private func resources(of target: Object) -> [RepoPath] {
    files(of: target, in: "PBXResourcesBuildPhase").flatMap { [$0] + objects.references("children", of: $0) }
      .compactMap { paths[$0] }.filter { Self.resourceExtensions.contains($0.fileExtension) }
  }

  private func files(of target: Object, in phase: String) -> [Object] {
    objects.references("buildPhases", of: target).filter { objects.string("isa", of: $0) == phase }
      .flatMap { objects.references("files", of: $0) }.flatMap { objects.references("fileRef", of: $0) }
  }

  /// The Swift files and resources that are exceptions, by target and synchronised folder.
  private var exceptions: [Object: [Object: [RepoPath]]] {
    var files: [Object: [Object: [RepoPath]]] = [:]
    for folder in objects.objects(ofType: "PBXFileSystemSynchronizedRootGroup") {
      for exception in objects.references("exceptions", of: folder) {
        guard let target = objects.references("target", of: exception).first else { continue }
        files[target, default: [:]][folder, default: []] += objects.references("membershipExceptions", of: exception)
          .map(objects.string).compactMap { paths[folder]?.resolving($0) }
          .filter { $0.fileExtension == "swift" || Self.resourceExtensions.contains($0.fileExtension) }
      }
    }
    return files
  }
}
