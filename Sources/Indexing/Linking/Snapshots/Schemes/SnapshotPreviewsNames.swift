import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that SnapshotPreviews exports, in any folder.
///
///     #Preview("Empty") { Card() }     // in Card.swift, in the module Kit
///     Kit_Card.swift_Empty.png
///
/// The name is `<Module>_<File>.swift_<display name or line-N>`, with a number such as `_1` on a repeated name.
enum SnapshotPreviewsNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard story.kind == .preview || story.kind == .provider else { return [] }
    return [ScopedName("\(file.name.composed)_\(story.name ?? "line")")]
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    let swiftWord = words.all.indices.first { words[$0] == "swift" && words.separator(before: $0) == "." }
    guard let swiftWord, words.separator(before: swiftWord + 1).hasPrefix("_"), !image.folder.isDocumentation else {
      return nil
    }
    // The words before a match are the module's name.
    let found = (0..<swiftWord).flatMap { matches(of: words, from: $0, index: index) }
      .filter { $0.span.upperBound > swiftWord }
      .best(by: \.span.count)
      .preferring { $0.story.file.parts.contains(words.text(0..<$0.span.lowerBound)) }
    guard let first = found.first else { return [] }

    let end = first.span.upperBound
    let number = words[end].flatMap { Int($0) }
    guard number != nil || words.canEndName(before: end) else { return [] }
    var chosen = found
    if first.name.isUnnamed {
      chosen = found.preferring { index.story($0.story)?.line == number }
    } else if found.count > 1, found.allSatisfy({ $0.story.file == first.story.file }) {
      let position = position(ofRepeat: number, named: words.text(0..<end), of: image, index: index)
      chosen = Array(found.dropFirst(position).prefix(1))
    }
    // A line or a repeat's number is part of the name. Any other number starts the variant.
    let numberIsInName = number != nil && (first.name.isUnnamed || found.count > 1)
    let variant = words.text(from: numberIsInName ? end + 1 : end)
    return chosen.map {
      Claim($0, variant: [variant], reason: "Its name holds the preview's file, and its name or line.")
    }
  }

  /// Tells which of a file's previews of the same name an image shows, counting from 0. Some versions of the library
  /// number every repeat from 1, and others leave the first without a number.
  private static func position(ofRepeat number: Int?, named name: String, of image: ImageName, index: FactIndex) -> Int
  {
    guard let number else { return 0 }
    let unnumbered = image.path.parent.appending("\(name).\(image.path.fileExtension)")
    return index.hasImage(at: unnumbered) ? number : max(0, number - 1)
  }
}
