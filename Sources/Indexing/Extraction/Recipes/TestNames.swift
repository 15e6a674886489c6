import Catalog
import Hashing
import Paths
import PlainText

/// The names of generated tests: `test_<file>_<story>`. They follow from one file alone, so an image finds its story
/// with no table of names, and Swift allows no two files of one name in a module.
package enum TestNames {
  /// The file's part. A hash keeps apart the stems that cleaning would make alike.
  package static func word(forFile path: RepoPath) -> String {
    let stem = path.stem.composed
    let word = word(for: stem)
    return word == stem ? word : word + tag(stem)
  }

  /// In the order of the stories. They differ by more than case, since a Mac's file names must.
  static func all(for stories: [StoryFacts], in path: RepoPath) -> [String] {
    let written = stories.map {
      $0.name ?? ($0.kind == .provider ? $0.declaration.removingPrefix(path.stem.composed) ?? $0.declaration : nil)
    }
    let wanted = written.map { $0.flatMap { word(for: $0).nonEmpty } ?? "Preview" }
    let sharers = Dictionary(wanted.map { ($0.lowered, 1) }, uniquingKeysWith: +)
    var taken = Set<String>()
    var repeats = [String: Int]()
    let file = word(forFile: path)
    return stories.indices.map { position in
      var base = wanted[position]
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

  /// Letters and digits alone, which no snapshot library changes, and few enough for a file name.
  private static func word(for text: String) -> String {
    let longest = 80
    var word = ""
    var startsWord = true
    for scalar in text.unicodeScalars where word.utf8.count < longest {
      if scalar.fitsIdentifier { word += startsWord && scalar.isASCII ? String(scalar).uppercased() : String(scalar) }
      startsWord = !scalar.fitsIdentifier
    }
    // Objective-C adds these to selectors, so they are taken out of images' names.
    return word.replacing("AndReturnError", with: "AndreturnError")
      .replacing("WithCompletionHandler", with: "WithcompletionHandler").composed
  }

  private static func tag(_ text: String) -> String { StableHash(text).hex.prefix(6).uppercased() }
}
