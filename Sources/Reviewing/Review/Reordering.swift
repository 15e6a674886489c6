import Catalog
import Changes
import Paths

/// Finds the images that have passed from one preview to another between two states of the source.
///
/// Libraries name an unnamed preview's image by its place in the file. So moving, adding or removing a preview gives
/// the old pictures to others, while editing one leaves each picture with its own.
struct Reordering {
  /// What tells a preview from the others of its file, wherever it stands.
  private struct Text: Hashable {
    let file: RepoPath
    let code: String

    init(_ story: Story) {
      file = story.file
      code = (story.heading + story.code).filter { !$0.isWhitespace }
    }
  }

  private let before: [Story]
  private let now: [Story]

  init(from before: [Story], to now: [Story]) {
    self.before = before.filter { $0.kind == .preview }
    self.now = now.filter { $0.kind == .preview }
  }

  /// The misplaced images, by their paths. An image that was recorded again meanwhile is listed too.
  var misplacedSnapshots: [RepoPath: MisplacedSnapshot] {
    let oldByText = Dictionary(grouping: before, by: Text.init)
    let newByText = Dictionary(grouping: now, by: Text.init)
    let ownedPaths = before.flatMap { story in story.snapshots.map { ($0.path, story) } }
    let oldOwners = Dictionary(ownedPaths) { first, _ in first }
    var misplaced: [RepoPath: MisplacedSnapshot] = [:]
    for story in now {
      let text = Text(story)
      for path in story.snapshots.map(\.path) {
        guard let owner = oldOwners[path], owner.file == story.file else { continue }
        let oldText = Text(owner)
        guard oldText != text else { continue }
        // A preview that was edited into a copy of another, or whose twin was edited, has not moved.
        let ownerHasMoved = oldByText[oldText]?.count == newByText[oldText]?.count
        let storyHasMoved = oldByText[text]?.count == newByText[text]?.count
        guard ownerHasMoved || storyHasMoved else { continue }
        misplaced[path] = MisplacedSnapshot(path, recordedFor: (newByText[oldText]?.first ?? owner).name)
      }
    }
    return misplaced
  }
}
