import Catalog
import Containers
import JSON
import Paths
import PlainText

/// Reads Xcode's JSON project format, `project.xcproj`, in which each file and folder lists the targets that have it.
package enum JSONProject {
  /// No Xcode before this one can open the format.
  private static let oldestXcode = 26

  package static func claims(in bytes: [UInt8], at path: RepoPath) -> [ModuleClaim] {
    guard let project = (try? JSONNode.parse(bytes))?.json else { return [] }
    let root = path.parent.parent
    let files = filesByTarget(in: project, root: root)
    let declared = project["targets"]?.elements ?? []
    let targets = declared.compactMap { target -> DeclaredTarget? in
      guard let name = target["name"]?.string else { return nil }
      let product = setting("PRODUCT_MODULE_NAME", of: target) ?? setting("PRODUCT_NAME", of: target) ?? name
      let systems = systems(of: target) ?? systems(of: project) ?? []
      return DeclaredTarget(
        module: product.asModuleName, kind: kind(of: target), platform: .init(among: systems),
        files: files[name] ?? [])
    }
    let apps = declared.filter { kind(of: $0) == .application }
    let toolchain = Toolchain(
      xcodeVersion: oldestXcode,
      wishes: Set(apps.flatMap { app in AppWish.all { setting($0.description, of: app) } }),
      propertyLists: apps.compactMap { setting("INFOPLIST_FILE", of: $0).flatMap(root.resolving) })
    let language = project["localizations"]?["development"]?.string
    return DeclaredTarget.claims(of: targets, from: .project, language: language, toolchain: toolchain).map { claim in
      var claim = claim
      claim.testFolder = nil
      claim.mayHaveTests = true
      return claim
    }
  }

  private static func systems(of owner: JSON) -> [String]? {
    (setting("SUPPORTED_PLATFORMS", of: owner) ?? setting("SDKROOT", of: owner))?.pieces(separatedBy: " ")
  }

  private static func kind(of target: JSON) -> DeclaredTarget.Kind {
    DeclaredTarget.Kind(productType: (target["product-type"] ?? target["full-product-type"])?.string ?? "")
  }

  /// A setting may be given for each configuration, as `KEY[config=Debug]`. One with a variable in it is not followed.
  private static func setting(_ key: String, of owner: JSON) -> String? {
    let member = owner["build-settings"]?.members.first { $0.key == key || $0.key.begins(with: key + "[") }
    return member?.value.string.flatMap { $0.contains(text: "$") ? nil : $0.nonEmpty }
  }

  private static func filesByTarget(in project: JSON, root: RepoPath) -> [String: [DeclaredTarget.Files]] {
    var files: [String: [DeclaredTarget.Files]] = [:]
    var pending = (project["files"]?.elements ?? []).map { (node: $0, folder: root, inherited: [String]()) }
    while let (node, folder, inherited) = pending.popLast() {
      guard let path = resolve(node["path"]?.string ?? "", in: folder, root: root) else { continue }
      let members = (node["target-membership"]?.elements ?? []).compactMap(target) + inherited
      if let children = node["children"]?.elements {
        // The languages of a localised file are in the targets that their group is in.
        pending += children.map { ($0, path, members) }
        continue
      }
      let exceptions = node["membership-exceptions"]?.elements ?? []
      func paths(_ key: String, for name: String) -> [String] {
        exceptions.filter { target(named: $0) == name }.flatMap { $0[key]?.elements ?? [] }
          .compactMap { $0.string.flatMap(path.resolving)?.string }
      }
      for name in members.distinct(by: \.self) {
        files[name, default: []].append(
          DeclaredTarget.Files(included: [path.string], excluded: paths("exclusions", for: name)))
      }
      for name in exceptions.compactMap(target).distinct(by: \.self) {
        files[name, default: []].append(DeclaredTarget.Files(included: paths("inclusions", for: name)))
      }
    }
    return files
  }

  /// A membership is `Target`, `Target/phase`, or an object that has one of those.
  private static func target(named membership: JSON) -> String? {
    let reference = membership["target"] ?? membership["build-phase"] ?? membership
    return (reference.string ?? reference.elements.first?.string)?.pieces(separatedBy: "/").first
  }

  private static func resolve(_ path: String, in folder: RepoPath, root: RepoPath) -> RepoPath? {
    if let rest = path.removingPrefix("<PROJECT>/") { return root.resolving(rest) }
    return path.first.map("</~".contains) == true ? nil : folder.resolving(path)
  }
}
