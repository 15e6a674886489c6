import Testing

struct FilesTests {
  @Test func theDocumentsFolderIsThereAndEmpty() {
    let story =
      #"""
      let folder = FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0]
      Text(folder.lastPathComponent)
      Text("\(try! FileManager.default.contentsOfDirectory(atPath: folder.path).count)")
      """#
    expectTexts(["Documents", "0"], in: story)
  }

  @Test func aFileThatWasNotWrittenIsMissing() {
    let story =
      """
      let file = URL.cachesDirectory.appending(path: "a.json")
      Text(FileManager.default.fileExists(atPath: file.path) ? "There" : "Missing")
      Text((try? Data(contentsOf: file)) == nil ? "Unread" : "Read")
      """
    expectTexts(["Missing", "Unread"], in: story)
  }

  @Test func aWrittenFileIsListedUntilItIsMoved() {
    let code =
      """
      func names() throws -> String {
        let files = FileManager.default
        let folder = URL.applicationSupportDirectory.appending(path: "Notes")
        try files.createDirectory(at: folder, withIntermediateDirectories: true)
        try Data("a".utf8).write(to: folder.appending(path: "a"), options: .atomic)
        try "b".write(to: folder.appending(path: "b"), atomically: true, encoding: .utf8)
        try files.moveItem(at: folder.appending(path: "a"), to: folder.appending(path: "c"))
        return try files.contentsOfDirectory(atPath: folder.path).joined()
      }
      """
    let story = "Text(try! names())"
    expectTexts(["bc"], in: story, below: code)
  }

  @Test func aFolderIsMadeWhenItIsAskedFor() {
    let code =
      """
      func count() throws -> Int {
        let files = FileManager.default
        let folder = try files.url(for: .applicationSupportDirectory, in: .userDomainMask, appropriateFor: nil, create: true)
        try files.createDirectory(at: folder.appending(path: "A"), withIntermediateDirectories: true, attributes: nil)
        return try files.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles).count
      }
      """
    let story = #"Text("\(try! count())")"#
    expectTexts(["1"], in: story, below: code)
  }
}
