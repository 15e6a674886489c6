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

  /// The comparison, or nil where git failed.
  private var compared: Comparison? { try? comparison.get() }

  var components: [ComponentChange] { compared?.components ?? [] }
  var affected: [AffectedComponent] { compared?.affected ?? [] }
  var designTokens: [DesignTokenChange] { compared?.designTokens ?? [] }
  var uncompared: [UncomparedChange] { compared?.uncompared ?? [] }
  var formerImages: [RepoPath: ImageVersion] { compared?.formerImages ?? [:] }
  var commit: Commit? { compared?.commit }

  package var isEmpty: Bool { components.isEmpty && failures.isEmpty && designTokens.isEmpty && uncompared.isEmpty }
  var images: [SnapshotChange] { failures.map(\.change) + components.flatMap(\.snapshots) }

  /// Names the commit that is compared with, as in `main (3f9c0a1)`.
  var baseInWords: String {
    guard let id = commit?.id else { return "an empty repository" }
    return id.description.hasPrefix(ref) ? id.short : "\(ref) (\(id.short))"
  }

  /// Counts the changes, as in `2 snapshots changed · 1 added · 3 components`.
  var summary: String {
    let snapshots = components.flatMap(\.snapshots)
    var parts: [String?] = []
    for status in ChangeStatus.allCases {
      let count = snapshots.count { $0.status == status }
      guard count > 0 else { continue }
      // Only the first count names what is counted.
      let amount = parts.isEmpty ? count.counting("snapshot") : count.grouped
      parts.append("\(amount) \(status.rawValue)")
    }
    if !failures.isEmpty { parts.insert(failures.count.counting("failed snapshot"), at: 0) }
    if !components.isEmpty { parts.append(components.count.counting("component")) }
    if !designTokens.isEmpty { parts.append(designTokens.count.counting("token")) }
    if !affected.isEmpty { parts.append("\(affected.count.grouped) more affected") }
    if !uncompared.isEmpty { parts.append("\(uncompared.count.grouped) not compared") }
    return parts.joinedAsCaption.nonEmpty ?? "No changes"
  }
}

extension SnapshotChange {
  /// What is to be said beyond the status: the old name, the pixels, the size and the profile.
  var remarks: [String] {
    var remarks: [String] = []
    if status == .renamed, let oldPath = old?.path {
      remarks.append("was " + (oldPath.parent == snapshot.path.parent ? oldPath.name : oldPath.string))
    }
    if case .incomparable(let cause) = pixels { remarks.append("not compared: " + cause) }
    guard let difference else { return remarks }
    let old = difference.old
    let new = difference.new
    if difference.changedPixels > 0 {
      let hundredths = difference.changedPixels * 10_000 / (difference.width * difference.height)
      let share =
        switch hundredths {
        case 0: "under 0.01"
        case 1000...: "\(hundredths / 100)"
        default: "\(Double(hundredths) / 100)"
        }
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
  /// Says what changed, as in `source, snapshots` or `added`.
  var summary: String {
    let words = aspects.map { component.isInterfaceBuilderFile && $0 == .stories ? "scenes" : $0.rawValue }
    return status == .changed ? words.joined(separator: ", ") : status.rawValue
  }
}

extension StoryChange {
  /// What changed in a scene, or which of the story's images belong to another, in sentences.
  var edits: [String] { (scene?.edits ?? []) + misplaced.map(\.sentence) }
}
