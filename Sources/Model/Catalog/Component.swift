import Paths
import PlainText

/// A component is a piece of UI that has a page on the site, such as `struct PrimaryButton: View`.
///
/// It is a view, a view controller, a style, a modifier, or a whole storyboard or xib. It may also be only a label that
/// stories gather under, such as the category in `addScenarios(of: "Onboarding")`.
package struct Component: Hashable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    case swiftui, uikit, appkit, storyboard, xib, componentkit, other
  }

  package var id: ComponentID
  package var name: String
  package var kind: Kind
  /// The component's place in the sidebar, such as `["Kit", "Buttons"]`: by default its module and then its folders.
  package var group: [String] = []
  package var file: RepoPath
  package var line: Int
  /// The other files that extend the component's type, apart from tests.
  package var extensionFiles: [RepoPath] = []
  /// The doc comment's first paragraph, as plain text.
  package var summary: String?
  /// The words of a `storyshelf:tags action, form` line in the doc comment.
  package var tags: [String] = []
  /// The word of a `storyshelf:status beta` line in the doc comment.
  package var status: String?
  package var reference = Reference()
  package var stories: [Story] = []
  /// The other components that this one's source uses, sorted by name.
  package var uses: [ComponentLink] = []
  package var usage = Usage()
  /// The Markdown files that lie beside the source and bear its name, as `Card.md` does beside `Card.swift`.
  package var notes: [Document] = []
  /// For a class, the scenes of storyboards and xibs that name it.
  package var scenes: [StoryID] = []
  /// For a class, the xib that holds its views. The site shows the two as one.
  package var ownXib: ComponentID?
  /// For a xib, the class whose `ownXib` it is.
  package var ownClass: ComponentID?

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

  /// Whether it counts in the totals that people read. A class and its own xib are one component there.
  package var isCounted: Bool { ownClass == nil && !holdsUnclaimedImages }

  package var sourceFiles: [RepoPath] { [file] + extensionFiles }

  package var snapshotCount: Int { stories.reduce(0) { $0 + $1.snapshots.count } }

  package var link: ComponentLink { ComponentLink(id: id, name: name) }

  /// Names one of the component's stories in full, as in `Card › Selected`.
  package func title(of story: Story) -> String { "\(name) › \(story.name)" }

  /// Gives the catalog's order: by group and then by name, with unclaimed images last.
  package func precedes(_ other: Component) -> Bool {
    if holdsUnclaimedImages != other.holdsUnclaimedImages { return other.holdsUnclaimedImages }
    if group != other.group { return group.lexicographicallyPrecedes(other.group) { $0.naturallyPrecedes($1) } }
    return name == other.name ? id < other.id : name.naturallyPrecedes(other.name)
  }
}

/// All that is needed to show a link to a component's page.
package struct ComponentLink: Hashable, Sendable {
  package let id: ComponentID
  package let name: String

  package init(id: ComponentID, name: String) {
    self.id = id
    self.name = name
  }
}

/// Where a component is used, apart from stories and tests.
package struct Usage: Hashable, Sendable {
  /// One line of code that uses the component.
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

  /// The number of all uses, including those outside components.
  package var count = 0
  /// The components that use this one, sorted by name.
  package var users: [ComponentLink] = []
  /// A few of the uses.
  package var callSites: [CallSite] = []

  package init() {}
}
