import Catalog
import Changes
import Edition
import Hashing
import Images
import JSON
import PlainText

/// The data for `parts/changes`, which the live page and the report share.
struct ChangesModel {
  /// The reader gives links to the site's pages for what still exists. It is nil in a report, which has no such pages.
  let reader: EditionReader?
  let imageURL: (ImageVersion) -> String?
  let maskURL: (SnapshotChange) -> String?
  let wireframeURL: (SceneSide) -> String

  func data(for findings: ReviewFindings) -> JSON {
    let failures: [JSON] = findings.failures.map {
      ["title": $0.title, "url": reader == nil ? nil : $0.change.story.url, "snapshots": [model(of: $0.change)]]
    }
    func links(isDirect: Bool) -> [JSON] {
      findings.affected.filter { $0.isDirect == isDirect }.map {
        ["name": $0.link.name, "url": reader == nil ? nil : $0.link.id.url, "through": $0.through.name]
      }
    }
    let pictured = findings.components.filter(\.isPictured)
    let unpictured = findings.components.filter { !$0.isPictured }
    let direct = links(isDirect: true)
    let indirect = links(isDirect: false)
    let hasComparedImages = findings.images.contains { $0.difference != nil }
    let hasEditedScenes = findings.components.contains { $0.stories.contains { $0.scene?.edits.isEmpty == false } }
    let problem: String? = if case .failure(let error) = findings.comparison { error.description } else { nil }
    return [
      "ref": findings.ref, "base": findings.baseInWords, "commit": findings.commit.map(commitModel),
      "summary": problem != nil && findings.isEmpty ? nil : findings.summary, "problem": problem.map(messageModel),
      "isClean": findings.isEmpty && problem == nil, "hasChanges": !findings.isEmpty,
      "hasPairs": hasComparedImages || hasEditedScenes,
      "failures": failures, "hasFailures": !failures.isEmpty, "pictured": pictured.map(model),
      "unpictured": unpictured.map(model), "hasUnpictured": !unpictured.isEmpty,
      "tokens": findings.designTokens.map { $0.model(isLinked: reader != nil) },
      "hasTokens": !findings.designTokens.isEmpty,
      "uncompared": findings.uncompared.map(model), "hasUncompared": !findings.uncompared.isEmpty,
      "direct": direct, "indirect": indirect, "hasAffected": !findings.affected.isEmpty,
      "indirectCount": indirect.isEmpty ? nil : indirect.count.grouped,
    ]
  }

  private func model(of change: UncomparedChange) -> JSON {
    ["path": change.path.string, "status": change.status.rawValue, "reason": messageModel(change.reason)]
  }

  private func model(of change: ComponentChange) -> JSON {
    let component = change.component
    let reader = change.status == .removed ? nil : reader
    let stories: [JSON] = change.stories.map { each in
      [
        "name": each.story.name, "status": each.status?.rawValue,
        "url": reader == nil || each.status == .removed ? nil : each.story.id.url,
        "diff": each.code.map { diffModel($0, title: "Story", isOpen: each.status == .changed) },
        "snapshots": each.snapshots.map(model), "scene": each.scene.map { model(of: $0, in: each.story) },
        "misplaced": each.misplaced.map { messageModel($0.sentence) },
      ]
    }
    return [
      "key": component.id.string, "name": component.name, "url": reader == nil ? nil : component.id.url,
      "status": change.status.rawValue, "aspects": change.status == .changed ? change.summary : nil,
      "place": component.holdsUnclaimedImages
        ? nil : reader.map { placeModel(component.file, line: component.line, $0) },
      "diff": change.source.map { diffModel($0, title: "Source", isOpen: change.status == .changed) },
      "stories": stories, "fileEdits": change.edits.map(messageModel),
    ]
  }

