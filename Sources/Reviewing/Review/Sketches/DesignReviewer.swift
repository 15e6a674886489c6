import Catalog
import Changes
import Configuration
import Containers
import DesignChecks
import Edition
import Paths
import Synchronization

/// Runs the design checks on one state after another, and draws a story again only when an edit reaches it.
package final class DesignReviewer: Sendable {
  private struct Memory {
    var source = SourceChecker()
    var sourceFindings: (state: any RepositoryState, all: [Diagnostic])?
    var isAlwaysLight = false
    var drawings = DrawingMemory<[Diagnostic]>()
  }

  private let memory = Mutex(Memory())

  package init() {}

  /// - Parameters:
  ///   - rules: The rules to run. The configuration gives them their levels, and may turn some off.
  ///   - time: The stories that are not begun within it are counted as pending, and the next call goes on with them.
  package func review(
    _ state: any RepositoryState, rules: Set<Diagnostic.Rule>, under configuration: Configuration,
    drawingFor time: Duration? = nil
  ) -> DesignReview {
    let wanted = rules.filter { configuration.rules[$0] != .off }
    return memory.withLock { memory in
      var review = DesignReview()
      var found: [Diagnostic] = []
      if !wanted.isDisjoint(with: Diagnostic.Rule.ofSource) {
        let known = memory.sourceFindings.flatMap { $0.state === state ? $0.all : nil }
        found = known ?? memory.source.findings(in: state)
        memory.sourceFindings = (state, found)
      }
      if !wanted.isDisjoint(with: Diagnostic.Rule.ofDrawings) {
        if memory.isAlwaysLight != state.isAlwaysLight { memory.drawings = DrawingMemory() }
        memory.isAlwaysLight = state.isAlwaysLight
        let sitters = state.catalog.orderedComponents.flatMap(\.sitters)
        let drawn = Self.inspect(sitters, in: state, memory: &memory.drawings, drawingFor: time)
        review.pendingCount = sitters.count - drawn.count
        // Several stories may show one line. The first speaks for all, and one of the line's own file before any other.
        let inOwnFile = drawn.flatMap { file, findings in findings.filter { $0.file == file } }
        found += (inOwnFile + drawn.flatMap(\.findings)).distinct { "\($0.rule) \($0.file) \($0.line ?? 0)" }
      }
      review.findings = found.filter { wanted.contains($0.rule) }.compactMap(configuration.graded).sorted()
      return review
    }
  }

  private static func inspect(
    _ sitters: [Sitter], in state: any RepositoryState, memory: inout DrawingMemory<[Diagnostic]>,
    drawingFor time: Duration?
  ) -> [(storyFile: RepoPath, findings: [Diagnostic])] {
    // A finding names a line, which any edit of its file may move.
    memory.move(to: state) { findings, editedFiles in findings.contains { editedFiles.contains($0.file) } }
    memory.fill(sitters, id: \.story.id, drawingFor: time) { sitter, desk in
      let findings = StoryInspector(sitter.story, title: sitter.title, in: state) {
        sitter.sketch($0, in: state, at: desk)
      }
      .findings
      return DrawingMemory.Entry(readings: desk.readings, finding: findings)
    }
    return sitters.compactMap { sitter in memory[sitter.story.id].map { (sitter.story.file, $0.finding) } }
  }
}
