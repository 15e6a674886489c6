import Catalog
import Foundation
import Generation
import PlainText
import Workspace

extension Command {
  static let generate = Command(
    name: "generate",
    summary: "Write Swift for a catalog app, Xcode previews and snapshot tests of the stories",
    ownFlags: [.output, .check, .force],
    examples: [
      ("generate --output .", "Put the files straight into a package's targets"),
      ("generate --output . --check", "Fail if the stories have changed since"),
    ],
    run: runGenerate
  )
}

extension Flag {
  fileprivate static let output = Flag("--output", "OUT", summary: "Write below this folder, beside any other files")
  fileprivate static let check = Flag("--check", summary: "Write nothing, and fail if a file is stale")
  fileprivate static let force = Flag("--force", summary: "Remove files and stories even if that looks like a slip")
}

private func runGenerate(_ arguments: Arguments) throws -> ExitStatus {
  guard let output = arguments.value(of: .output)?.nonEmpty else {
    throw UsageError("generate needs a folder to write to, as in: storyshelf generate --output Generated")
  }
  let workspace = try Workspace(root: arguments.folder, configurationFile: arguments.value(of: .config))
  let worktree = workspace.scan()
  let generation = try Generation(worktree)
  let folder = OutputFolder(output)
  let changes = try folder.changes(toHold: generation.files)
  if !arguments.has(.check) {
    if !arguments.has(.force) { try LossCheck(generation, from: worktree, at: workspace.root, into: folder).run() }
    try withoutInterruption { try folder.apply(changes) }
  }

  let diagnostics = generation.leftOut.map(\.diagnostic).compactMap(worktree.edition.configuration.graded).sorted()
  let prefix = pathPrefix(for: workspace.root)
  for diagnostic in diagnostics { Console.log(diagnostic.compilerLine(prefix: prefix)) }
  for change in changes {
    let word = arguments.has(.check) ? change.kind.rawValue : change.kind == .obsolete ? "removed" : "wrote"
    try Console.print(Console.harmless("\(word) \(change.path)"))
  }
  for module in generation.modules where generation.hasTests {
    if let advice = adviceOnTests(of: module) { Console.log(Console.harmless("\(module.name) \(advice)")) }
  }
  Console.log(summary(of: generation))
  guard arguments.has(.check) else { return .done }
  if !changes.isEmpty {
    Console.log("\(changes.count.counting("file is", "files are")) stale; run this again without --check")
  }
  return changes.isEmpty && !diagnostics.contains { $0.severity == .error } ? .done : .findings
}

/// Says what is needed before a module's stories can be recorded, if anything is.
private func adviceOnTests(of module: GeneratedStory.Module) -> String? {
  if module.platform == .watchOS {
    return "is for the watch, where no library records views; its stories are in the watch's catalog"
  }
  if module.isAppExtension {
    return "is an app extension, which nothing can import; add its sources and its registry to the test target"
  }
  return module.mayHaveTests ? nil : "has no test target; add one for \(module.testFolder) to its manifest"
}

/// A signal waits until the work is done, so that it never leaves half of the files new.
private func withoutInterruption(_ work: () throws -> Void) throws {
  let termination = try Termination(signals: [SIGINT, SIGTERM, SIGHUP])
  // A limit on file size must fail the write, so that the drafts are removed.
  signal(SIGXFSZ, SIG_IGN)
  try work()
  if termination.isRequested { termination.endAsSignalled() }
}

private func summary(of generation: Generation) -> String {
  guard generation.storyCount > 0 || !generation.leftOut.isEmpty else {
    return "No stories, so nothing to generate; add a #Preview"
  }
  let causes = Obstacle.Kind.allCases.compactMap { kind in
    let count = generation.leftOut.count { $0.kind == kind }
    return count == 0 ? nil : "\(kind.rawValue): \(count.grouped)"
  }
  return "\(generation.storyCount.counting("story", "stories")) in \(generation.files.count.counting("file"))"
    + (causes.isEmpty ? "" : ", and \(generation.leftOut.count.grouped) left out (\(causes.joined(separator: ", ")))")
}
