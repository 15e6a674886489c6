/// The folder in which swift-snapshot-testing keeps the images of previews.
package let snapshotFolder = "Tests/__Snapshots__/PreviewTests.generated"

/// The path of the first image of a preview.
package func snapshotPath(_ story: String) -> String { "\(snapshotFolder)/\(story).1.png" }

/// The source of a SwiftUI view, with a preview for each story on the lines after it.
package func viewSource(_ name: String, _ stories: String..., body: String = "EmptyView()", comment: String = "")
  -> String
{
  let documentation = comment.split(separator: "\n").map { "/// \($0)\n" }.joined()
  let previews = stories.map { "#Preview(\"\($0)\") { \(name)() }\n" }.joined()
  return "\(documentation)struct \(name): View { var body: some View { \(body) } }\n\(previews)"
}

/// What Git LFS commits in place of the file that has this SHA-256.
package func lfsPointer(to digest: String = String(repeating: "0123456789abcdef", count: 4)) -> String {
  "version https://git-lfs.github.com/spec/v1\noid sha256:\(digest)\nsize 12345\n"
}
