import Disk
import Foundation
import Paths
import TestSupport
import Testing

@Test(arguments: ["../outside.txt", "escape.txt", ".git/config", "config.txt"])
func nothingOutsideTheRepositoryOrInGitsFolderIsRead(path: String) throws {
  let repo = try TemporaryRepository(["../outside.txt": "secret", ".git/config": "secret"])
  try repo.link("escape.txt", to: "../outside.txt")
  try repo.link("config.txt", to: ".git/config")
  let files = RepoFiles(root: repo.root)
  #expect(files.bytes(at: RepoPath(path), upTo: 100) == nil)
  #expect(files.leadsOutside(RepoPath(path)))
}

@Test func aLinkWithinTheRepositoryIsReadUpToALimit() throws {
  let repo = try TemporaryRepository(["Kit/a.txt": "abc"])
  try repo.link("link.txt", to: "Kit/a.txt")
  let files = RepoFiles(root: repo.root)
  #expect(files.target(of: RepoPath("link.txt")) == RepoPath("Kit/a.txt"))
  #expect(files.bytes(at: RepoPath("link.txt"), upTo: 3) == Array("abc".utf8))
  #expect(files.bytes(at: RepoPath("link.txt"), upTo: 2) == nil)
}

@Test func aPipeIsRefusedWithoutWaitingForAWriter() throws {
  let repo = try TemporaryRepository()
  try #require(mkfifo(repo["pipe.swift"], 0o600) == 0)
  #expect(throws: DiskError.self) { try Disk.openFile(repo["pipe.swift"], followingLink: false) }
}

@Test func creatingAFileNeverReplacesOne() throws {
  let repo = try TemporaryRepository(["a.txt": "mine"])
  #expect(throws: DiskError(code: EEXIST)) { try Disk.create(repo["a.txt"], holding: [1]) }
  #expect(try repo.text(of: "a.txt") == "mine")
}

@Test func aListingTellsFilesFoldersAndLinksApart() throws {
  let repo = try TemporaryRepository(["a.txt": "", "b/c.txt": ""])
  try repo.link("c", to: "b")
  let entries = try Disk.list(repo.root).entries.sorted { $0.name < $1.name }
  #expect(entries.map(\.name) == ["a.txt", "b", "c"])
  #expect(entries.map(\.kind) == [.file, .folder, .link])
}
