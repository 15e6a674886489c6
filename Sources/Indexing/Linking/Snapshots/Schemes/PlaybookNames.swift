import Catalog
import Extraction
import Paths

/// Reads the images of playbook-ios, in any folder.
///
///     playbook.addScenarios(of: "Card") { Scenario("Empty", layout: .fill) { Card() } }
///     Snapshots/iPhone 11/Card/Empty.png
///
/// The path is `<device>/<category>/<title>`.
enum PlaybookNames: NamingScheme {
  /// The scope of the categories' own names. No category's scope can equal it, since those hold only words.
  private static let categoryScope = "/"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName] {
    guard case .scenario(let category) = story.origin, let name = story.name else { return [] }
    return [ScopedName(name, in: scope(of: NameWords(category))), ScopedName(category, in: categoryScope)]
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard !image.folder.isDocumentation, let device = image.folders.dropLast().last,
      let category = image.folders.last.map(NameWords.init)
    else { return nil }
    let title = image.words
    let found = matches(in: scope(of: category), of: title, index: index).filter { $0.span.count == title.count }
      .preferring { $0.name.text == image.path.stem.composed }
    if !found.isEmpty {
      let variant = image.folder.settings.contains(device) ? [] : [device]
      return found.map {
        Claim($0, variant: variant, reason: "Its folder is the scenario's category, and its name the title.")
      }
    }
    // Under a device and a known category, an image that fits no title is a deleted scenario's.
    let isCategory = matches(in: categoryScope, of: category, index: index).contains { $0.span.count == category.count }
    let isOrphan = isCategory && Variant.of(parts: [device]).axes[.device] != nil
    return isOrphan ? [] : nil
  }

  private static func scope(of category: NameWords) -> String { category.all.joined(separator: " ") }
}
