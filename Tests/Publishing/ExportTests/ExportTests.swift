import Export
import Foundation
import TestSupport
import Testing

/// The image is wide enough to get a thumbnail.
private func kit() throws -> TemporaryRepository {
  try TemporaryRepository(["Sources/Card.swift": viewSource("Card", "Plain"), snapshotPath("Plain"): drawing(900, 4)])
}

@Test func aSiteHasThePagesAndTheImagesThatTheyShow() throws {
  let repo = try kit()
  let report = try repo.export(to: "../site")
  #expect(report.images == 1 && report.problems.isEmpty)
  #expect(try repo.text(of: "../site/components/card/index.html").contains("../../files/" + snapshotPath("Plain")))
  #expect(try repo.bytes(of: "../site/files/" + snapshotPath("Plain")) == repo.bytes(of: snapshotPath("Plain")))
}

@Test func aSecondBuildGivesTheSameBytesAndReusesThumbnails() throws {
  let repo = try kit()
  #expect(try repo.export(to: "../site").reusedThumbnails == 0)
  let first = try repo.contents(of: "../site")
  #expect(try repo.export(to: "../site").reusedThumbnails == 1)
  #expect(try repo.contents(of: "../site") == first)
}

@Test func thePageOfARemovedComponentGoes() throws {
  let repo = try kit()
  try repo.write("Sources/Row.swift", viewSource("Row", "Wide"))
  try repo.export(to: "../site")
  #expect(repo.has("../site/components/row/index.html"))
  try repo.remove("Sources/Row.swift")
  try repo.export(to: "../site")
  #expect(!repo.has("../site/components/row"))
}

@Test func aCancelledBuildLeavesTheOldSiteWhole() throws {
  let repo = try kit()
  try repo.export(to: "../out/site")
  let before = try repo.contents(of: "../out")
  try repo.write("Sources/Row.swift", viewSource("Row", "Wide"))
  #expect(failure { try repo.export(to: "../out/site", isCancelled: true) } == "interrupted; nothing was changed")
  #expect(try repo.contents(of: "../out") == before)
}

@Test(arguments: [
  ("Sources", "is not empty"),
  ("Sources/Card.swift", "is not a folder"),
  ("Sources/Card.swift/site", "not a directory"),
  ("", "is the repository"),
  ("missing/..", "is the repository"),
  ("../link", "is the repository"),
  ("../", "or holds it"),
])
func aPlaceThatIsNotOursIsRefused(output: String, cause: String) throws {
  let repo = try kit()
  try repo.write("../.storyshelf-site")
  try repo.link("../link", to: repo.root)
  let before = try repo.contents(of: "../")
  #expect(failure { try repo.export(to: output) }.contains(cause))
  #expect(try repo.contents(of: "../") == before)
}
