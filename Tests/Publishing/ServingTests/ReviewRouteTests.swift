import Foundation
import JSON
import TestSupport
import Testing

@Suite struct ReviewRouteTests {
  private let plain = snapshotPath("Plain")
  private let before = drawing(colour: 0xFFFF_FFFF)
  private let after = drawing(colour: 0x0000_00FF)
  private let repo: TemporaryRepository

  init() throws {
    repo = try TemporaryRepository(["Card.swift": viewSource("Card", "Plain"), plain: before])
    try repo.commit("First")
  }

  @Test func theAPIGivesWhatDiffDoes() throws {
    try repo.write(["Card.swift": viewSource("Card", "Plain", "New"), plain: after, snapshotPath("New"): drawing()])
    let changes = try Client(repo).json("/api/v1/changes")
    #expect(try changes.rows(of: "changes", "status") == ["added", "changed"])
    #expect(try changes == repo.diff())
  }

  @Test func aRefFromARequestIsNeverAnOption() throws {
    let client = try Client(repo)
    let option = "--output=" + repo["../written"]
    for base in [option, "-h", ":/First", "HEAD^{/First}", "HEAD:Card.swift", "a%00b", "a%0Ab"] {
      #expect(try client.get("/api/v1/changes?base=" + base).status == 400, "\(base)")
    }
    #expect(!repo.has("../written"))
  }

  @Test func aPathFromARequestIsNeverAnOption() throws {
    let odd = "--output=x/__Snapshots__/:(top)*.png"
    try repo.write(odd, drawing())
    try repo.commit()
    let client = try Client(repo)
    #expect(try client.get("/api/v1/history?path=--output=" + repo["../written"]).status == 404)
    #expect(try client.json("/api/v1/history?path=" + odd).list("versions").count == 1)
    #expect(!repo.has("../written"))
  }

  @Test func onlyImagesThatAPageListsAreServedFromGit() throws {
    try repo.write("secret.png", drawing(5, 5))
    try repo.commit()
    try repo.write(plain, after)
    let client = try Client(repo)
    let ids = try [plain, "secret.png", "Card.swift"].map { try repo.id(of: "HEAD:" + $0) }
    #expect(try ids.map { try client.get("/changes/\($0)").status } == [200, 404, 404])
    #expect(try ids.map { try client.get("/history/\($0)?path=\(plain)").status } == [200, 404, 404])
    #expect(try client.get("/changes/" + repo.id(of: "HEAD:" + plain)).bytes == before)
  }

  @Test func historyFollowsARenameAndEndsWithWhatIsOnDisk() throws {
    let moved = plain.replacing("Tests/", with: "Moved/")
    try repo.write(plain, after)
    try repo.commit("Second")
    try repo.move(plain, to: moved)
    try repo.commit("Move")
    try repo.write(moved, drawing())
    let client = try Client(repo)
    let history = try client.json("/api/v1/history?path=" + moved)
    #expect(try history.list("versions").map { $0["commit"]?["subject"]?.string } == [nil, "Move", "Second", "First"])
    #expect(
      try history.rows(of: "versions", "url").map { try client.get("/" + $0).bytes } == [
        drawing(), after, after, before,
      ])
    #expect(try history.words("versions.3.commit.author") == "Test")
    #expect(try history.words("versions.3.commit.date").hasPrefix("20"))
  }

  @Test func theHistoryOfASubfolderHasPathsFromThatFolder() throws {
    try repo.write(["ios/Card.swift": viewSource("Card", "Plain"), "ios/" + plain: before])
    try repo.commit()
    try repo.write("ios/" + plain, after)
    let history = try Client(repo, folder: "ios").json("/api/v1/history?path=" + plain)
    #expect(try history.rows(of: "versions", "path") == [plain, plain])
  }

  @Test func anImageRecordedToResolveAMergeIsInItsHistory() throws {
    try repo.git("branch", "side")
    try repo.write([plain: after, "Card.swift": viewSource("Card", "Plain") + "let a = 1"])
    try repo.commit("Main")
    try repo.git("switch", "--quiet", "side")
    try repo.write(plain, drawing(1, 1))
    try repo.commit("Side")
    try repo.git("merge", "--no-commit", "--strategy-option=ours", "main")
    try repo.write(plain, drawing(2, 2))
    try repo.commit("Merge")
    let client = try Client(repo)
    let subjects = try client.json("/api/v1/history?path=" + plain).rows(of: "versions", "commit.subject")
    #expect(subjects.first == "Merge")
    #expect(subjects.dropFirst().sorted() == ["First", "Main", "Side"])
    #expect(try client.json("/changes/stale.json?component=card").list("snapshots") == [])
  }

  @Test func aSnapshotIsStaleFromTheCommitThatChangesItsViewUntilItIsRecorded() throws {
    func stale() throws -> JSON { try Client(repo).json("/changes/stale.json?component=card") }
    try repo.write("Card.swift", viewSource("Card", "Plain", body: "Spacer()"))
    try repo.commit("Restyle")
    #expect(try stale().rows(of: "snapshots", "path", "commit.subject") == [plain + " Restyle"])
    try repo.write(plain, after)
    #expect(try stale().list("snapshots") == [])
  }
}
