import Catalog
import Containers
import Edition
import JSON
import PlainText
import Synchronization

/// Says what each edition brought: a line for the change, and one for each problem that is new.
final class EditionReporter: Sendable {
  /// More problems than this would scroll the site's address out of sight, and the site lists them all.
  private static let mostProblems = 10

  private let start = ContinuousClock.now
  private let previous = Mutex<Edition?>(nil)

  func entries(for edition: Edition, filesRead: Int) -> [Log.Entry] {
    let old = previous.withLock { previous in
      defer { previous = edition }
      return previous
    }
    let before = old?.catalog.diagnostics ?? ShardedMap()
    let now = edition.catalog.diagnostics
    let files = now.keys(differingFrom: before)
    let had = Set(files.flatMap { before[$0] ?? [] })
    let has = Set(files.flatMap { now[$0] ?? [] })
    let headline: Log.Entry? =
      if let old {
        update(from: old, to: edition, solved: had.count - has.count)
      } else {
        firstScan(edition, filesRead: filesRead)
      }
    return [headline].compactMap(\.self) + entries(for: has.subtracting(had))
  }

  private func firstScan(_ edition: Edition, filesRead: Int) -> Log.Entry {
    let components = edition.catalog.components
    let counted = components.values.count(where: \.value.isCounted)
    let stories = components.values.flatMap(\.value.stories).filter { $0.kind != .orphan }
    let found = [
      counted.counting("component"), stories.count.counting("story", "stories"),
      stories.reduce(0) { $0 + $1.snapshots.count }.counting("snapshot"),
    ]
    let milliseconds = Int((ContinuousClock.now - start) / .milliseconds(1))
    return Log.Entry(
      .scan, "Read \(filesRead.counting("file")) in \(milliseconds) ms: \(found.joined(separator: ", "))",
      fields: ["revision": edition.revision, "files": filesRead, "components": components.count])
  }

  /// Gives a line such as `Updated from Card.swift: Card`, or nil when there is nothing to say beyond the new problems.
  private func update(from old: Edition, to new: Edition, solved: Int) -> Log.Entry? {
    let cause = cause(from: old, to: new)
    let solvedProblems = solved > 0 ? solved.counting("problem") + " solved" : nil
    let effects = [changedComponents(from: old, to: new), solvedProblems].compactMap(\.self)
    guard cause != nil || !effects.isEmpty else { return nil }
    var message = "Updated"
    if let cause { message += " from \(cause)" }
    if !effects.isEmpty { message += ": " + effects.joined(separator: ", ") }
    return Log.Entry(
      .update, message,
      fields: ["revision": new.revision, "files": new.changedFiles.count, "components": new.changedComponents.count])
  }

  /// Names what led to the new edition: the configuration, one file, or a number of files.
  private func cause(from old: Edition, to new: Edition) -> String? {
    let files = new.changedFiles
    if new.configuration != old.configuration, files.count <= 1 { return "configuration" }
    guard let first = files.first else { return new.look == old.look ? nil : "configuration" }
    return files.count == 1 ? first.string : files.count.counting("file")
  }

  /// Names the one component that changed, or counts them if there are several.
  private func changedComponents(from old: Edition, to new: Edition) -> String? {
    let ids = new.changedComponents
    guard let first = ids.first else { return nil }
    if ids.count == 1, let component = new.catalog[first] ?? old.catalog[first] { return component.name }
    return ids.count.counting("component")
  }

  private func entries(for problems: Set<Diagnostic>) -> [Log.Entry] {
    let sorted = problems.sorted()
    let errorsFirst = sorted.filter { $0.severity == .error } + sorted.filter { $0.severity != .error }
    let shown = errorsFirst.prefix(Self.mostProblems).map { problem in
      Log.Entry(
        .diagnostic, problem.description, level: problem.severity == .error ? .error : .warning,
        fields: ["rule": problem.rule.rawValue, "file": problem.file.string, "line": problem.line])
    }
    let rest = problems.count - shown.count
    return rest == 0 ? shown : shown + [Log.Entry(.notice, "The site lists \(rest.counting("more problem")).")]
  }
}
