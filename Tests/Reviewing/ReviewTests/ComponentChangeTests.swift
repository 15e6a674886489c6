import JSON
import TestSupport
import Testing

private let plain = snapshotPath("Plain")

private func committedCard() throws -> TemporaryRepository {
  let repo = try TemporaryRepository(["Card.swift": viewSource("Card", "Plain"), plain: drawing(1, 1)])
  try repo.commit()
  return repo
}

extension JSON {
  /// What changed in each component, as in `source inputs`, or else whether it was added or removed.
  fileprivate func aspects() throws -> [String: String] {
    var aspects: [String: String] = [:]
    for component in try list("components") {
      let status = try component.words("status")
      let changed = try component.list("aspects").compactMap(\.string).joined(separator: " ")
      aspects[try component.words("name")] = status == "changed" ? changed : status
    }
    return aspects
  }
}

private let chips = """
  import SwiftUI
  /// A chip.
  struct Chip: View {
    let title: String
    var body: some View { Text(title) }
  }
  struct Tag: View { var body: some View { Text("tag").blur(radius) } }
  private let radius = 1
  private let gap = 4
  #Preview("Short") { Chip(title: "a") }

  """

@Test(
  arguments: [
    ("Text(title)", "Text(title).bold()", ["Chip": "source"], true),
    ("title: String", "title: String?", ["Chip": "source inputs"], true),
    (#""tag""#, #""label""#, ["Tag": "source"], false),
    ("gap = 4", "gap = 8", ["Chip": "source", "Tag": "source"], true),
    (#"title: "a""#, #"title: "b""#, ["Chip": "stories"], false),
    (#""Short")"#, #""Short", traits: .landscapeLeft)"#, ["Chip": "stories"], false),
    ("radius = 1", "radius = 2", ["Tag": "source"], false),
    ("struct Tag", "struct Badge", ["Badge": "added", "Tag": "removed"], false),
    ("import SwiftUI\n/// A chip.", "import SwiftUI\nimport UIKit\n\n/// A pill.", [:], false),
    ("\n", "\r\n", [:], false),
  ] as [(String, String, [String: String], Bool)])
func aChangeWithoutAPictureCountsForItsOwnComponent(
  old: String, new: String, aspects: [String: String], affectsUsersOfChip: Bool
) throws {
  let repo = try TemporaryRepository([
    "Chip.swift": chips, "Row.swift": viewSource("Row", body: #"Chip(title: "")"#),
    "Screen.swift": viewSource("Screen", body: "Row()"),
  ])
  try repo.commit()
  try repo.write("Chip.swift", chips.replacing(old, with: new))
  let found = try repo.diff()
  #expect(try found.aspects() == aspects)
  let affected = affectsUsersOfChip ? ["Row true", "Screen false"] : []
  #expect(try found.rows(of: "affected", "name", "isDirect").sorted() == affected)
}

@Test func anExtensionElsewhereIsSourceAndAMovedFileIsNoChange() throws {
  let repo = try committedCard()
  try repo.move("Card.swift", to: "Views/Card.swift")
  #expect(try repo.diff().aspects() == [:])
  try repo.write("Card+Layout.swift", "extension Card { var gap: Int { 1 } }")
  let diffs = try repo.diff().rows(of: "components", "diff")
  #expect(diffs.map { $0.hasSuffix("\n+\n+extension Card { var gap: Int { 1 } }") } == [true])
}

@Test func aBranchMeansItsMergeBaseAndACommitMeansItself() throws {
  let repo = try committedCard()
  try repo.git("switch", "--quiet", "--create", "feature")
  try repo.write(plain, drawing(2, 2))
  try repo.commit()
  try repo.git("switch", "--quiet", "main")
  try repo.write("Later.swift", viewSource("Later"))
  try repo.commit()
  try repo.git("switch", "--quiet", "feature")
  #expect(try repo.diff().aspects() == [:])
  #expect(try repo.diff(base: "main").aspects() == ["Card": "snapshots"])
  #expect(try repo.diff(base: repo.id(of: "main")).aspects() == ["Card": "snapshots", "Later": "removed"])
}

@Test func aSubfolderIsComparedByItself() throws {
  let repo = try TemporaryRepository([
    "ios/Card.swift": viewSource("Card", "Plain"), "ios/" + plain: drawing(1, 1), "mac/Bar.swift": viewSource("Bar"),
  ])
  try repo.commit()
  try repo.write("ios/" + plain, drawing(2, 2))
  try repo.remove("mac")
  let found = try repo.diff(of: "ios")
  #expect(try found.rows(of: "changes", "path") == [plain])
  #expect(try found.aspects() == ["Card": "snapshots"])
}

@Test func ignoredExcludedAndLinkedFilesAndSubmodulesAreNoChange() throws {
  let repo = try committedCard()
  try repo.write("../kit/Chip.swift", viewSource("Chip", "One"))
  try repo.commit(in: "../kit")
  try repo.git("-c", "protocol.file.allow=always", "submodule", "add", repo["../kit"], "Kit")
  try repo.link("Link.swift", to: "Card.swift")
  try repo.write([
    "Hidden.swift": viewSource("Hidden"), "Pods/Pod.swift": viewSource("Pod"), "Legacy/Old.swift": viewSource("Old"),
  ])
  try repo.commit()
  try repo.write([".gitignore": "Hidden.swift", "storyshelf.json": #"{"exclude": "Legacy/"}"#])
  #expect(try repo.diff().aspects() == [:])
}
