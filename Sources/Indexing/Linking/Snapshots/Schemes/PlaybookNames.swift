import Catalog
import Extraction
import Paths

/// playbook-ios: `<device>/<category>/<title>`, in any folder.
enum PlaybookNames: NamingScheme {
  private static let categories = "/"

  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)] {
    guard case .scenario(let category) = story.origin, let name = story.name else { return [] }
    return [(scope(of: NameWords(category)), name), (categories, category)]
  }

  static func claims(on image: ImageName, index: FactIndex) -> [Claim]? {
    guard !image.folder.isDocumentation, let device = image.folders.dropLast().last,
      let folder = image.folders.last.map(NameWords.init)
    else { return nil }
    let found = matches(in: scope(of: folder), of: image.words, index: index).filter {
      $0.span.count == image.words.count
    }
    guard found.isEmpty else {
      let variant = image.folder.settings.contains(device) ? [] : [device]
      return found.map {
        Claim($0, variant: variant, reason: "Its folder is the scenario's category, and its name the title.")
      }
    }
    let isCategory = matches(in: categories, of: folder, index: index).contains { $0.span.count == folder.count }
    return isCategory && Variant.of(parts: [device]).axes[.device] != nil ? [] : nil
  }

  private static func scope(of category: NameWords) -> String { category.all.joined(separator: " ") }
}
