import Catalog
import Hashing
import Paths
import PlainText

/// What a component is known by while it is being linked, before it has an id.
struct ComponentKey: QuickHashable, TableKey, Comparable {
  enum Form: Int {
    /// A declared type, such as a view or a style.
    case type
    /// A function in an extension of `View`.
    case function
    /// A name with no declaration, such as a catalog page's title, or the name of a file of previews.
    case label
    /// The unclaimed images of the folder in `file`.
    case orphans
    /// A storyboard or a xib.
    case interfaceBuilder
  }

  let form: Form
  let name: String
  /// The file that declares the component. It is the repository's root for a label that any file may share.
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

  /// The extension is part of the name, so that `Card.xib` takes no id from the class `Card`.
  init(interfaceBuilderFile file: RepoPath) { self.init(.interfaceBuilder, name: file.name.composed, file: file) }

  var quickHash: UInt64 { digest.value }

  func add(to hash: inout StableHash) {
    hash.add(file.quickHash &+ UInt64(form.rawValue))
    hash.add(name)
    hash.add(title)
  }

  /// Compares the digests, so that equal keys always hash alike. `String` finds some different bytes equal, such as the
  /// ohm sign and an omega, and the hash does not.
  static func == (left: Self, right: Self) -> Bool { left.digest == right.digest }

  static func < (left: Self, right: Self) -> Bool {
    guard left.file == right.file else { return left.file < right.file }
    return (left.form.rawValue, left.name, left.title) < (right.form.rawValue, right.name, right.title)
  }
}

/// What a file gives to a component.
enum ComponentMember: Equatable {
  case declaration
  case story(StoryRef)
}
