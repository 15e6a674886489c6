import Foundation
import Site
import TestSupport
import Testing

private let card = """
  /// Holds a ``Badge``.
  struct Card: View {
    /// What the card says.
    let title: String
    var body: some View { Badge() }
  }
  #Preview("Plain") { Card(title: "Hello") }
  """

private func kit() throws -> TemporaryRepository {
  try TemporaryRepository([
    "Kit/Cards/Card.swift": card, "Kit/Badge.swift": viewSource("Badge"), snapshotPath("Plain"): drawing(),
  ])
}

extension TemporaryRepository {
  fileprivate func page(_ path: String, of folder: String = "") throws -> String {
    let route = try #require(Route(path: path, query: [:]))
    return try #require(try html(route, in: edition(of: folder)))
  }
}

@Test func aComponentPageDocumentsItFromItsSource() throws {
  let page = try kit().page("components/card/")
  #expect(page.contains(#"href="../../components/badge/"><code>Badge</code>"#))
  for expected in ["init(title:)", "What the card says.", #"Card(title: "Hello")"#, "Card.swift:7"] {
    #expect(page.withoutTags.contains(expected))
  }
}

@Test func aComponentWithNoStoryIsListedLikeAnyOther() throws {
  let repo = try kit()
  for path in ["", "sidebar.html", "coverage/"] {
    #expect(try repo.page(path).contains("components/badge/"), "\(path)")
  }
}

@Test(arguments: [(lfsPointer().fileBytes, "git lfs pull"), (Array(pngSignature.prefix(6)), "Unreadable image")])
func anImageThatCannotBeShownHasAPlaceholder(content: [UInt8], advice: String) throws {
  let repo = try kit()
  try repo.write(snapshotPath("Plain"), content)
  let page = try repo.page("components/card/")
  #expect(page.withoutTags.contains(advice))
  #expect(!page.contains("files/"))
}

@Test func aGuideEmbedsAStoryAndNotesAnUnknownOne() throws {
  let repo = try kit()
  try repo.write("storyshelf.json", #"{"guides": ["docs/*.md"]}"#)
  try repo.write("docs/Start.md", "# Start\n```story\ncard--plain\n```\n```story\ncard--gone\n```")
  let page = try repo.page("guides/start/")
  #expect(page.contains(snapshotPath("Plain")))
  #expect(page.withoutTags.contains("No story has the id card--gone"))
}

@Test func aRepositoryWithNoStoriesSaysHowToWriteOne() throws {
  let text = try TemporaryRepository().page("").withoutTags
  #expect(text.contains("What was looked for"))
  #expect(text.contains(#"#Preview("Greeting")"#))
}

@Test func sourceLinksFollowAWorktreesBranchAndTheFoldersPlaceInIt() throws {
  let repo = try kit()
  try repo.commit()
  try repo.git("remote", "add", "origin", "https://me:secret@github.com/team/app.git")
  try repo.git("worktree", "add", "--quiet", "-b", "new/look", "../worktree")
  let page = try repo.page("components/card/", of: "../worktree/Kit")
  #expect(page.contains("https://github.com/team/app/blob/new/look/Kit/Cards/Card.swift#L7"))
  #expect(!page.contains("secret"))
}

@Test func anAuthorsTextCannotReshapeTheMarkdown() throws {
  let source = viewSource("Card", comment: "# Big\n```\nnever closed") + #"#Preview("[a](b) <i>") { Card("```") }"#
  let text = try TemporaryRepository(["Card.swift": source]).page("components/card/index.md")
  #expect(text.contains("\n## Big\n"))
  #expect(text.contains("\n    never closed\n"))
  #expect(text.contains("\n### \\[a\\](b) \\<i\\>\n"))
  #expect(text.contains("\n````swift\nCard(\"```\")\n````\n"))
}

@Test func linksAndImagesInMarkdownLeadToTheSitesOwn() throws {
  let repo = try TemporaryRepository([
    "Card.swift": viewSource("Card", comment: "Beside ``Chip``, [it](Chip.swift): ![a chip](chip.png)"),
    "Chip.swift": viewSource("Chip"),
    "chip.png": drawing(),
  ])
  let chip = "(../../components/chip/index.md)"
  let expected = "Beside [`Chip`]\(chip), [it]\(chip): ![a chip](../../files/chip.png?v="
  #expect(try repo.page("components/card/index.md").contains(expected))
}
