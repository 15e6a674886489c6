import Catalog
import Hashing
import Paths
import PlainText

/// The names of generated tests: `test_<file>_<story>`. They follow from one file alone, so an image finds its story
/// with no table of names, and Swift allows no two files of one name in a module.
package enum TestNames {
  /// Returns the `<file>` part of the name. A hash keeps apart the stems that cleaning would make alike.
  package static func word(forFile path: RepoPath) -> String {
    let stem = path.stem.composed
    let word = word(for: stem)
    return word == stem ? word : word + tag(stem)
  }

  /// Returns a name for each story, in order. The names differ by more than case, since a Mac's file names must.
  static func all(for stories: [StoryFacts], in path: RepoPath) -> [String] {
    let written = stories.map { writtenName(of: $0, in: path) }
    let wanted = written.map { $0.flatMap { word(for: $0).nonEmpty } ?? "Preview" }
    let sharers = Dictionary(wanted.map { ($0.lowered, 1) }, uniquingKeysWith: +)
    var taken = Set<String>()
    var repeats = [String: Int]()
    let file = word(forFile: path)
    return stories.indices.map { position in
      var base = wanted[position]
      // Named stories that want the same word each get a hash. Any that are still alike are numbered.
      if let name = written[position], sharers[base.lowered] != 1 {
        base += tag([stories[position].home?.name, stories[position].declaration, name].compactMap(\.self).joined())
      }
      var name = base
      while !taken.insert(name.lowered).inserted {
        repeats[base, default: 1] += 1
        name = base + String(repeats[base, default: 1])
      }
      return "test_\(file)_\(name)"
    }
  }

  /// An unnamed provider goes by its type's name, without the file's: `Card_Previews` in `Card.swift` is `_Previews`.
  private static func writtenName(of story: StoryFacts, in path: RepoPath) -> String? {
    if let name = story.name { return name }
    guard story.kind == .provider else { return nil }
    return story.declaration.removingPrefix(path.stem.composed) ?? story.declaration
  }

  /// Keeps only letters and digits, which no snapshot library changes, and few enough of them for a file name.
  private static func word(for text: String) -> String {
    let longest = 80
    var word = ""
    var startsWord = true
    for scalar in text.unicodeScalars where word.utf8.count < longest {
      if scalar.fitsIdentifier { word += startsWord && scalar.isASCII ? String(scalar).uppercased() : String(scalar) }
      startsWord = !scalar.fitsIdentifier
    }
    guard word.contains(text: "AndReturnError") || word.contains(text: "WithCompletionHandler") else {
      return word.composed
    }
    // `ImageName` removes these two, which Objective-C adds to selectors. A change of case lets them survive that.
    return word.replacing("AndReturnError", with: "AndreturnError")
      .replacing("WithCompletionHandler", with: "WithcompletionHandler").composed
  }

  private static func tag(_ text: String) -> String {
    let digits = 6
    return StableHash(text).hex.prefix(digits).uppercased()
  }
}
