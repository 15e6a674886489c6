import Catalog
import Paths
import PlainText

/// Reads which target compiles each source file, storyboard, xib and synchronised folder.
struct XcodeProject {
  private typealias Object = ProjectObjects.Word

  private let objects: ProjectObjects
  private var paths: [Object: RepoPath] = [:]
  private var developmentLanguage: String?

  /// - Parameter path: Of the `project.pbxproj`.
  init(_ bytes: [UInt8], at path: RepoPath) {
    objects = ProjectObjects(bytes)
    guard let project = objects.objects(ofType: "PBXProject").first,
      let root = path.parent.parent.resolving(objects.string("projectDirPath", of: project) ?? "")
    else { return }
    developmentLanguage = objects.string("developmentRegion", of: project)
    var pending = objects.references("mainGroup", of: project).map { (object: $0, folder: root) }
    while let (object, folder) = pending.popLast() {
      let tree = objects.string("sourceTree", of: object) ?? "<group>"
      guard paths[object] == nil, let base = tree == "<group>" ? folder : tree == "SOURCE_ROOT" ? root : nil,
        let path = base.resolving(objects.string("path", of: object) ?? "")
      else { continue }
      paths[object] = path
      pending += objects.references("children", of: object).map { ($0, path) }
    }
  }

  /// One claim for each path. Of several targets, the one that leaves out fewest of a folder's files wins, then the
  /// better rank, then the larger: the app, and not its watch companion.
  var claims: [ModuleClaim] {
    let exceptions = exceptions
    var best: [RepoPath: (claim: ModuleClaim, leftOut: Int, targetSize: Int)] = [:]
    var shared: Set<RepoPath> = []
    for target in objects.objects(ofType: "PBXNativeTarget") {
      let name = objects.string("name", of: target) ?? ""
      let rank = rank(of: target)
      let product = setting("PRODUCT_MODULE_NAME", of: target) ?? setting("PRODUCT_NAME", of: target)
      let mayRunOnIOS = !["watchos", "macosx"].contains(setting("SDKROOT", of: target))
      let folders = objects.references("fileSystemSynchronizedGroups", of: target)
      // An exception takes a file out of a folder that the target has, and adds one from a folder that it has not.
      let listed = exceptions[target, default: [:]]
      let sources = files(of: target, in: "PBXSourcesBuildPhase").compactMap { paths[$0] }
      let files = sources + listed.filter { !folders.contains($0.key) }.values.joined()
      let members =
        files.map { ($0, 0) } + folders.compactMap { folder in paths[folder].map { ($0, listed[folder]?.count ?? 0) } }
      for (path, leftOut) in members + interfaceFiles(of: target).map({ ($0, 0) }) {
        if best[path] != nil { shared.insert(path) }
        if let rival = best[path], (rival.leftOut, rival.claim.rank, members.count) <= (leftOut, rank, rival.targetSize)
        {
          continue
        }
        best[path] = (
          ModuleClaim(
            path: path, module: name, rank: rank, product: product, mayRunOnIOS: mayRunOnIOS,
            developmentLanguage: developmentLanguage), leftOut, members.count
        )
      }
    }
    for path in shared { best[path]?.claim.isShared = true }
    return best.values.map(\.claim)
  }

  private func rank(of target: Object) -> ModuleClaim.Rank {
    let product = objects.string("productType", of: target) ?? ""
    if product.contains(text: "framework") || product.contains(text: "library") { return .library }
    return product.ends(with: ".application") ? .application : .other
  }

  /// As the target's first configuration writes it out. Variables and `.xcconfig` files are not followed.
  private func setting(_ key: StaticString, of target: Object) -> String? {
    let lists = objects.references("buildConfigurationList", of: target)
    let written = lists.flatMap { objects.references("buildConfigurations", of: $0) }.first.flatMap {
      objects.string(key, of: $0)
    }
    return written?.contains(text: "$") == false ? written?.nonEmpty : nil
  }

  /// A localised one is a group of its variants.
  private func interfaceFiles(of target: Object) -> [RepoPath] {
    files(of: target, in: "PBXResourcesBuildPhase").flatMap { [$0] + objects.references("children", of: $0) }
      .compactMap { paths[$0] }.filter { FileKind($0) == .interface }
  }

  private func files(of target: Object, in phase: String) -> [Object] {
    objects.references("buildPhases", of: target).filter { objects.string("isa", of: $0) == phase }
      .flatMap { objects.references("files", of: $0) }.flatMap { objects.references("fileRef", of: $0) }
  }

  /// The Swift files that are exceptions, by target and synchronised folder.
  private var exceptions: [Object: [Object: [RepoPath]]] {
    var files: [Object: [Object: [RepoPath]]] = [:]
    for folder in objects.objects(ofType: "PBXFileSystemSynchronizedRootGroup") {
      for exception in objects.references("exceptions", of: folder) {
        guard let target = objects.references("target", of: exception).first else { continue }
        files[target, default: [:]][folder, default: []] += objects.references("membershipExceptions", of: exception)
          .map(objects.string).filter { $0.ends(with: ".swift") }.compactMap { paths[folder]?.resolving($0) }
      }
    }
    return files
  }
}
