import Containers
import Extraction
import Paths
import PlainText

/// Reads the images that SnapshotPreviews exports of providers, in any folder.
///
///     struct ProfileCard_Previews: PreviewProvider { … ProfileCard().previewDisplayName("Dark Mode") … }
///     Profile_Card_Dark_Mode.png
///
/// The name is the words of the provider's name without a last `Previews`, then the display name or the child's index. A
/// repeated name has a number after it.
enum SnapshotPreviewsProviderNames: NamingScheme {
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard case .provider(let type) = story.origin else { return [] }
    var words = words(ofType: type)
    if words.last == "Previews" { words.removeLast() }
    return [ScopedName((words + [story.name ?? ""]).joined(separator: "_"))]
  }

  /// A word starts at each capital or digit that a small letter follows, so `MyURLView` gives `MyURL` and `View`.
  private static func words(ofType type: String) -> [String] {
    let letters = Array(type)
    let marked = letters.indices.map { position in
      let startsWord = !letters[position].isLowercase && letters.dropFirst(position + 1).first?.isLowercase == true
      return (startsWord ? "_" : "") + String(letters[position])
    }
    return marked.joined().split { $0 == "_" || $0 == "." }.map(String.init)
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    let words = image.words
    guard !image.folder.isDocumentation, image.path.fileExtension == "png", image.scale == nil else { return nil }
    // Any picture could have such words, so the whole name must be spelled as the library would.
    let found = matches(of: words, index: index).filter { match in
      let end = match.span.upperBound
      let endsInNumber = end == words.count - 1 && Int(words.all[end]) != nil && words.followsUnderscore(end)
      let isSpelled = words.text(match.span).filter(\.isLetter) == match.name.text.filter(\.isLetter)
      return isSpelled && (end == 1 || words.followsUnderscore(1))
        && (endsInNumber || end == words.count && !match.name.isUnnamed)
    }
    return found.map { match in
      let reason = "Its name holds the words of \(match.name.owner ?? "a provider"), then a display name or an index."
      return Claim(match, variant: [words.text(from: match.span.upperBound)], reason: reason)
    }.nonEmpty
  }
}
