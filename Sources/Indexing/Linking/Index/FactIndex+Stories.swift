import Catalog
import Containers
import Extraction
import Paths
import PlainText

extension FactIndex {
  func story(_ ref: StoryRef) -> StoryFacts? {
    sources[ref.file].flatMap { $0.stories.indices.contains(ref.index) ? $0.stories[ref.index] : nil }
  }

  /// Returns all that a story's code refers to.
  func trace(_ ref: StoryRef) -> StoryReferences.Trace {
    sources[ref.file]?.storyReferences.stories.dropFirst(ref.index).first ?? StoryReferences.Trace()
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
    return isProvider(declaration, named: type, in: story.file) && !mentionsStorySet(story)
  }

  private func isProvider(_ declaration: TypeEntry, named name: String, in file: RepoPath) -> Bool {
    let supertypes = allSupertypes(of: declaration)
    if supertypes.contains("PreviewProvider") { return true }
    // A protocol from outside the repository may refine `PreviewProvider` too. Then the type's own name has to agree.
    let hasForeignProtocol = supertypes.contains { $0.contains(text: "Preview") && type(named: $0, from: file) == nil }
    return hasForeignProtocol && name != providerSubject(name)
  }

  private func mentionsStorySet(_ story: StoryRef) -> Bool {
    trace(story).mentions.contains { mention in
      guard let name = mention.symbol.typeName, let type = type(named: name, from: story.file) else { return false }
      return allSupertypes(of: type).contains { $0.ends(with: "ComponentStories") }
    }
  }
}

/// Returns what a provider is named after: `Card_Previews` gives `Card`.
func providerSubject(_ type: String) -> String {
  type.removingFirstSuffix(among: ["_Previews", "_Preview", ".Previews", "Previews", "PreviewProvider", "Preview"])
    ?? type
}

/// Returns what a file of previews is named after: `Card+Previews.swift` gives `Card`.
func previewSubject(ofFile file: RepoPath) -> String {
  let stem = file.stem.composed
  return stem.removingFirstSuffix(among: ["+Previews", "+Preview", ".Previews", "_Previews", "Previews"]) ?? stem
}

/// What a test file or class may be named after, the longest first: `CardSnapshotTests` gives `CardSnapshot`, `Card`.
func testSubjects(of name: String) -> [String] {
  let endings = [
    ".test", ".tests", ".spec", "Tests", "Test", "TestCase", "Spec", "Snapshots", "Snapshot", "Screenshot", "UI", "_",
    "+", ".",
  ]
  let shortened = sequence(first: name) { $0.removingFirstSuffix(among: endings) }.dropFirst()
  return Array(shortened).nonEmpty ?? [name]
}

extension String {
  /// Removes the first of the suffixes that fits. Returns nil if none does, or if nothing would be left.
  fileprivate func removingFirstSuffix(among suffixes: [String]) -> String? {
    suffixes.lazy.compactMap(removingSuffix).first?.nonEmpty
  }
}
