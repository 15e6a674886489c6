import Catalog
import Disk
import Edition
import Foundation
import HTTP
import Images
import Paths
import Site
import TestSupport
import Testing

@testable import Serving

@Test func thumbnailsAreMadeOnAWorkerAndOnlyTheLatestAreKept() throws {
  let repo = try TemporaryRepository()
  let files = RepoFiles(root: repo.root)
  var catalog = Catalog()
  let names = try (0..<40).map { (shade: UInt8) in
    let path = RepoPath("\(shade).png")
    let bytes = try Bitmap(width: 500, height: 4, filledWith: [shade, 0, 0, 255]).encoded(as: .png)
    try repo.write(path.string, bytes)
    let file = try #require(files.open(path))
    defer { close(file.descriptor) }
    catalog.images[path] = ImageInfo(fileAt: file.descriptor, size: file.size, fileExtension: "png")
    return try #require(ImageFile(path, in: catalog).flatMap { Thumbnail($0) }?.fileName)
  }
  let store = ThumbnailStore(files: files, capacity: 1000)
  func isMade(_ name: String) -> Bool {
    guard case .later(let work) = store.reply(for: name, in: catalog) else { return false }
    return work().status == 200
  }
  #expect(names.allSatisfy(isMade))
  #expect((1...1000).contains(store.size))
  #expect(!isMade(names[39]) && isMade(names[0]))
}
