import Catalog
import Changes
import Git
import Images
import Paths
import PlainText

/// All that the Changes page and the `diff` command tell.
package struct ReviewFindings: Sendable {
  package let ref: String
  package let comparison: Result<Comparison, GitError>
  package let failures: [Failure]

  package init(ref: String, comparison: Result<Comparison, GitError>, failures: [Failure]) {
    self.ref = ref
    self.comparison = comparison
    self.failures = failures
  }

  var components: [ComponentChange] { (try? comparison.get())?.components ?? [] }
  var affected: [AffectedComponent] { (try? comparison.get())?.affected ?? [] }
  var tokens: [DesignTokenChange] { (try? comparison.get())?.tokens ?? [] }
  var uncompared: [UncomparedChange] { (try? comparison.get())?.uncompared ?? [] }
  var formerImages: [RepoPath: ImageVersion] { (try? comparison.get())?.formerImages ?? [:] }
  var commit: Commit? { (try? comparison.get())?.commit }

  package var isEmpty: Bool { components.isEmpty && failures.isEmpty && tokens.isEmpty && uncompared.isEmpty }
  var images: [SnapshotChange] { failures.map(\.change) + components.flatMap(\.snapshots) }

  /// Such as `main (3f9c0a1)`.
  var baseInWords: String {
    commit.map { $0.id.description.hasPrefix(ref) ? $0.id.short : "\(ref) (\($0.id.short))" } ?? "an empty repository"
  }

  /// Such as `2 snapshots changed · 1 added · 3 components`.
  var summary: String {
    let snapshots = components.flatMap(\.snapshots)
    let counts = ChangeStatus.allCases.map { status in (status, snapshots.count { $0.status == status }) }.filter {
      $1 > 0
    }
    let parts =
      [failures.isEmpty ? nil : failures.count.counting("failed snapshot")]
      + counts.enumerated().map { index, each in
        "\(index == 0 ? each.1.counting("snapshot") : each.1.grouped) \(each.0.rawValue)"
      }
      + [
        components.isEmpty ? nil : components.count.counting("component"),
        tokens.isEmpty ? nil : tokens.count.counting("token"),
        affected.isEmpty ? nil : "\(affected.count.grouped) more affected",
        uncompared.isEmpty ? nil : "\(uncompared.count.grouped) not compared",
      ]
    return parts.compactMap(\.self).joined(separator: " · ").nonEmpty ?? "No changes"
  }
}

extension SnapshotChange {
  /// What is to be said beyond the status: the old name, the pixels, the size and the profile.
  var remarks: [String] {
    var remarks =
      status == .renamed
      ? old.map { ["was \($0.path.parent == snapshot.path.parent ? $0.path.name : $0.path.string)"] } ?? [] : []
    if case .incomparable(let cause) = pixels { remarks.append("not compared: " + cause) }
    guard let difference else { return remarks }
    let old = difference.old
    let new = difference.new
    if difference.changedPixels > 0 {
      let hundredths = difference.changedPixels * 10_000 / (difference.width * difference.height)
      let share =
        hundredths == 0 ? "under 0.01" : hundredths >= 1000 ? "\(hundredths / 100)" : "\(Double(hundredths) / 100)"
      remarks.append("\(difference.changedPixels.counting("pixel")) (\(share)%)")
    }
    if (old.width, old.height) != (new.width, new.height) {
      remarks.append("size \(old.width) × \(old.height) → \(new.width) × \(new.height)")
    }
    if old.profile != new.profile { remarks.append("colour profile \(old.profile) → \(new.profile)") }
    return remarks
  }
}

extension ComponentChange {
  /// Such as `source, snapshots`, or `added`.
  var summary: String {
    let words = aspects.map { component.isInterfaceBuilderFile && $0 == .stories ? "scenes" : $0.rawValue }
    return status == .changed ? words.joined(separator: ", ") : status.rawValue
  }
}

extension DesignTokenChange {
  /// Such as `16 pt → 20 pt`, or `added: 16 pt`.
  var summary: String {
    guard let old else { return "\(status.rawValue): \(token.summary)" }
    return old.summary == token.summary ? status.rawValue : "\(old.summary) → \(token.summary)"
  }
}

extension StoryChange {
  /// What changed in a scene, or which of the story's images belong to another, in sentences.
  var edits: [String] { (scene?.edits ?? []) + misplaced.map(\.sentence) }
}
