import Containers
import Extraction
import Hashing
import PlainText

/// The names of one file's test functions. Few tests own images, so these are split into words only when an image asks.
final class TestFunctionList: Equatable {
  private let names: [StoryName]
  /// Each name's position, in the order of the hashes of their first words.
  private let byFirstWords = LazyValue<[(hash: UInt64, position: Int)]>()

  /// Fails if none of the stories is a test function. One that takes arguments goes by its name both with and without
  /// their labels.
  init?(_ stories: [StoryFacts]) {
    var names: [StoryName] = []
    for position in stories.indices {
      guard case .test(_, let selector) = stories[position].origin else { continue }
      if selector.ends(with: ":)") { names.append(StoryName(selector, of: stories[position], at: position)) }
      names.append(StoryName(stories[position].declaration, of: stories[position], at: position))
    }
    guard !names.isEmpty else { return nil }
    self.names = names.compacted
  }

  /// The names whose first words, up to `StoryName.Key.mostWords`, are these.
  func names(startingWith words: ArraySlice<String>) -> [StoryName] {
    let table = byFirstWords.value {
      names.indices.map { (Self.hash(of: NameWords(names[$0].text).all.prefix(StoryName.Key.mostWords)), $0) }
        .sorted(by: <)
    }
    let wanted = Self.hash(of: words)
    return table[table.partitionPoint { $0.hash >= wanted }...].prefix { $0.hash == wanted }.map { names[$0.position] }
  }

  private static func hash(of words: ArraySlice<String>) -> UInt64 {
    words.reduce(into: StableHash()) { $0.add($1) }.value
  }

  static func == (left: TestFunctionList, right: TestFunctionList) -> Bool { left.names == right.names }
}
