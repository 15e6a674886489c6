import Catalog
import Changes
import Markdown
import PlainText

extension ReviewFindings {
  /// The findings as lines for a terminal.
  package var lines: [String] {
    let statusWidth = 8
    func line(_ word: String, _ change: SnapshotChange) -> String {
      let remarks = change.remarks.joined(separator: "; ")
      return "  \(word)\(String(repeating: " ", count: statusWidth - word.count))\(change.snapshot.path)"
        + (remarks.isEmpty ? "" : ": " + remarks)
    }
    var lines = failures.flatMap { [$0.title, line("failed", $0.change)] }
    for change in components {
      lines.append("\(change.component.name): \(change.summary)")
      lines += change.snapshots.map { line($0.status.rawValue, $0) }
      lines += change.edits.map { "  " + $0 }
      for each in change.stories {
        guard let status = each.status else { continue }
        lines.append("  \(each.scene == nil ? "story" : "scene")   \(each.story.name): \(status.rawValue)")
        lines += each.edits.map { "    " + $0 }
      }
    }
    lines += designTokens.map { "\($0.token.name): \($0.summary)" }
    lines += uncompared.map { "\($0.path): \($0.status.rawValue), not compared: \($0.reason)" }
    if !affected.isEmpty { lines.append("Also affected: " + affected.map(\.link.name).joined(separator: ", ")) }
    return lines + (lines.isEmpty ? [] : [""]) + ["Against \(baseInWords): \(summary)"]
  }

  /// The findings as a pull request's comment. What would not fit in GitHub's 65,536 characters is counted instead.
  package var markdown: String {
    var room = 60_000
    var omitted = 0
    func fitting(_ parts: [String]) -> [String] {
      parts.filter { part in
        let fits = part.utf8.count < room
        if fits { room -= part.utf8.count + 2 } else { omitted += 1 }
        return fits
      }
    }
    func table(_ head: String, _ rows: [[String]]) -> String? {
      let rule = "|" + String(repeating: "---|", count: rows.first?.count ?? 0)
      let body = fitting(rows.map { "| " + $0.map(\.asMarkdownText).joined(separator: " | ") + " |" })
      return body.isEmpty ? nil : ([head, rule] + body).joined(separator: "\n")
    }
    let tables = [
      table("| Story | Snapshot | Change |", snapshotRows),
      table("| Component | What changed |", components.map { [$0.component.name, $0.summary] }),
      table("| Scene | What changed |", sceneRows),
      table("| Token | Change |", designTokens.map { [$0.token.name, $0.summary] }),
      table(
        "| Not compared | Change | Why |",
        uncompared.map { [$0.path.string, $0.status.rawValue, $0.reason.replacing("`", with: "")] }),
    ]
    let users =
      affected.isEmpty
      ? [] : fitting(["Also affected: " + affected.map(\.link.name.asMarkdownText).joined(separator: ", ")])
    let diffs = fitting(storyDiffs)
    var blocks = ["### UI changes against \(baseInWords.asMarkdownText)", summary]
    blocks += tables.compactMap(\.self) + users
    if !diffs.isEmpty { blocks += ["<details><summary>Changed stories</summary>"] + diffs + ["</details>"] }
    if omitted > 0 {
      blocks.append("\(omitted.counting("more entry", "more entries")) did not fit; `storyshelf diff` lists all.")
    }
    return blocks.joined(separator: "\n\n")
  }

  /// Each row holds a story, a snapshot's file name, and what happened to the snapshot.
  private var snapshotRows: [[String]] {
    func row(_ title: String, _ word: String, _ change: SnapshotChange) -> [String] {
      [title, change.snapshot.path.name, ([word] + change.remarks).joined(separator: "; ").replacing("`", with: "")]
    }
    var rows = failures.map { row($0.title, "failed", $0.change) }
    for change in components {
      for each in change.stories {
        let title = change.component.title(of: each.story)
        rows += each.snapshots.map { row(title, $0.status.rawValue, $0) }
        rows += each.misplaced.map { [title, $0.path.name, "recorded for “\($0.recordedFor)”; record it again"] }
      }
    }
    return rows
  }

  /// Each row holds a storyboard or one of its scenes, and one thing that changed in it.
  private var sceneRows: [[String]] {
    var rows: [[String]] = []
    for change in components {
      rows += change.edits.map { [change.component.name, $0] }
      for each in change.stories {
        guard let scene = each.scene else { continue }
        let edits = scene.edits.nonEmpty ?? [each.status?.rawValue ?? ""]
        rows += edits.map { [change.component.title(of: each.story), $0] }
      }
    }
    return rows
  }

  /// A block of Markdown for each story whose code changed: its title, and then the diff.
  private var storyDiffs: [String] {
    components.flatMap { change in
      change.stories.compactMap { each -> String? in
        guard each.status == .changed, let code = each.code else { return nil }
        let title = change.component.title(of: each.story).asMarkdownText
        return title + "\n\n" + code.text.asMarkdownBlock(language: "diff")
      }
    }
  }
}
