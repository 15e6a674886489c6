import Paths
import PlainText

/// Something that has a page: a view, a style, a modifier, a storyboard or xib, or a label that stories gather under.
package struct Component: Hashable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    case swiftui, uikit, appkit, storyboard, xib, componentkit, other
  }

  package var id: ComponentID
  package var name: String
  package var kind: Kind
  package var group: [String] = []
  package var file: RepoPath
  package var line: Int
  /// The other files that extend its type, tests aside.
  package var extensionFiles: [RepoPath] = []
  /// The doc comment's first paragraph, as plain text.
  package var summary: String?
  package var tags: [String] = []
  package var status: String?
  package var reference = Reference()
  package var stories: [Story] = []
  /// Other components that this one's source uses, by name.
  package var uses: [ComponentLink] = []
  package var usage = Usage()
  /// Markdown files that lie beside the source and bear its name.
  package var notes: [Document] = []
  /// For a class, the scenes of storyboards and xibs that name it.
  package var scenes: [StoryID] = []

  package init(id: ComponentID, name: String, kind: Kind, file: RepoPath, line: Int) {
    self.id = id
    self.name = name
    self.kind = kind
    self.file = file
    self.line = line
  }

  /// Whether this only gathers images that no source claims.
  package var holdsUnclaimedImages: Bool { !stories.isEmpty && stories[0].kind == .orphan }

  /// Whether this is a storyboard or a xib. They have wireframes, and count in no coverage.
  package var isInterfaceBuilderFile: Bool { kind == .storyboard || kind == .xib }

  package var sourceFiles: [RepoPath] { [file] + extensionFiles }

  package var snapshotCount: Int { stories.reduce(0) { $0 + $1.snapshots.count } }

  package var link: ComponentLink { ComponentLink(id: id, name: name) }

  /// Catalog order: by group, then name, with unclaimed images last.
  package func precedes(_ other: Component) -> Bool {
    if holdsUnclaimedImages != other.holdsUnclaimedImages { return other.holdsUnclaimedImages }
    if group != other.group { return group.lexicographicallyPrecedes(other.group) { $0.naturallyPrecedes($1) } }
    return name == other.name ? id < other.id : name.naturallyPrecedes(other.name)
  }
}

package struct ComponentLink: Hashable, Sendable {
  package let id: ComponentID
  package let name: String

  package init(id: ComponentID, name: String) {
    self.id = id
    self.name = name
  }
}

/// Where a component is used, stories and tests aside.
package struct Usage: Hashable, Sendable {
  package struct CallSite: Hashable, Sendable {
    package let file: RepoPath
    package let line: Int
    package let code: String

    package init(file: RepoPath, line: Int, code: String) {
      self.file = file
      self.line = line
      self.code = code
    }
  }

  /// All uses, also those outside components.
  package var count = 0
  /// The components that use it, by name.
  package var users: [ComponentLink] = []
  /// A few of the uses.
  package var callSites: [CallSite] = []

  package init() {}
}
