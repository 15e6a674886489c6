import Catalog
import Containers
import Extraction
import Paths
import PlainText

extension FactIndex {
  func story(_ ref: StoryRef) -> StoryFacts? {
    sources[ref.file].flatMap { $0.stories.indices.contains(ref.index) ? $0.stories[ref.index] : nil }
  }

  func trace(_ ref: StoryRef) -> StoryReferences.Trace {
    sources[ref.file]?.traces.stories.dropFirst(ref.index).first ?? StoryReferences.Trace()
  }

  /// The providers that a test names, each with its first story.
  func providers(mentionedBy test: StoryRef) -> [(type: String, first: StoryRef)] {
    trace(test).mentions.distinct(by: \.symbol).compactMap { mention in
      guard case .type(let name) = mention.symbol, name.contains(text: "Preview"),
        let entry = providers[name].best(by: { $0.owner.nearness(to: test.file) }).first
      else { return nil }
      return (name, StoryRef(file: entry.owner, index: entry.row))
    }
  }

  /// Whether what looks like a provider is one, and is more than a replay of a NativeBook story set.
  func isGenuine(provider story: StoryRef, named type: String) -> Bool {
    guard let declaration = self.type(named: type, from: story.file), declaration.row.form != .protocol else {
      return false
    }
    let supertypes = allSupertypes(of: declaration)
    // A protocol from outside the repository may refine `PreviewProvider` too.
    let isProvider =
      supertypes.contains("PreviewProvider")
      || supertypes.contains { $0.contains(text: "Preview") && self.type(named: $0, from: story.file) == nil }
        && type != providerSubject(type)
    return isProvider
      && !trace(story).mentions.contains { mention in
        guard case .type(let name) = mention.symbol else { return false }
        return self.type(named: name, from: story.file).map(allSupertypes)?.contains {
          $0.ends(with: "ComponentStories")
        } ?? false
      }
  }
}

/// `Card_Previews` gives `Card`.
func providerSubject(_ type: String) -> String {
  ["_Previews", "_Preview", ".Previews", "Previews", "PreviewProvider", "Preview"].lazy.compactMap(type.removingSuffix)
    .first?.nonEmpty ?? type
}

/// `Card+Previews.swift` gives `Card`.
func previewSubject(ofFile file: RepoPath) -> String {
  let stem = file.stem.composed
  return ["+Previews", "+Preview", ".Previews", "_Previews", "Previews"].lazy.compactMap(stem.removingSuffix).first?
    .nonEmpty ?? stem
}

/// What a test file or class may be named after, the longest first: `CardSnapshotTests` gives `CardSnapshot`, `Card`.
func testSubjects(of name: String) -> [String] {
  let endings = [
    ".test", ".tests", ".spec", "Tests", "Test", "TestCase", "Spec", "Snapshots", "Snapshot", "Screenshot", "UI", "_",
    "+", ".",
  ]
  let shortened = sequence(first: name) { name in endings.lazy.compactMap(name.removingSuffix).first?.nonEmpty }
    .dropFirst()
  return Array(shortened).nonEmpty ?? [name]
}
