import Catalog
import Containers
import Paths
import PlainText
import SwiftOutline
import SwiftProgram

/// Finds the targets of a `Package.swift`. Most are written out, and the manifest is run only if some are not.
package enum PackageManifest {
  private typealias Report = ManifestRun.Report

  package static func claims(in text: SourceText, at path: RepoPath) -> [ModuleClaim] {
    let outline = Outline(text)
    let written = WrittenTargets(outline.tokens)
    var reports = written.reports
    if !written.isComplete {
      let file = SourceFile(path: path.string, outline: outline)
      let found = ManifestRun.reports(
        of: [file], among: FileList([(file, "Manifest")]), library: PackageDescription.library,
        ending: PackageDescription.ending)
      let names = Set(found.joined().map(\.name))
      reports = found.joined().filter { !$0.name.isEmpty } + written.reports.filter { !names.contains($0.name) }
    }
    let modules = reports.count { $0.kind != "testTarget" }
    let targets = reports.map { target($0, in: path.parent, isOnlyModule: modules == 1) }
    let language = reports.lazy.flatMap { $0["language"] }.first { !$0.isEmpty }
    let toolchain = Toolchain(xcodeVersion: xcodeVersion(needing: text))
    let claims = DeclaredTarget.claims(of: targets, from: .project, language: language, toolchain: toolchain)
    return claims.filter { $0.rank == .package }.map { claim in
      var claim = claim
      claim.testFolder = claim.testFolder ?? path.parent.appending("Tests").appending(claim.module + "Tests")
      return claim
    }
  }

  private static func target(_ report: Report, in root: RepoPath, isOnlyModule: Bool) -> DeclaredTarget {
    let kind: DeclaredTarget.Kind =
      report.kind == "testTarget" ? .tests : report.kind == "executableTarget" ? .packageExecutable : .packageLibrary
    let usual = kind == .tests ? ["Tests/" + report.name] : usualFolders(of: report.name, isOnlyModule: isOnlyModule)
    let folders = (report["path"].filter { !$0.isEmpty }.nonEmpty ?? usual).compactMap(root.resolving)
    let files = folders.map { folder in
      func paths(_ list: String) -> [String] { report[list].compactMap { folder.resolving($0)?.string } }
      return DeclaredTarget.Files(included: paths("sources").nonEmpty ?? [folder.string], excluded: paths("exclude"))
    }
    return DeclaredTarget(module: report.name, kind: kind, files: files, dependencies: report["dependencies"])
  }

  /// Reads the `swift-tools-version`. Swift 6.2 came with Xcode 26, and what needs less counts as of Xcode 16.
  private static func xcodeVersion(needing text: SourceText) -> Int? {
    guard let start = text.bytes.firstOffset(of: Array("swift-tools-version".utf8)) else { return nil }
    let line = text.bytes[start...].prefix(40).prefix { !$0.isLineEnd }
    let numbers = line.split { !$0.isDigit }.compactMap { Int(String(utf8: $0)) }
    guard !numbers.isEmpty else { return nil }
    return numbers.lexicographicallyPrecedes([6, 2]) ? 16 : 26
  }

  /// Returns the folders in which Swift Package Manager looks for a target that gives no `path`.
  private static func usualFolders(of module: String, isOnlyModule: Bool) -> [String] {
    let folders = ["Sources", "Source", "src"].map { "\($0)/\(module)" }
    return isOnlyModule ? folders + ["Sources"] : folders
  }
}

/// The targets of a manifest whose names and paths are literals.
private struct WrittenTargets {
  private(set) var reports: [ManifestRun.Report] = []
  /// Whether every target is among them.
  private(set) var isComplete = true

  init(_ tokens: SourceTokens) {
    let language = tokens.calls(of: "Package", in: tokens.indices).first?.call.string("defaultLocalization")
    for kind: StaticString in ["target", "executableTarget", "testTarget"] {
      for (_, call) in tokens.calls(of: kind, in: tokens.indices) {
        guard let name = call.string("name"), call["path"] == nil || call.string("path") != nil else {
          isComplete = false
          continue
        }
        func literals(_ label: String) -> [String] {
          (call[label] ?? 0..<0).compactMap { tokens.stringLiteral(at: $0)?.value }
        }
        let lists =
          ["path", "exclude", "sources", "dependencies"].map { ($0, literals($0)) } + [("language", [language ?? ""])]
        reports.append(ManifestRun.Report(name: name, kind: "\(kind)", lists: Dictionary(uniqueKeysWithValues: lists)))
      }
    }
    // `.target(name:)` also names a dependency. The one that says more is the target.
    let longest = Dictionary(grouping: reports, by: \.name).mapValues { $0.best { $0.lists.values.joined().count } }
    reports = reports.distinct(by: \.name).compactMap { longest[$0.name]?.first }
    // A helper may take a literal name, and add a path of its own.
    let hasFunctions = !tokens.positions(of: "func", in: tokens.indices).isEmpty
    if hasFunctions || reports.isEmpty { isComplete = false }
  }
}
