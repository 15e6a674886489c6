import Catalog
import Configuration
import Edition
import Paths
import Testing

@testable import storyshelf

@Suite struct LoggingTests {
  @Test func controlCharactersAreSpelledOut() {
    #expect(Console.harmless("é\u{1B}[2J\n\u{9B}\u{202E}") == #"é\u{1B}[2J\n\u{009B}\u{202E}"#)
  }

  @Test func aProblemIsLoggedWhenItComesAndWhenItGoes() {
    let reporter = EditionReporter()
    let file = RepoPath("A.swift")
    var edition = Edition(revision: 1, catalog: Catalog(), configuration: Configuration(), repositoryName: "App")
    let first = reporter.entries(for: edition, filesRead: 1).map(\.message)
    #expect(
      first.map { $0.replacing(/\d+ ms/, with: "N ms") } == [
        "Read 1 file in N ms: 0 components, 0 stories, 0 snapshots"
      ])

    edition.changedFiles = [file]
    edition.catalog.diagnostics[file] = [Diagnostic(.syntaxError, file: file, line: 3, message: "no end")]
    #expect(
      reporter.entries(for: edition, filesRead: 2).map(\.message) == [
        "Updated from A.swift", "A.swift:3: error: no end",
      ])
    #expect(reporter.entries(for: edition, filesRead: 3).map(\.message) == ["Updated from A.swift"])
    edition.catalog.diagnostics[file] = nil
    #expect(reporter.entries(for: edition, filesRead: 4).map(\.message) == ["Updated from A.swift: 1 problem solved"])
  }
}