  /// Both sides stand in frames of one size, so that they lie on each other exactly.
  private func model(of change: SnapshotChange) -> JSON {
    let sizes = [change.old, change.new].compactMap { $0?.info.size }
    let width = sizes.map(\.width).max() ?? 1
    let height = sizes.map(\.height).max() ?? 1
    let scale = change.snapshot.scale
    let isFailure = change.new?.origin == .failures
    func side(_ version: ImageVersion?, _ caption: String) -> JSON? {
      version.map { version in
        pictureModel(version.path, version.info, scale: scale, description: "\(caption): \(version.path.name)").merging(
          [
            "url": version.info.size == nil ? nil : imageURL(version), "caption": caption,
            "share": version.info.size.map { "\(Double($0.width * 100) / Double(width))%" },
          ])
      }
    }
    let isPair = change.difference?.isChange == true
    // The box stands clear of what it marks, and is wide enough to find when that is one pixel.
    let margin = 3 * scale
    let box: JSON? = change.difference?.box.map {
      [
        "x": $0.x.lowerBound - margin, "y": $0.y.lowerBound - margin, "width": $0.x.count + 2 * margin,
        "height": $0.y.count + 2 * margin,
      ]
    }
    return [
      "key": StableHash("\(isFailure) \(change.snapshot.path)").hex, "file": change.snapshot.path.name,
      "path": change.snapshot.path.string, "status": isFailure ? "failed" : change.status.rawValue,
      "remarks": change.remarks.map(messageModel), "isPair": isPair, "isDark": change.snapshot.isDark,
      "isTall": PhoneSize.isTooLong(width: width, height: height), "isWide": width > height && width / scale > 110,
      "frame": ["width": width, "height": height, "across": max(1, width / scale), "down": max(1, height / scale)]
        as JSON,
      "old": change.status == .renamed && !isPair ? nil : side(change.old, isFailure ? "Reference" : "Before"),
      "new": side(change.new, isFailure ? "Failure" : "After"), "mask": box == nil ? nil : maskURL(change), "box": box,
      "historyURL": reader?.image(at: change.snapshot.path) == nil ? nil : change.snapshot.path.historyURL,
    ]
  }

  private func model(of change: SceneChange, in story: Story) -> JSON {
    let sides = change.sides
    let width = sides.map(\.scene.size.width).max() ?? 1
    let height = sides.map(\.scene.size.height).max() ?? 1
    func pane(_ side: SceneSide?, _ caption: String) -> JSON? {
      side.map {
        [
          "url": wireframeURL($0), "caption": caption, "description": "\(caption): wireframe of \(story.name)",
          "share": "\(Double($0.scene.size.width * 100) / Double(width))%",
        ]
      }
    }
    // Changing the device that a storyboard is shown on moves every frame.
    let mostShown = 40
    return [
      "key": StableHash(story.id.string).hex, "isPair": sides.count == 2, "isWide": width > height,
      "isTall": PhoneSize.isTooLong(width: width, height: height),
      "frame": ["width": width, "height": height, "across": width, "down": height] as JSON,
      "old": pane(change.old == nil ? nil : sides.first, "Before"),
      "new": pane(change.new == nil ? nil : sides.last, "After"),
      "edits": Array(change.edits.prefix(mostShown)), "hasEdits": !change.edits.isEmpty,
      "moreEdits": Array(change.edits.dropFirst(mostShown)),
      "moreCount": change.edits.count > mostShown ? (change.edits.count - mostShown).grouped : nil,
    ]
  }

  private func diffModel(_ diff: LineDiff, title: String, isOpen: Bool) -> JSON {
    // A generated file can differ in tens of thousands of lines, which nobody reads here.
    let longestOpen = 30
    let longest = 600
    var added = 0
    var removed = 0
    var lines: [JSON] = []
    func show(_ text: String, in tag: String) {
      if lines.count < longest { lines.append(codeModel(text).merging(["tag": tag])) }
    }
    for line in diff.lines {
      switch line {
      case .same(let text): show(text, in: "span")
      case .gap: show("", in: "i")
      case .added(let text):
        added += 1
        show(text, in: "ins")
      case .removed(let text):
        removed += 1
        show(text, in: "del")
      }
    }
    return [
      "title": title, "lines": lines, "added": added, "removed": removed,
      "isOpen": isOpen && lines.count <= longestOpen,
      "rest": diff.lines.count > longest ? (diff.lines.count - longest).counting("more line") : nil,
    ]
  }
}
