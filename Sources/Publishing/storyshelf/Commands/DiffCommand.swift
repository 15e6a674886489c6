import Disk
import Foundation
import Git
import Machine
import PlainText
import Review
import Site
import Workspace

extension Command {
  static let diff = Command(
    name: "diff",
    summary: "Compare the snapshots, sketches, components and stories with git",
    ownFlags: [
      .base, .head, .format, .output, .noSketches, .packages, .failures, .tolerance, .siteURL, .reportURL, .pictures,
      .picturesURL,
    ],
    examples: [
      ("diff --base origin/main", "List what this branch changes"),
      ("diff --base v2.0 --head origin/redesign", "Compare two commits, with no checkout"),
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
  fileprivate static let head = Flag("--head", "REF", summary: "Compare this commit, in place of the files on disk")
  fileprivate static let siteURL = Flag(
    "--site-url", "URL", summary: "Link the comment's items to the Changes page of this hosted site")
  fileprivate static let reportURL = Flag(
    "--report-url", "URL", summary: "Link the comment's items to the report at this address")
  fileprivate static let pictures = Flag("--pictures", "FOLDER", summary: "Write the comment's pictures to this folder")
  fileprivate static let picturesURL = Flag(
    "--pictures-url", "URL", summary: "Show pictures in the comment, from the address that --pictures will have")
}

private func runDiff(_ arguments: Arguments) throws -> ExitStatus {
  let question = Reviewer.Question(
    base: Git.Ref(try arguments.baseRef()), head: try arguments.ref(of: .head).map { Git.Ref($0) })
  let format = try arguments.choice(of: .format) ?? Format.text
  let tolerance = try arguments.number(of: .tolerance, in: 0...254)
  let addresses = try ReviewComment.Addresses(arguments, format: format)
  let workspace = try Workspace(
    root: arguments.folder, configurationFile: arguments.value(of: .config),
    packageFolder: arguments.value(of: .packages))
  // The commits are checked first, so that a wrong one does not cost a scan.
  let git = try Git(folder: workspace.root)
  let commits = try git.commits(for: question)
  let drawsSketches = !arguments.has(.noSketches)
  if drawsSketches { startThread(Workspace.prepareToTrace) }
  let (worktree, answers) = bothResults(
    of: { workspace.scan() }, and: { EarlyGitAnswers(for: [commits.base, commits.head].compactMap(\.self), in: git) })
  let failures = arguments.failureFolder
  failures?.scan()
  if let folder = arguments.value(of: .failures), Disk.resolved(folder) == nil {
    Console.log("There is no folder \(folder), so no failed test is listed.")
  }
  let reviewer = Reviewer(root: workspace.root, failureFolder: failures, drawsSketches: drawsSketches)
  reviewer.update(to: worktree, with: answers)
  let findings = ReviewFindings(
    ref: question.base.name, headRef: question.head?.name,
    comparison: .success(try reviewer.drawnComparison(question, tolerance: tolerance)),
    failures: reviewer.failures(tolerance: tolerance))

  var site: Site { get throws { Site(theme: try Theme(), files: RepoFiles(root: workspace.root), isLive: false) } }
  if let output = arguments.value(of: .output) {
    try write(try site.report(findings, in: worktree.edition, bytes: reviewer.makeImageReader()), to: output)
  }
  switch format {
  case .text: try Console.print(findings.lines.map(Console.harmless).joined(separator: "\n"))
  case .json: try Console.print(bytes: findings.json.bytes)
  case .markdown:
    let comment = ReviewComment(findings, addresses: addresses, checkedOut: try git.commit(at: .head)?.id)
    if let folder = arguments.value(of: .pictures) {
      try write(comment.pictures, to: folder, from: try site, reviewer)
    }
    try Console.print(comment.markdown)
  }
  return findings.isEmpty ? .done : .findings
}

extension ReviewComment.Addresses {
  fileprivate init(_ arguments: Arguments, format: Format) throws(UsageError) {
    func address(_ flag: Flag) throws(UsageError) -> String? {
      try arguments.values(of: flag, like: "https://ui.example.com/ios") { text in
        let isWeb = text.begins(with: "https://") || text.begins(with: "http://")
        return isWeb && !text.contains { $0 == "#" || $0.isNewline } ? text : nil
      }.last
    }
    self.init()
    site = try address(.siteURL)
    report = try address(.reportURL)
    pictures = try address(.picturesURL)
    guard (pictures == nil) == (arguments.value(of: .pictures) == nil) else {
      throw UsageError(
        "--pictures and --pictures-url go together: the folder to write, and the address that it will have")
    }
    guard format == .markdown || (site ?? report ?? pictures) == nil else {
      throw UsageError("links and pictures are for a pull request's comment; add --format markdown")
    }
  }
}

/// A picture's name follows from its content, so it replaces no other file.
private func write(_ pictures: [ReviewPicture], to folder: String, from site: Site, _ reviewer: Reviewer)
  throws(UsageError)
{
  let reader = reviewer.makeImageReader()
  do {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    for picture in pictures {
      guard let resource = site.resource(showing: picture, bytes: reader) else { continue }
      try Data(resource.bytes).write(to: URL(filePath: folder + "/" + picture.fileName), options: .atomic)
    }
  } catch {
    throw UsageError("cannot write to \(folder): \(error.localizedDescription) Give --pictures another place")
  }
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
