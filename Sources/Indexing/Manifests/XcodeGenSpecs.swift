import Catalog
import Containers
import JSON
import Paths
import PlainText

/// Finds the targets of XcodeGen's specs, with the files that each includes and the templates that its targets use.
enum XcodeGenSpecs {
  /// A longer chain of includes or of templates is a cycle.
  private static let deepest = 6
  /// Includes and templates can each name several others, so their number is bounded too.
  private static let mostMerges = 2000
  private static let keys = ["targets", "targetTemplates", "include"]

  /// Whether some YAML has a key of a spec at the start of a line, which spares parsing any other.
  static func mayBePart(_ text: [UInt8]) -> Bool {
    keys.contains { key in text.starts(with: key.utf8) || text.firstOffset(of: Array("\n\(key)".utf8)) != nil }
  }

  /// A spec is a file with a `name` that no other includes.
  static func claims(among files: [RepoPath: JSON]) -> [RepoPath: [ModuleClaim]] {
    let included = Set(files.flatMap { includes(of: $1, at: $0).map(\.path) })
    var claims: [RepoPath: [ModuleClaim]] = [:]
    for (path, file) in files where file["name"]?.string != nil && !included.contains(path) {
      var merger = Merger(files: files)
      let spec = merger.spec(at: path, base: path.parent, depth: 0)
      let declared = (spec["targets"]?.members ?? []).map { member in
        let merged = merger.applyingTemplates(to: member.value, from: spec["targetTemplates"], depth: 0)
        return (name: member.key, description: merged)
      }
      let targets = declared.flatMap { Self.targets(named: $0.name, $0.description) }
      let toolchain = Self.toolchain(of: declared.map(\.description), in: path.parent)
      let language = spec["options"]?["developmentLanguage"]?.string
      claims[path] = DeclaredTarget.claims(of: targets, from: .generator, language: language, toolchain: toolchain)
    }
    return claims
  }

  private static func includes(of file: JSON, at path: RepoPath) -> [(path: RepoPath, hasOwnBase: Bool)] {
    list(file["include"]).compactMap { entry in
      guard let written = entry.string ?? entry["path"]?.string, !isOff(entry["enable"]) else { return nil }
      return path.parent.resolving(written).map { ($0, !isOff(entry["relativePaths"])) }
    }
  }

  private static func writtenSetting(_ name: String, of target: JSON) -> String? {
    (target["settings"]?["base"]?[name] ?? target["settings"]?[name])?.string
  }

  /// An app that names no `Info.plist` has the one among its sources.
  private static func toolchain(of targets: [JSON], in folder: RepoPath) -> Toolchain {
    let apps = targets.filter { $0["type"]?.string == "application" }
    let lists = apps.flatMap { app -> [RepoPath] in
      if let named = app["info"]?["path"]?.string ?? writtenSetting("INFOPLIST_FILE", of: app) {
        return folder.resolving(named).map { [$0] } ?? []
      }
      return list(app["sources"]).compactMap {
        $0["path"]?.string.flatMap(RepoPath.root.resolving)?.appending("Info.plist")
      }
    }
    let wishes = apps.flatMap { app in AppWish.all { writtenSetting($0.description, of: app) } }
    return Toolchain(wishes: Set(wishes), propertyLists: lists)
  }

  /// A list of platforms gives a target for each, and all build a module of the same name.
  private static func targets(named key: String, _ description: JSON) -> [DeclaredTarget] {
    guard let type = description["type"]?.string else { return [] }
    let platforms = list(description["platform"]).compactMap(\.string).nonEmpty ?? [""]
    return platforms.map { platform in
      let attributes = (description["templateAttributes"]?.members ?? []).map { ($0.key, $0.value.string ?? "") }
      let values = attributes + [("target_name", key), ("platform", platform)]
      func filled(_ text: String) -> String { values.reduce(text) { $0.replacing("${\($1.0)}", with: $1.1) } }
      func setting(_ name: String) -> String? {
        writtenSetting(name, of: description).map(filled).flatMap { $0.contains(text: "$") ? nil : $0.nonEmpty }
      }
      let name =
        setting("PRODUCT_MODULE_NAME") ?? setting("PRODUCT_NAME") ?? description["name"]?.string.map(filled) ?? key
      let destinations = list(description["supportedDestinations"]).compactMap(\.string).nonEmpty ?? [platform]
      return DeclaredTarget(
        module: name.asModuleName, kind: DeclaredTarget.Kind(productType: type), platform: .init(among: destinations),
        files: list(description["sources"]).compactMap { Self.files(in: $0, filled: filled) },
        dependencies: list(description["dependencies"]).compactMap { $0["target"]?.string.map(filled) })
    }
  }

