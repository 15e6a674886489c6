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
/// The name is `<Module>_<File>.swift_<display name or line-N>`, with a number such as `_1` on a repeated name. Version
/// 0.12 puts the line before the display name, if the file has several macros.
enum SnapshotPreviewsNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard story.kind == .preview || story.kind == .provider else { return [] }
    return [ScopedName("\(file.name.composed)_\(story.name ?? "line")")]
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let whole = claims(on: image, named: image.words, index: index)
    return whole?.isEmpty == true ? claims(on: image, named: withoutLine(image.words), index: index) : whole
  }

  private static func claims(on image: ImageName, named words: NameWords, index: FactIndex) -> [Claim]? {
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

  /// `Card.swift_12_line-12` gives `Card.swift_line-12`.
  private static func withoutLine(_ words: NameWords) -> NameWords {
    guard let swift = words.all.firstIndex(of: "swift"), words[swift + 1].flatMap({ Int($0) }) != nil,
      words.followsUnderscore(swift + 2)
    else { return words }
    return NameWords(words.text(0..<swift + 1) + "_" + words.text(from: swift + 2))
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
