import Digests
import JSON
import TestSupport
import Testing

private let plain = snapshotPath("Plain")
private let before = drawing(40, 20, colour: 0xFFFF_FFFF)
/// It differs from `before` in 12 pixels.
private let after = drawing(40, 20, colour: 0xFFFF_FFFF, patches: [Patch(x: 10..<14, y: 5..<8, 0x0000_00FF)])

private func card(showing image: any FileContent) throws -> TemporaryRepository {
  try TemporaryRepository(["Card.swift": viewSource("Card", "Plain"), plain: image])
}

extension JSON {
  /// Each changed image's path and status, and the number of its pixels that differ.
  fileprivate func images() throws -> [String] { try rows(of: "changes", "path", "status", "changedPixels") }
}

@Test func snapshotsAreChangedAddedRemovedAndRenamed() throws {
  let repo = try TemporaryRepository([
    "Card.swift": viewSource("Card", "Plain", "Gone", "Old", "Same"), "icon.png": drawing(), plain: before,
    snapshotPath("Gone"): drawing(1, 1), snapshotPath("Old"): drawing(2, 2), snapshotPath("Same"): drawing(3, 3),
  ])
  try repo.commit()
  #expect(try repo.diff().images() == [])

  try repo.write([
    "Card.swift": viewSource("Card", "Plain", "New", "Same", "Fresh"), "icon.png": drawing(9, 9), plain: after,
    snapshotPath("Fresh"): drawing(4, 4),
  ])
  try repo.remove(snapshotPath("Gone"))
  try repo.move(snapshotPath("Old"), to: snapshotPath("New"))
  let found = try repo.diff()
  let expected = [
    "\(snapshotPath("Fresh")) added null", "\(snapshotPath("Gone")) removed null", "\(snapshotPath("New")) renamed 0",
    "\(plain) changed 12",
  ]
  #expect(try found.images() == expected)
  #expect(try found.rows(of: "changes", "story") == ["card--fresh", "card--gone", "card--new", "card--plain"])
  #expect(try found.words("changes.2.oldPath") == snapshotPath("Old"))
  #expect(try found.words("changes.3.box") == #"{"x":10,"y":5,"width":4,"height":3}"#)
  #expect(try found.words("base") == "HEAD")
}

@Test func beforeTheFirstCommitEverythingIsAdded() throws {
  let repo = try card(showing: before)
  try repo.git("init", "--quiet")
  #expect(try repo.diff().images() == ["\(plain) added null"])
}

@Test func aRepositoryWithSHA256NamesIsCompared() throws {
  let repo = try card(showing: before)
  try repo.git("init", "--quiet", "--object-format=sha256")
  try repo.commit()
  try repo.write(plain, after)
  #expect(try repo.diff().images() == ["\(plain) changed 12"])
}

@Test func lfsImagesAreReadFromTheLocalStore() throws {
  func digest(_ image: [UInt8]) -> String { Digest(.sha256, body: image).hex }
  let repo = try card(showing: lfsPointer(to: digest(before)))
  try repo.commit()
  try repo.write(plain, before)
  #expect(try repo.diff().images() == [])
  try repo.write(plain, after)
  #expect(try repo.diff().words("changes.0.notCompared").contains("git lfs fetch"))

  for image in [before, after] {
    let name = digest(image)
    try repo.write(".git/lfs/objects/\(name.prefix(2))/\(name.dropFirst(2).prefix(2))/\(name)", image)
  }
  #expect(try repo.diff().images() == ["\(plain) changed 12"])
  try repo.write(plain, lfsPointer(to: digest(after)))
  #expect(try repo.diff().images() == ["\(plain) changed 12"])
}

@Test(arguments: [(0, nil, ["3"]), (1, nil, ["2"]), (1, 3, [])] as [(Int, Int?, [String])])
func aToleranceForgivesSmallStepsInAnyChannel(configured: Int, asked: Int?, counts: [String]) throws {
  let repo = try card(showing: drawing(9, 9, colour: 0x8080_80FF))
  try repo.write("storyshelf.json", #"{"tolerance": \#(configured)}"#)
  try repo.commit()
  let steps = [
    Patch(x: 0..<1, y: 0..<1, 0x8180_80FF), Patch(x: 1..<2, y: 0..<1, 0x8080_7DFF),
    Patch(x: 8..<9, y: 8..<9, 0x8080_80FD),
  ]
  try repo.write(plain, drawing(9, 9, colour: 0x8080_80FF, patches: steps))
  #expect(try repo.diff(tolerance: asked).rows(of: "changes", "changedPixels") == counts)
}

@Test func theColourOfAClearPixelIsNoChange() throws {
  let repo = try card(showing: drawing(colour: 0xFF00_0000))
  try repo.commit()
  try repo.write(plain, drawing(colour: 0x00FF_0000))
  #expect(try repo.diff().images() == [])
}
