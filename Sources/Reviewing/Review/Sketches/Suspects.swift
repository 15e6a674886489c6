import Catalog
import Containers
import Edition
import InterfaceBuilder
import Tracing

/// A story with all that it takes to draw it.
struct Sitter: Sendable {
  let story: Story
  /// The name of the story's component.
  let subject: String
  let title: String

  /// Fails for a story that is surely no view.
  init?(_ story: Story, of component: Component) {
    guard component.mayHaveSketch(of: story) else { return nil }
    self.story = story
    subject = component.name
    title = component.title(of: story)
  }

  func sketch(_ options: Sketch.Options = Sketch.Options(), in state: any RepositoryState, at desk: any Desk) -> Sketch
  {
    desk.sketch(story, of: subject, in: state, options)
  }
}

/// The stories that may be drawn differently in one state than in an earlier one, as far as can be told without drawing.
struct Suspects: Sendable {
  struct Pair: Sendable {
    let id: StoryID
    let title: String
    let old: Sitter?
    let new: Sitter?
    /// Whether the story is added or removed, or has other code of its own.
    let isEdited: Bool
    /// Whether it may have read something that is gone, which its new drawing cannot show.
    let isUnsure: Bool
  }

  let edits: Edits
  /// The pairs are in the catalog's order, with removed stories last.
  let pairs: [Pair]

  init(_ edits: Edits, from old: any RepositoryState, to new: any RepositoryState) {
    self.edits = edits
    let readers = new.stories(thatMayRead: edits.parts)
    let formerReaders = old.stories(thatMayRead: edits.hidden)
    let differing = Set(new.catalog.components.keys(differingFrom: old.catalog.components))
    let others = Set(readers.union(formerReaders).map(\.component)).union(new.catalog.components(withStoriesIn: edits))
    let components =
      pairComponents(differing.sorted(), old: old.catalog, new: new.catalog)
      + others.subtracting(differing).map { (old.catalog[$0], new.catalog[$0]) }
    let present = components.compactMap { pair in pair.new.map { (old: pair.old, new: $0) } }
    let ordered: [(old: Component?, new: Component?)] =
      present.sorted { $0.new.precedes($1.new) }.map { ($0.old, $0.new) } + components.filter { $0.new == nil }
    pairs = ordered.flatMap { components in
      pairStories(of: components.old, components.new).compactMap { stories -> Pair? in
        let before = stories.old.flatMap { story in components.old.flatMap { Sitter(story, of: $0) } }
        let after = stories.new.flatMap { story in components.new.flatMap { Sitter(story, of: $0) } }
        guard let sitter = after ?? before else { return nil }
        var isEdited = true
        if let before, let after {
          isEdited = edits.touchOwnCode(of: before.story, in: old, and: after.story, in: new)
        } else if sitter.story.kind == .test, !edits.paths.contains(sitter.story.file) {
          // A test becomes a story with its first image, though its code is old.
          return nil
        }
        let isUnsure = before.map { formerReaders.contains($0.story.id) } ?? false
        guard isEdited || isUnsure || readers.contains(sitter.story.id) else { return nil }
        return Pair(
          id: sitter.story.id, title: sitter.title, old: before, new: after, isEdited: isEdited, isUnsure: isUnsure)
      }
    }
  }
}

extension Component {
  var sitters: [Sitter] { stories.compactMap { Sitter($0, of: self) } }
}

extension Catalog {
  /// A provider's shared code can change while each of its stories shows the same.
  fileprivate func components(withStoriesIn edits: Edits) -> [ComponentID] {
    components.filter { $0.value.value.stories.contains { edits.paths.contains($0.file) } }.map(\.key)
  }
}
