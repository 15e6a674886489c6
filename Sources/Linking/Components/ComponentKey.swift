import Catalog
import PlainText

/// What a component is known by while it is being linked, before it has an id.
struct ComponentKey: Hashable, Comparable {
  enum Form: Hashable, Comparable {
    case type
    /// A function in an extension of `View`.
    case function
    /// A name with no declaration.
    case label
    /// The unclaimed images of the folder in `file`.
    case orphans
  }

  let form: Form
  let name: String
  /// The root, for a label that any file may share.
  let file: RepoPath
  /// The name that readers see.
  let title: String

  init(_ form: Form, name: String, file: RepoPath = .root, title: String? = nil) {
    self.form = form
    self.name = name
    self.file = file
    self.title = title ?? name
  }

  init(orphansIn folder: RepoPath) {
    self.init(.orphans, name: "\(folder.name.composed) (unclaimed)".trimmed, file: folder)
  }

  static func < (left: Self, right: Self) -> Bool {
    (left.file, left.form, left.name, left.title) < (right.file, right.form, right.name, right.title)
  }
}

/// What a file gives to a component.
enum Member: Equatable {
  case declaration
  case story(StoryRef)
}
