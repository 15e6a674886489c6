import Catalog
import Changes
import Checkouts
import Configuration
import DesignChecks
import Disk
import Edition
import Foundation
import JSON
import Paths
import PlainText
import Review
import Site
import Workspace

extension Command {
  static let check = Command(
    name: "check",
    summary: "Print the repository's problems, and fail if any is an error",
    ownFlags: [.format, .strict, .design, .baseline, .updateBaseline, .packages],
    examples: [
      ("check", "List the problems, as a compiler would"),
      ("check --format github --strict", "Annotate a pull request, and fail on warnings too"),
      ("check --design --update-baseline", "Accept all that is found now, so that only new findings fail"),
    ],
    run: runCheck
  )
}

private enum Format: String, CaseIterable {
  case text, json, github
}

extension Flag {
  fileprivate static let format = Flag("--format", choices: Format.self, summary: "Print in this form")
  fileprivate static let strict = Flag("--strict", summary: "Fail on warnings too")
  fileprivate static let design = Flag(
    "--design", summary: "Also run every design check that the configuration does not turn off")
  fileprivate static let baseline = Flag(
    "--baseline", "FILE", summary: "Pass over the findings in this file (default DIR/\(KnownFindings.usualName))")
  fileprivate static let updateBaseline = Flag("--update-baseline", summary: "Write all findings to the baseline file")
}

private func runCheck(_ arguments: Arguments) throws -> ExitStatus {
  let format = try arguments.choice(of: .format) ?? Format.text
  let workspace = try Workspace(
    root: arguments.folder, configurationFile: arguments.value(of: .config),
    packageFolder: arguments.value(of: .packages))
  let baseline = try BaselineFile(
    named: arguments.value(of: .baseline), in: arguments.folder, mustExist: !arguments.has(.updateBaseline))
  let (edition, state) = workspace.scanWithHistory()
  let rules = edition.designRules.filter { arguments.has(.design) || edition.configuration.rules[$0] != nil }
  let design = state.map { DesignReviewer().review($0, rules: rules, under: edition.configuration).findings } ?? []
  let all = (edition.catalog.orderedDiagnostics + design).sorted()
  if arguments.has(.updateBaseline) {
    try baseline.write(all, notRun: edition.designRules.subtracting(rules))
    let kept = rules == edition.designRules ? "" : ". Any that it has of design checks which did not run are kept"
    Console.log("Wrote \(all.count.counting("finding")) to \(baseline.path)\(kept)")
    return .done
  }
  let new = baseline.known.unknown(among: all)
  let diagnostics = new.byCause
  let prefix = format == .github ? annotationPrefix(for: workspace.root) : pathPrefix(for: workspace.root)
  let lines =
    switch format {
    case .json: [(["diagnostics": diagnostics.map(diagnosticJSON)] as JSON).text]
    case .github: diagnostics.map { annotation(for: $0, file: prefix + $0.file.string) }
    case .text: diagnostics.map { $0.compilerLine(prefix: prefix) }
    }
  if !lines.isEmpty { try Console.print(lines.joined(separator: "\n")) }
  let errors = diagnostics.count { $0.severity == .error }
  // The summary avoids "error:" and "warning:", since Xcode would take such a line for one more problem.
  let known = all.count > new.count ? ", and \((all.count - new.count).grouped) in the baseline" : ""
  Console.log("\(errors.counting("error")), \((diagnostics.count - errors).counting("warning"))\(known)")
  let failures = arguments.has(.strict) ? diagnostics.count : errors
  return failures > 0 ? .findings : .done
}

/// Gives what goes before a file's path in an annotation. GitHub takes a path from the top of the repository, whichever
/// folder the command runs in.
private func annotationPrefix(for root: String) -> String {
  guard let folder = Disk.resolved(root) else { return "" }
  let checkouts = GitFolder.checkouts(around: folder)
  var top = checkouts.first
  let workspace = ProcessInfo.processInfo.environment["GITHUB_WORKSPACE"].flatMap(Disk.resolved)
  if let workspace, RepoPath(folder).isWithin(RepoPath(workspace)) {
    // The outermost checkout is the workflow's own, and the inner ones are its submodules.
    top = checkouts.last { RepoPath($0).isWithin(RepoPath(workspace)) } ?? workspace
  }
  guard let top else { return pathPrefix(for: root) }
  return (folder + "/").removingPrefix(top + "/") ?? ""
}

/// Writes a problem as a GitHub workflow command. Nothing in a name or a message can end it or start another.
private func annotation(for diagnostic: Diagnostic, file: String) -> String {
  func escaped(_ text: String, also extra: String = "") -> String {
    let special = Array(("%\r\n" + extra).utf8)
    return String(utf8: text.utf8.flatMap { special.contains($0) ? Array(String(format: "%%%02X", $0).utf8) : [$0] })
  }
  return "::\(diagnostic.severity.rawValue) file=\(escaped(file, also: ":,")),line=\(diagnostic.line ?? 1),"
    + "title=\(diagnostic.rule.rawValue)::\(escaped(diagnostic.message))"
}
