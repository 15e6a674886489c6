import Disk
import Foundation
import Git
import PlainText
import Review
import Site
import Workspace

extension Command {
  static let diff = Command(
    name: "diff",
    summary: "Compare the snapshots, components and stories with git",
    ownFlags: [.base, .format, .output, .failures, .tolerance],
    examples: [
      ("diff --base origin/main", "List what this branch changes"),
      ("diff --base origin/main --format markdown --output report.html", "Write a pull request's comment and a report"),
    ],
    run: runDiff
  )
}

private enum Format: String, CaseIterable {
  case text, json, markdown
}

extension Flag {
  fileprivate static let format = Flag("--format", choices: Format.self, summary: "Print in this form")
  fileprivate static let output = Flag(
    "--output", "OUT", summary: "Also write an HTML report, with its images, to this file")
  fileprivate static let tolerance = Flag(
    "--tolerance", "N", summary: "Let a colour channel move this far, out of 255, unnoticed")
}

private func runDiff(_ arguments: Arguments) throws -> ExitStatus {
  let ref = try arguments.baseRef()
  let format = try arguments.choice(of: .format) ?? Format.text
  let tolerance = try arguments.number(of: .tolerance, in: 0...254)
  let workspace = try Workspace(root: arguments.folder, configurationFile: arguments.value(of: .config))
  // The base is checked first, so that a wrong one does not cost a scan.
  _ = try Git(folder: workspace.root).base(named: ref)
  let worktree = workspace.scan()
  let failures = arguments.failureFolder
  failures?.scan()
  if let folder = arguments.value(of: .failures), Disk.resolved(folder) == nil {
    Console.log("There is no folder \(folder), so no failed test is listed.")
  }
  let reviewer = Reviewer(root: workspace.root, failureFolder: failures)
  reviewer.update(to: worktree)
  let findings = ReviewFindings(
    ref: ref, comparison: .success(try reviewer.comparison(with: ref, tolerance: tolerance)),
    failures: reviewer.failures(tolerance: tolerance))

  if let output = arguments.value(of: .output) {
    let site = Site(theme: try Theme(), files: RepoFiles(root: workspace.root), isLive: false)
    try write(site.report(findings, in: worktree.edition, bytes: reviewer.makeImageReader()), to: output)
  }
  switch format {
  case .text: try Console.print(findings.lines.map(Console.harmless).joined(separator: "\n"))
  case .json: try Console.print(bytes: findings.json.bytes)
  case .markdown: try Console.print(findings.markdown)
  }
  return findings.isEmpty ? .done : .findings
}

/// Writes the report to a file, or to a folder's `index.html`. Only an earlier report is replaced, so that a slip of
/// the hand loses nothing.
private func write(_ report: [UInt8], to output: String) throws(UsageError) {
  let isFolder = output.hasSuffix("/") || (try? Disk.status(of: output, followingLink: true))?.kind == .folder
  let file = URL(filePath: isFolder ? output + "/index.html" : output)
  if let old = Disk.contents(of: file.path, followingLink: true, atMost: 200), !old.isEmpty,
    !old.contains(text: "Storyshelf report")
  {
    throw UsageError("\(file.relativePath) exists and is no earlier report; give --output another name")
  }
  do {
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(report).write(to: file, options: .atomic)
  } catch {
    throw UsageError("cannot write \(output): \(error.localizedDescription) Give --output another place")
  }
}
