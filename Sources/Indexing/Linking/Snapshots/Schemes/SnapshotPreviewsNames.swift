import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// SnapshotPreviews: `<Module>_<File>.swift_<display name or line-N>`, with `_1` on a repeated name.
enum SnapshotPreviewsNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    story.kind == .preview || story.kind == .provider ? [("", "\(file.name.composed)_\(story.name ?? "line")")] : []
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    let ending = words.all.indices.first { words[$0] == "swift" && words.separator(before: $0) == "." }
    guard let ending, words.separator(before: ending + 1).hasPrefix("_"), !image.folder.isDocumentation else {
      return nil
    }
    let found = (0..<ending).flatMap { matches(of: words, from: $0, index: index) }
      .filter { $0.span.upperBound > ending }.best(by: \.span.count)
      .preferring { $0.story.file.parts.contains(words.text(0..<$0.span.lowerBound)) }
    guard let first = found.first else { return [] }

    let end = first.span.upperBound
    let number = words[end].flatMap { Int($0) }
    var chosen = found
    if first.name.isUnnamed {
      chosen = found.preferring { index.story($0.story)?.line == number }
    } else if found.count > 1, found.allSatisfy({ $0.story.file == first.story.file }) {
      // Some versions number every repeat from 1, and others leave the first bare.
      let bare = image.path.parent.appending("\(words.text(0..<end)).\(image.path.fileExtension)")
      let earlier = number.map { index.hasImage(at: bare) ? $0 : max(0, $0 - 1) } ?? 0
      chosen = Array(found.dropFirst(earlier).prefix(1))
    }
    let rest = number != nil && (first.name.isUnnamed || found.count > 1) ? end + 1 : end
    guard words.canEndName(before: rest) || number != nil else { return [] }
    return chosen.map {
      Claim($0, variant: [words.text(from: rest)], reason: "Its name holds the preview's file, and its name or line.")
    }
  }
}
