import Catalog
import Paths
import SwiftOutline

/// Reads the targets of a `Package.swift` where their names are literals. The manifest is never run.
enum PackageManifest {
  static func claims(in text: SourceText, at path: RepoPath) -> [ModuleClaim] {
    let tokens = SourceTokens(text)
    func calls(of name: StaticString) -> [CallSyntax] { tokens.calls(of: name, in: tokens.indices).map(\.call) }

    let targets = (calls(of: "target") + calls(of: "executableTarget")).compactMap { call in
      call.string("name").map { (name: $0, path: call.string("path")) }
    }
    let testTargets = calls(of: "testTarget")
    let language = calls(of: "Package").first?.string("defaultLocalization")
    return targets.flatMap { target in
      let tests = testTarget(for: target.name, among: testTargets, in: tokens)
      let testsName = tests?.string("name") ?? target.name + "Tests"
      let testFolder = path.parent.resolving(tests?.string("path") ?? "Tests/" + testsName)
      let folders = target.path.map { [$0] } ?? usualFolders(of: target.name, isOnlyTarget: targets.count == 1)
      return folders.compactMap(path.parent.resolving).map { folder in
        ModuleClaim(
          path: folder, module: target.name, rank: .package, testFolder: testFolder, mayHaveTests: tests != nil,
          developmentLanguage: language)
      }
    }
  }

  /// Returns the test target that is named after a module, else the first that depends on it.
  private static func testTarget(for module: String, among targets: [CallSyntax], in tokens: SourceTokens)
    -> CallSyntax?
  {
    if let named = targets.first(where: { $0.string("name") == module + "Tests" }) { return named }
    return targets.first { target in
      guard let dependencies = target["dependencies"] else { return false }
      return dependencies.contains { tokens.stringLiteral(at: $0)?.value == module }
    }
  }

  /// Returns the folders in which Swift Package Manager looks for a target that gives no `path`.
  private static func usualFolders(of module: String, isOnlyTarget: Bool) -> [String] {
    let folders = ["Sources", "Source", "src"].map { "\($0)/\(module)" }
    return isOnlyTarget ? folders + ["Sources"] : folders
  }
}
