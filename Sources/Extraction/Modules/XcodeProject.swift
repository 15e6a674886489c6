import Catalog
import PlainText

/// Reads which target compiles each source file and synchronised folder.
struct XcodeProject {
  private typealias Object = ProjectObjects.Word

  private let objects: ProjectObjects
  private var paths: [Object: RepoPath] = [:]

  /// - Parameter path: Of the `project.pbxproj`.
  init(_ bytes: [UInt8], at path: RepoPath) {
    objects = ProjectObjects(bytes)
    guard let project = objects.objects(ofType: "PBXProject").first,
      let root = path.parent.parent.resolving(objects.string("projectDirPath", of: project) ?? "")
    else { return }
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

  /// One claim for each path. Between targets of one rank the larger wins: the app, and not its watch companion.
  var claims: [ModuleClaim] {
    let borrowed = borrowedFiles
    let targets = objects.objects(ofType: "PBXNativeTarget").map { target in
      (
        name: objects.string("name", of: target) ?? "", rank: rank(of: target),
        paths: sources(of: target) + borrowed[target, default: []]
      )
    }
    var claimed: Set<RepoPath> = []
    return targets.sorted { ($0.rank, $1.paths.count, $0.name) < ($1.rank, $0.paths.count, $1.name) }.flatMap {
      target in
      target.paths.filter { claimed.insert($0).inserted }.map {
        ModuleClaim(path: $0, module: target.name, rank: target.rank)
      }
    }
  }

  private func rank(of target: Object) -> ModuleClaim.Rank {
    let product = objects.string("productType", of: target) ?? ""
    if product.contains("framework") || product.contains("library") { return .library }
    return product.ends(with: ".application") ? .application : .other
  }

  private func sources(of target: Object) -> [RepoPath] {
    let files = objects.references("buildPhases", of: target)
      .filter { objects.string("isa", of: $0) == "PBXSourcesBuildPhase" }
      .flatMap { objects.references("files", of: $0) }.flatMap { objects.references("fileRef", of: $0) }
    return (files + objects.references("fileSystemSynchronizedGroups", of: target)).compactMap { paths[$0] }
  }

  /// The files that a target takes from a synchronised folder that no target owns.
  private var borrowedFiles: [Object: [RepoPath]] {
    let owned = Set(
      objects.objects(ofType: "PBXNativeTarget").flatMap { objects.references("fileSystemSynchronizedGroups", of: $0) })
    var files: [Object: [RepoPath]] = [:]
    for folder in objects.objects(ofType: "PBXFileSystemSynchronizedRootGroup") where !owned.contains(folder) {
      for exception in objects.references("exceptions", of: folder) {
        guard let target = objects.references("target", of: exception).first else { continue }
        files[target, default: []] += objects.references("membershipExceptions", of: exception)
          .compactMap { paths[folder]?.resolving(objects.string($0)) }
      }
    }
    return files
  }
}
