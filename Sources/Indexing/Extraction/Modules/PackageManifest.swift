import Catalog
import Containers
import Paths
import PlainText
import SwiftOutline

/// Reads the targets of a `Package.swift` where their names are literals. The manifest is never run.
enum PackageManifest {
  static func claims(in text: SourceText, at path: RepoPath) -> [ModuleClaim] {
    let tokens = SourceTokens(text)
    func calls(of name: StaticString) -> [CallSyntax] { tokens.calls(of: name, in: tokens.indices).map(\.call) }

    let targets = (calls(of: "target") + calls(of: "executableTarget")).compactMap { call in
      call.string("name").map { (name: $0, path: call.string("path")) }
    }
    let executables = calls(of: "executableTarget").map { $0.string("name") }
    let testTargets = calls(of: "testTarget")
    let language = calls(of: "Package").first?.string("defaultLocalization")
    let toolchain = Shared(Toolchain(xcodeVersion: xcodeVersion(needing: text)))
    return targets.flatMap { target in
      let tests = testTarget(for: target.name, among: testTargets, in: tokens)
      let testsName = tests?.string("name") ?? target.name + "Tests"
      let testFolder = path.parent.resolving(tests?.string("path") ?? "Tests/" + testsName)
      let folders = target.path.map { [$0] } ?? usualFolders(of: target.name, isOnlyTarget: targets.count == 1)
      return folders.compactMap(path.parent.resolving).map { folder in
        ModuleClaim(
          path: folder, module: target.name, rank: .package, testFolder: testFolder, mayHaveTests: tests != nil,
          hasOwnBundle: !executables.contains(target.name), developmentLanguage: language, toolchain: toolchain)
      }
    }
  }

  /// Reads the `swift-tools-version`. Swift 6.2 came with Xcode 26, and what needs less counts as of Xcode 16.
  private static func xcodeVersion(needing text: SourceText) -> Int? {
    guard let start = text.bytes.firstOffset(of: Array("swift-tools-version".utf8)) else { return nil }
    let line = text.bytes[start...].prefix(40).prefix { !$0.isLineEnd }
    let numbers = line.split { !$0.isDigit }.compactMap { Int(String(utf8: $0)) }
    guard !numbers.isEmpty else { return nil }
    return numbers.lexicographicallyPrecedes([6, 2]) ? 16 : 26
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
