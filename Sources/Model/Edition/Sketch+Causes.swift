import Catalog
import Paths
import PlainText

extension Sketch {
  /// The root of a refusal or of a note, which many stories may share.
  package struct Cause: Sendable {
    package enum Effect: String, Sendable {
      case stops, marks, ignores
    }

    package let effect: Effect
    /// This is a clause, such as "`Kit` is not in the repository".
    package let reason: String
    package let file: RepoPath?
    package let line: Int?

    /// The file and the line, as in `Card.swift:12`.
    package var place: String? { file.map { file in line.map { "\(file):\($0)" } ?? file.string } }

    /// Whether some code names what is declared nowhere, as it does when a package is missing.
    package var isOfUnknownName: Bool {
      ["is not in the repository", "is not known", "fits nothing that is known"].contains { reason.contains($0) }
    }
  }

  /// A clause for each command that would bring missing packages.
  package var packageAdvice: [String] {
    Dictionary(grouping: missingPackages, by: \.command).sorted { $0.key < $1.key }.map { command, packages in
      let names = packages.map { "`\($0.module)`" }.joined(separator: ", ")
      return "it lacks the source of \(names), which `\(command)` brings"
    }
  }

  package var causes: [Cause] {
    guard let refusal else {
      return notes.filter { $0.kind != .conflict }.map { note in
        Cause(
          effect: note.kind == .ignored ? .ignores : .marks, reason: note.message.lastClause,
          file: note.file.map { RepoPath($0) }, line: note.line)
      }
    }
    let placed = refusal.wholeMatch(of: /(.*) \((.+):([0-9]+)\)/)
    return [
      Cause(
        effect: .stops, reason: (placed.map { String($0.1) } ?? refusal).lastClause,
        file: placed.map { RepoPath(String($0.2)) }, line: placed.flatMap { Int($0.3) })
    ]
  }
}

extension String {
  /// A message first says what happened, and then why.
  fileprivate var lastClause: String {
    let starts = [", since ", " cannot be evaluated: ", " would be stand-ins: "].compactMap {
      ranges(of: $0).last?.upperBound
    }
    let clause = String(self[(starts.max() ?? startIndex)...])
    return clause.removingSuffix(", and is taken to change nothing") ?? clause
  }
}
