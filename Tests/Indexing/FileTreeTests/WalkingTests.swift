import FileTree
import Foundation
import TestSupport
import Testing

@Suite struct WalkingTests {
  @Test(arguments: [
    ".git", ".build", ".hidden", "Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules", "xcuserdata",
    "Media.dataset", "Run.xcresult", "Kit.xcframework", "Kit.framework", "Tuist/Dependencies", "Cache.noindex",
  ])
  func foldersThatToolsOwnAreSkippedAtAnyDepth(folder: String) throws {
    let box = try TemporaryRepository(["A.swift": "", "\(folder)/B.swift": "", "App/\(folder)/Deep/C.swift": ""])
    #expect(box.scan() == ["A.swift"])
  }

  @Test(arguments: ["Build", "Vendor", "Dependencies", "Tuist", "Framework", "App.xcodeproj"])
  func foldersThatMayHoldSourcesAreRead(folder: String) throws {
    #expect(try TemporaryRepository(["\(folder)/A.swift": ""]).scan() == ["\(folder)/A.swift"])
  }

  @Test func xcodesBuildFolderIsKnownByWhatItHolds() throws {
    let box = try TemporaryRepository(["A.swift": "", "build/XCBuildData/x": "", "build/App.build/Generated.swift": ""])
    #expect(box.scan() == ["A.swift"])
  }

  @Test func appleDoubleFilesAndExportedSitesAreSkipped() throws {
    let box = try TemporaryRepository([
      "._A.swift": "", ".large.swift": "", "site/.storyshelf-site": "", "site/b/B.swift": "",
    ])
    #expect(box.scan() == [".large.swift"])
  }

  @Test func onlyLinksToFilesInsideTheRootAreFollowed() throws {
    let box = try TemporaryRepository(["Real/A.swift": "", "../root-sibling/Outside.swift": ""])
    try box.link("Inside.swift", to: "Real/A.swift")
    try box.link("Outside.swift", to: "../root-sibling/Outside.swift")
    try box.link("Folder.swift", to: "Real")
    try box.link("Loop.swift", to: "Loop.swift")
    try box.link("Real/Up", to: "..")
    try #require(mkfifo(box["Pipe.swift"], 0o644) == 0)
    try #require(mkfifo(box[".gitignore"], 0o644) == 0)
    #expect(box.scan() == ["Inside.swift", "Real/A.swift"])
  }

  @Test func aNewFilterReportsOnlyWhatComesAndGoes() throws {
    let box = try TemporaryRepository(["A.swift": "", "Old/B.swift": "", "C.md": ""])
    let tree = FileTree(root: box.root, filter: .swiftFiles)
    tree.scan()
    _ = tree.takeChanges()
    tree.scan(filter: .init(file: { _ in true }, folder: { $0.name != "Old" }))
    #expect(tree.takeChanges() == [.init("Old/B.swift"): .removed, .init("C.md"): .written])
  }
}
