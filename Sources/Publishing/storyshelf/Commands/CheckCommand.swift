import Catalog
import Checkouts
import Disk
import Foundation
import JSON
import Paths
import PlainText
import Site
import Workspace

extension Command {
  static let check = Command(
    name: "check",
    summary: "Print the repository's problems, and fail if any is an error",
    ownFlags: [.format, .strict],
    examples: [
      ("check", "List the problems, as a compiler would"),
      ("check --format github --strict", "Annotate a pull request, and fail on warnings too"),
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
}

private func runCheck(_ arguments: Arguments) throws -> ExitStatus {
  let format = try arguments.choice(of: .format) ?? Format.text
  let workspace = try Workspace(root: arguments.folder, configurationFile: arguments.value(of: .config))
  let diagnostics = workspace.scanWithHistory().catalog.orderedDiagnostics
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
  Console.log("\(errors.counting("error")), \((diagnostics.count - errors).counting("warning"))")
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
