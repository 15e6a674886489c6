import Catalog
import Paths
import PlainText

/// What differs between the files on disk and a commit.
package struct Comparison: Sendable {
  /// As it was asked for.
  package let ref: String
  /// Nil before the first commit, when everything is new.
  package let commit: Commit?
  /// Those with a changed snapshot or wireframe come first.
  package let components: [ComponentChange]
  /// Components that did not change themselves, but show one that did. The nearest come first.
  package let affected: [AffectedComponent]
  package var tokens: [DesignTokenChange] = []
  package var uncompared: [UncomparedChange] = []
  /// The commit's version of each image that differs, for the wireframes of that side.
  package var formerImages: [RepoPath: ImageVersion] = [:]

  package init(ref: String, commit: Commit?, components: [ComponentChange], affected: [AffectedComponent]) {
    self.ref = ref
    self.commit = commit
    self.components = components
    self.affected = affected
  }
}

package enum ChangeStatus: String, Sendable, CaseIterable {
  case changed, added, removed, renamed
}

package struct ComponentChange: Sendable {
  package enum Aspect: String, Sendable {
    case source, inputs, stories, snapshots
  }

  /// As it is now, or as it was if it has been removed.
  package let component: Component
  package let status: ChangeStatus
  /// Of its declaration, its extensions and the helpers in its file.
  package let source: LineDiff?
  package let hasNewInputs: Bool
  /// Only those whose code or snapshots changed.
  package let stories: [StoryChange]
  /// What changed in a storyboard or xib outside its scenes, in sentences.
  package var edits: [String] = []

  package init(
    _ component: Component, status: ChangeStatus, source: LineDiff?, hasNewInputs: Bool, stories: [StoryChange]
  ) {
    self.component = component
    self.status = status
    self.source = source
    self.hasNewInputs = hasNewInputs
    self.stories = stories
  }

  package var snapshots: [SnapshotChange] { stories.flatMap(\.snapshots) }

  package var isPictured: Bool { stories.contains { !$0.snapshots.isEmpty || $0.scene != nil } }

  package var aspects: [Aspect] {
    let all: [(Aspect, Bool)] = [
      (.source, source != nil || !edits.isEmpty), (.inputs, hasNewInputs),
      (.stories, stories.contains { $0.status != nil }),
      (.snapshots, stories.contains { !$0.snapshots.isEmpty }),
    ]
    return all.filter(\.1).map(\.0)
  }
}

package struct StoryChange: Sendable {
  /// As it is now, or as it was if it has been removed.
  package let story: Story
  /// Nil when only its snapshots changed.
  package let status: ChangeStatus?
  package let code: LineDiff?
  package let snapshots: [SnapshotChange]
  package var scene: SceneChange?
  /// The story's images that have not changed, and were recorded for another story.
  package var misplaced: [MisplacedSnapshot] = []

  package init(_ story: Story, status: ChangeStatus?, code: LineDiff?, snapshots: [SnapshotChange]) {
    self.story = story
    self.status = status
    self.code = code
    self.snapshots = snapshots
  }
}

package struct AffectedComponent: Sendable {
  package let link: ComponentLink
  /// What it uses that changed, or that is affected in turn.
  package let through: ComponentLink
  package let isDirect: Bool

  package init(_ link: ComponentLink, through: ComponentLink, isDirect: Bool) {
    self.link = link
    self.through = through
    self.isDirect = isDirect
  }
}