  /// The source's path starts at the repository's root by now, and its patterns at that path.
  private static func files(in source: JSON, filled: (String) -> String) -> DeclaredTarget.Files? {
    guard let folder = source["path"]?.string.map(filled).flatMap(RepoPath.root.resolving),
      source["buildPhase"]?.string != "none"
    else { return nil }
    func patterns(_ key: String) -> [String] {
      list(source[key]).compactMap { $0.string.map(filled).flatMap(folder.resolving)?.string }
    }
    return DeclaredTarget.Files(
      included: patterns("includes").nonEmpty ?? [folder.string], excluded: patterns("excludes"))
  }

  /// Many keys take either one value or a list.
  private static func list(_ value: JSON?) -> [JSON] {
    if case .array(let elements) = value { elements } else { value.map { [$0] } ?? [] }
  }

  private static func isOff(_ flag: JSON?) -> Bool { ["false", "no"].contains(flag?.string?.lowered) }

  /// Puts a spec together from its parts.
  private struct Merger {
    let files: [RepoPath: JSON]
    var mergesLeft = mostMerges

    mutating func spec(at path: RepoPath, base: RepoPath, depth: Int) -> JSON {
      mergesLeft -= 1
      guard let file = files[path], depth < deepest, mergesLeft > 0 else { return .object(JSONObject()) }
      let parts = includes(of: file, at: path).map {
        spec(at: $0.path, base: $0.hasOwnBase ? $0.path.parent : base, depth: depth + 1)
      }
      return (parts + [Self.rooting(file, in: base)]).reduce(.object(JSONObject()), Self.merge)
    }

    mutating func applyingTemplates(to target: JSON, from templates: JSON?, depth: Int) -> JSON {
      mergesLeft -= 1
      guard depth < deepest, mergesLeft > 0 else { return target }
      let used = list(target["templates"]).compactMap { $0.string.flatMap { templates?[$0] } }
      let parts = used.map { applyingTemplates(to: $0, from: templates, depth: depth + 1) }
      return (parts + [target]).reduce(.object(JSONObject()), Self.merge)
    }

    /// Turns each source into an object whose path starts at the repository's root.
    private static func rooting(_ file: JSON, in base: RepoPath) -> JSON {
      func changing(_ value: JSON, _ change: (JSONObject.Member) -> JSON) -> JSON {
        .object(JSONObject(value.members.map { ($0.key, change($0)) }))
      }
      func rooted(_ source: JSON) -> JSON {
        let path = base.string + "/" + (source.string ?? source["path"]?.string ?? "")
        return merge(source, .object(JSONObject([("path", .string(path))])))
      }
      return changing(file) { section in
        guard ["targets", "targetTemplates"].contains(section.key) else { return section.value }
        return changing(section.value) { target in
          changing(target.value) { $0.key.begins(with: "sources") ? .array(list($0.value).map(rooted)) : $0.value }
        }
      }
    }

    /// Objects merge and lists append, unless the key ends in `:REPLACE`. Any other value takes the old one's place.
    private static func merge(_ old: JSON, _ new: JSON) -> JSON {
      if case .array(let first) = old, case .array(let second) = new {
        return .array((first + second).distinct(by: \.self))
      }
      guard case .object(var merged) = old, case .object = new else { return new }
      for member in new.members {
        if let key = member.key.removingSuffix(":REPLACE") {
          merged[key] = member.value
        } else {
          merged[member.key] = merged[member.key].map { merge($0, member.value) } ?? member.value
        }
      }
      return .object(merged)
    }
  }
}
