import Catalog
import Paths
import SwiftOutline

/// Reads the targets of a `Package.swift` where their names are literals. The manifest is never run.
enum PackageManifest {
  static func claims(in text: SourceText, at path: RepoPath) -> [ModuleClaim] {
    let tokens = SourceTokens(text)
    let everything = 0..<tokens.count
    let targets = (tokens.calls(of: "target", in: everything) + tokens.calls(of: "executableTarget", in: everything))
      .compactMap { _, call in call.string("name").map { (name: $0, path: call.string("path")) } }
    let tests = tokens.calls(of: "testTarget", in: everything).map(\.call)
    let language = tokens.calls(of: "Package", in: everything).first?.call.string("defaultLocalization")
    return targets.flatMap { target in
      let own =
        tests.first { $0.string("name") == target.name + "Tests" }
        ?? tests.first { $0["dependencies"]?.contains { tokens.stringLiteral(at: $0)?.value == target.name } == true }
      let testFolder = path.parent.resolving(
        own?.string("path") ?? "Tests/" + (own?.string("name") ?? target.name + "Tests"))
      let usual = ["Sources", "Source", "src"].map { "\($0)/\(target.name)" } + (targets.count == 1 ? ["Sources"] : [])
      return (target.path.map { [$0] } ?? usual).compactMap(path.parent.resolving)
        .map {
          ModuleClaim(
            path: $0, module: target.name, rank: .package, testFolder: testFolder, mayHaveTests: own != nil,
            developmentLanguage: language)
        }
    }
  }
}
