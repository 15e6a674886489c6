import Catalog
import Changes
import Containers
import Markdown
import PlainText

/// The findings as a pull request's comment. What would not fit in GitHub's 65,536 characters is counted instead.
package struct ReviewComment {
  /// Where the comment's links and pictures lead. Each address is that of a web page or folder.
  package struct Addresses {
    package var site: String?
    package var report: String?
    package var pictures: String?

    package init() {}
  }

  /// A comment with more pictures than this is slow to load and to read.
  private static let mostPicturedRows = 20
  private static let pictureWidth = 200

  /// The pictures that the comment shows, which must be put at their address.
  package private(set) var pictures: [ReviewPicture] = []
  package private(set) var markdown = ""
  private let findings: ReviewFindings
  private let addresses: Addresses
  private let page: String?
  private var room = 60_000
  private var omitted = 0
  private var picturedRows = 0

  /// - Parameter checkedOut: The commit that the files on disk are of, by which a host knows them.
  package init(_ findings: ReviewFindings, addresses: Addresses = Addresses(), checkedOut: ObjectID? = nil) {
    self.findings = findings
    self.addresses = addresses
    // Edits that are in no commit are known only to a site that serves these very files.
    let head = findings.headCommit?.id ?? (checkedOut == findings.commit?.id ? nil : checkedOut)
    let onSite = addresses.site.map { site in
      let sides = [("base", findings.commit?.id), ("head", head)]
      let query = sides.compactMap { name, id in id.map { "\(name)=\($0)" } }.joined(separator: "&")
      return site.endingInSlash + ReviewRoute.changes.url + "?" + query
    }
    page = onSite ?? addresses.report
    markdown = write()
  }

  private mutating func write() -> String {
    let head = findings.headInWords.map { "of \($0.asMarkdownText) " } ?? ""
    var blocks = ["### UI changes \(head)against \(findings.baseInWords.asMarkdownText)"]
    blocks.append(findings.summary + (page.map { " · [Review them](\($0.asLinkTarget))" } ?? ""))
    let pictureHeads = addresses.pictures == nil ? "" : " Before | After |"
    let tables = [
      ("| Story | Snapshot | Change |" + pictureHeads, snapshotRows()),
      ("| Story | Sketch, drawn from source |" + pictureHeads, sketchRows()),
      ("| Component | What changed |", findings.components.map(row)),
      ("| Scene | What changed |", sceneRows),
      (
        "| Token | Change |",
        findings.designTokens.map { [link($0.token.name, to: "_tokens"), $0.summary.asMarkdownText] }
      ),
      ("| Not compared | Change | Why |", findings.uncompared.map(row)),
    ]
    for (head, rows) in tables {
      let body = fitting(rows.map { "| " + $0.joined(separator: " | ") + " |" })
      let rule = "|" + String(repeating: "---|", count: rows.first?.count ?? 0)
      if !body.isEmpty { blocks.append(([head, rule] + body).joined(separator: "\n")) }
    }
    let users = findings.otherAffected.map(\.link.name.asMarkdownText)
    if !users.isEmpty { blocks += fitting(["Also affected: " + users.joined(separator: ", ")]) }
    let diffs = fitting(storyDiffs)
    if !diffs.isEmpty { blocks += ["<details><summary>Changed stories</summary>"] + diffs + ["</details>"] }
    if omitted > 0 {
      blocks.append("\(omitted.counting("more entry", "more entries")) did not fit; `storyshelf diff` lists all.")
    }
    return blocks.joined(separator: "\n\n")
  }

  private mutating func fitting(_ parts: [String]) -> [String] {
    parts.filter { part in
      let fits = part.utf8.count < room
      if fits { room -= part.utf8.count + 2 } else { omitted += 1 }
      return fits
    }
  }

  private func link(_ text: String, to anchor: String) -> String {
    page.map { "[\(text.asMarkdownText)](\($0.asLinkTarget)#\(anchor.percentEncodedPath))" } ?? text.asMarkdownText
  }

  private func plain(_ message: String) -> String { message.replacing("`", with: "").asMarkdownText }

  /// The two cells of a row's pictures, or none where the comment has no pictures.
  private mutating func cells(showing sides: [ReviewPicture?]) -> [String] {
    guard let folder = addresses.pictures?.endingInSlash.asLinkTarget else { return [] }
    picturedRows += sides.isEmpty ? 0 : 1
    guard picturedRows <= Self.mostPicturedRows, !sides.isEmpty else { return ["", ""] }
    pictures += sides.compactMap(\.self)
    return zip(sides, ["Before", "After"]).map { picture, caption in
      picture.map { #"<img src="\#(folder)\#($0.fileName)" width="\#(Self.pictureWidth)" alt="\#(caption)">"# } ?? ""
    }
  }

  /// Each row holds a story, a snapshot's file name, and what happened to the snapshot. A story's first is shown.
  private mutating func snapshotRows() -> [[String]] {
    func row(_ title: String, _ word: String, _ change: SnapshotChange) -> [String] {
      let remarks = ([word] + change.remarks).joined(separator: "; ")
      return [link(title, to: change.anchor), change.snapshot.path.name.asMarkdownText, plain(remarks)]
    }
    var rows = findings.failures.map { row($0.title, "failed", $0.change) + cells(showing: $0.change.pictures) }
    for change in findings.components {
      for each in change.stories {
        let title = change.component.title(of: each.story)
        for (position, snapshot) in each.snapshots.enumerated() {
          rows.append(
            row(title, snapshot.status.rawValue, snapshot) + cells(showing: position == 0 ? snapshot.pictures : []))
        }
        for wrong in each.misplaced {
          let words = [wrong.path.name, "recorded for “\(wrong.recordedFor)”; record it again"].map(\.asMarkdownText)
          rows.append([link(title, to: change.component.id.anchorInChanges)] + words + cells(showing: []))
        }
      }
    }
    return rows
  }

  /// The stories that show the same edit share a row, with the pictures of the first.
  private mutating func sketchRows() -> [[String]] {
    var rows: [[String]] = []
    for item in ReviewOutline(findings).items {
      let all = item.entries.compactMap(\.sketch)
      let followers = all.filter { $0.status == .changed && !$0.story.causes.isEmpty }
      for change in all
      where change.story.id == followers.first?.story.id
        || !followers.contains(where: { $0.story.id == change.story.id })
      {
        var words = change.sentences.nonEmpty ?? [change.status.rawValue]
        if let setting = change.setting { words.append("Only " + setting) }
        var lines = words.map(\.asMarkdownText)
        if change.story.id == followers.first?.story.id { lines.append(cause(of: followers)) }
        rows.append(
          [link(change.story.title, to: change.anchor), lines.joined(separator: "<br>")]
            + cells(showing: change.pictures))
      }
    }
    return rows
  }

  private func cause(of changes: [SketchChange]) -> String {
    let mostNamed = 12
    let causes = Set(changes.flatMap(\.story.causes)).sorted()
    let others = changes.dropFirst()
    var names = others.prefix(mostNamed).map { link($0.story.title, to: $0.anchor) }
    if others.count > mostNamed { names.append("\((others.count - mostNamed).grouped) more") }
    return "By " + plain(causes.inWords) + (names.isEmpty ? "" : ", as are " + names.joined(separator: ", "))
  }

  private func row(_ change: ComponentChange) -> [String] {
    [link(change.component.name, to: change.component.id.anchorInChanges), change.summary.asMarkdownText]
  }

  private func row(_ change: UncomparedChange) -> [String] {
    [link(change.path.string, to: "_uncompared"), change.status.rawValue, plain(change.reason)]
  }

  /// Each row holds a storyboard or one of its scenes, and one thing that changed in it.
  private var sceneRows: [[String]] {
    var rows: [[String]] = []
    for change in findings.components {
      let name = link(change.component.name, to: change.component.id.anchorInChanges)
      rows += change.edits.map { [name, $0.asMarkdownText] }
      for each in change.stories {
        guard let scene = each.scene else { continue }
        let title = link(change.component.title(of: each.story), to: each.story.id.anchorOfScene)
        rows += (scene.edits.nonEmpty ?? [each.status?.rawValue ?? ""]).map { [title, $0.asMarkdownText] }
      }
    }
    return rows
  }

  /// A block of Markdown for each story whose code changed: its title, and then the diff.
  private var storyDiffs: [String] {
    findings.components.flatMap { change in
      change.stories.compactMap { each -> String? in
        guard each.status == .changed, let code = each.code else { return nil }
        let title = change.component.title(of: each.story).asMarkdownText
        return title + "\n\n" + code.text.asMarkdownBlock(language: "diff")
      }
    }
  }
}

extension String {
  fileprivate var endingInSlash: String { ends(with: "/") ? self : self + "/" }

  /// An address with nothing in it that could end a link, an attribute or a table's cell.
  fileprivate var asLinkTarget: String {
    map { #" "'()<>|\`"#.contains($0) ? "%" + String($0.asciiValue ?? 0, radix: 16, uppercase: true) : String($0) }
      .joined()
  }
}
