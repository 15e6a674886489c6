import Hashing
import Paths

/// Points to a story by its file and its position there. Linking uses this until the story has an id.
struct StoryRef: QuickHashable, TableKey, Comparable {
  /// The test class or spec that runs a test which it inherits or shares. This is a class to keep `StoryRef` small,
  /// since few stories have one.
  final class Host: Equatable {
    let file: RepoPath
    let suite: String?

    init(file: RepoPath, suite: String?) {
      self.file = file
      self.suite = suite
    }

    static func == (left: Host, right: Host) -> Bool { left.file == right.file && left.suite == right.suite }
  }

  let file: RepoPath
  /// The story's position in `SourceFacts.stories`.
  let index: Int
  var host: Host?

  /// The file that runs the story: its host's, if it has one.
  var runningFile: RepoPath { host?.file ?? file }

  var withoutHost: StoryRef { StoryRef(file: file, index: index) }

  var quickHash: UInt64 { digest.value }

  func add(to hash: inout StableHash) {
    hash.add(file.quickHash &+ UInt64(index))
    host?.file.add(to: &hash)
    host?.suite.add(to: &hash)
  }

  /// Orders the stories that one file runs: first its own, then those of each class that inherits some.
  static func < (left: StoryRef, right: StoryRef) -> Bool {
    if (left.host == nil) != (right.host == nil) { return left.host == nil }
    return (left.host?.suite ?? "", left.file, left.index) < (right.host?.suite ?? "", right.file, right.index)
  }
}
