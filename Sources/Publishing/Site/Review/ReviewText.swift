import Changes
import Markdown
import PlainText

extension ReviewFindings {
  /// For a terminal.
  package var lines: [String] {
    func line(_ word: String, _ change: SnapshotChange) -> String {
      let remarks = change.remarks.joined(separator: "; ")
      return "  \(word)\(String(repeating: " ", count: 8 - word.count))\(change.snapshot.path)"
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
    lines += tokens.map { "\($0.token.name): \($0.summary)" }
    lines += uncompared.map { "\($0.path): \($0.status.rawValue), not compared: \($0.reason)" }
    if !affected.isEmpty { lines.append("Also affected: " + affected.map(\.link.name).joined(separator: ", ")) }
    return lines + (lines.isEmpty ? [] : [""]) + ["Against \(baseInWords): \(summary)"]
  }

  /// For a pull request's comment. What would not fit in GitHub's 65,536 characters is counted instead.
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
    func row(_ title: String, _ word: String, _ change: SnapshotChange) -> [String] {
      [title, change.snapshot.path.name, ([word] + change.remarks).joined(separator: "; ").replacing("`", with: "")]
    }
    let snapshots = components.flatMap { change in
      change.stories.flatMap { each in
        let title = "\(change.component.name) › \(each.story.name)"
        return each.snapshots.map { row(title, $0.status.rawValue, $0) }
          + each.misplaced.map { [title, $0.path.name, "recorded for “\($0.recordedFor)”; record it again"] }
      }
    }
    let scenes = components.flatMap { change in
      change.edits.map { [change.component.name, $0] }
        + change.stories.filter { $0.scene != nil }.flatMap { each in
          (each.scene?.edits.nonEmpty ?? [each.status?.rawValue ?? ""]).map {
            ["\(change.component.name) › \(each.story.name)", $0]
          }
        }
    }
    let tables = [
      table("| Story | Snapshot | Change |", failures.map { row($0.title, "failed", $0.change) } + snapshots),
      table("| Component | What changed |", components.map { [$0.component.name, $0.summary] }),
      table("| Scene | What changed |", scenes),
      table("| Token | Change |", tokens.map { [$0.token.name, $0.summary] }),
      table(
        "| Not compared | Change | Why |",
        uncompared.map { [$0.path.string, $0.status.rawValue, $0.reason.replacing("`", with: "")] }),
    ]
    let users =
      affected.isEmpty
      ? [] : fitting(["Also affected: " + affected.map(\.link.name.asMarkdownText).joined(separator: ", ")])
    let diffs = fitting(
      components.flatMap { change in
        change.stories.filter { $0.status == .changed }.compactMap { each in
          each.code.map {
            "\(change.component.name) › \(each.story.name)".asMarkdownText + "\n\n"
              + $0.text.asMarkdownBlock(language: "diff")
          }
        }
      })
    let details = diffs.isEmpty ? [] : ["<details><summary>Changed stories</summary>"] + diffs + ["</details>"]
    let rest =
      omitted == 0
      ? [] : ["\(omitted.counting("more entry", "more entries")) did not fit; `storyshelf diff` lists all."]
    return
      (["### UI changes against \(baseInWords.asMarkdownText)", summary] + tables.compactMap(\.self) + users + details
      + rest)
      .joined(separator: "\n\n")
  }
}
