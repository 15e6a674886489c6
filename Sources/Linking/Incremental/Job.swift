import Catalog

/// One piece of linking. A job reads what earlier stages wrote, and runs again when any of that changes.
enum Job: Hashable, Comparable {
  /// Finds the story that an image shows.
  case link(image: RepoPath)
  /// Gives a source file's views and stories to components.
  case place(source: RepoPath)
  /// Decides whether a component is listed, and in which module and folder.
  case locate(ComponentKey)
  /// Builds a component.
  case assemble(ComponentKey)
  /// Gathers the guides, and checks the paths that the configuration names.
  case configuration

  static let stageCount = 5

  var stage: Int {
    switch self {
    case .link: 0
    case .place: 1
    case .locate: 2
    case .assemble: 3
    case .configuration: 4
    }
  }
}
