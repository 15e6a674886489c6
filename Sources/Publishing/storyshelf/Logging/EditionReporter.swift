import Catalog
import Containers
import Edition
import JSON
import PlainText
import Synchronization

/// Says what each edition brought: a line for the change, and one for each problem that is new.
final class EditionReporter: Sendable {
  /// More would scroll the address out of sight, and the site lists them all.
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
    let headline: String? =
      if let old {
        update(from: old, to: edition, solved: had.count - has.count)
      } else {
        firstScan(edition.catalog, filesRead: filesRead)
      }
    let fields: JSON = [
      "revision": edition.revision, "files": old == nil ? filesRead : edition.changedFiles.count,
      "components": old == nil ? edition.catalog.components.count : edition.changedComponents.count,
    ]
    let entry = headline.map { Log.Entry(old == nil ? .scan : .update, $0, fields: fields) }
    return [entry].compactMap(\.self) + entries(for: has.subtracting(had))
  }

  private func firstScan(_ catalog: Catalog, filesRead: Int) -> String {
    let stories = catalog.components.values.flatMap(\.value.stories)
    let found = [
      catalog.components.count.counting("component"), stories.count.counting("story", "stories"),
      stories.reduce(0) { $0 + $1.snapshots.count }.counting("snapshot"),
    ]
    let milliseconds = Int((ContinuousClock.now - start) / .milliseconds(1))
    return "Read \(filesRead.counting("file")) in \(milliseconds) ms: \(found.joined(separator: ", "))"
  }

  /// Nil when there is nothing to say beyond the new problems.
  private func update(from old: Edition, to new: Edition, solved: Int) -> String? {
    let files = new.changedFiles
    let components = new.changedComponents
    let cause =
      new.configuration != old.configuration && files.count <= 1 || new.appearance != old.appearance && files.isEmpty
      ? "configuration" : files.count == 1 ? files[0].string : files.isEmpty ? nil : files.count.counting("file")
    let name = components.count == 1 ? (new.catalog[components[0]] ?? old.catalog[components[0]])?.name : nil
    let effects = [
      components.isEmpty ? nil : name ?? components.count.counting("component"),
      solved > 0 ? solved.counting("problem") + " solved" : nil,
    ].compactMap(\.self)
    guard cause != nil || !effects.isEmpty else { return nil }
    return "Updated" + (cause.map { " from \($0)" } ?? "")
      + (effects.isEmpty ? "" : ": " + effects.joined(separator: ", "))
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
