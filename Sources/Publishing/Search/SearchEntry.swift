import Catalog
import Containers
import Paths
import PlainText

/// Something that can be found, with the texts that find it. Equal entries have equal terms.
struct SearchEntry: Equatable {
  struct Text: Equatable {
    let field: Field
    let string: String
  }

  /// What the index keeps of an entry once its terms are filed.
  struct Record: Equatable {
    let hit: Hit
    let standing: Standing
    /// The component or guide whose page shows it.
    let pageName: String
    let pageID: String
    /// The entry's place on that page.
    let position: Int

    /// Settles equal scores: shorter names fit the query more closely, and a page's stories stay in their order.
    func precedes(_ other: Record) -> Bool {
      if standing != other.standing { return standing.rawValue > other.standing.rawValue }
      if pageName.utf8.count != other.pageName.utf8.count { return pageName.utf8.count < other.pageName.utf8.count }
      if pageName != other.pageName { return pageName.naturallyPrecedes(other.pageName) }
      return (pageID, position) < (other.pageID, other.position)
    }
  }

  let record: Record
  private var texts: [Text] = []

  init(record: Record) { self.record = record }

  var terms: [String: Field] {
    var terms = Terms()
    terms.add(name: record.hit.name, start: .nameStart, rest: .name)
    switch record.hit.target {
    case .component: terms.add(initialsOf: record.hit.name)
    case .story: terms.add(name: record.pageName, start: .componentName, rest: .componentName)
    case .guide, .designToken, .contractType, .payload: break
    }
    for text in texts { terms.add(text: text.string, text.field) }
    return terms.fields
  }

  /// Makes an entry for a component, and one for each of its stories. A class's own xib has entries only for its
  /// scenes, which are found as stories of the class.
  static func all(of id: ComponentID, in catalog: Catalog) -> [SearchEntry] {
    guard let shown = catalog.shownComponent(id) else { return [] }
    let positions = shown.stories.indices.filter { shown.stories[$0].id.component == id }
    let stories = positions.map { SearchEntry(storyAt: $0, of: shown) }
    return shown.id == id ? [SearchEntry(shown)] + stories : stories
  }

  init(_ guide: Guide) {
    let hit = Hit(target: .guide(guide.id), name: guide.title)
    record = Record(hit: hit, standing: .guide, pageName: guide.title, pageID: guide.id, position: 0)
    let markdown = guide.document.markdown
    add(.summary, markdown.pieces(separatedBy: "\n").filter { $0.hasPrefix("#") })
    add(.path, [guide.document.path.string])
    add(.prose, [markdown])
  }

  private init(_ component: Component) {
    let standing: Standing =
      if component.holdsUnclaimedImages {
        .unclaimed
      } else if component.stories.isEmpty {
        .componentWithoutStories
      } else {
        .component
      }
    record = Record(
      hit: Hit(target: .component(component.id), name: component.name), standing: standing,
      pageName: component.name, pageID: component.id.string, position: 0)
    let reference = component.reference
    let kit = reference.componentKit?.value
    let inputs = (reference.signatures + (kit?.options ?? [])).flatMap(\.inputs) + reference.properties
    add(.tag, [kit?.swiftName])
    add(.tag, component.tags + [component.status])
    add(.group, component.group)
    add(.summary, [component.summary])
    let xibFile = component.stories.first { $0.id.component == component.ownXib }?.file
    add(.path, [component.file.string, xibFile?.string])
    add(.prose, [reference.documentation] + reference.signatures.map(\.documentation))
    add(.prose, inputs.map(\.comment) + component.notes.map(\.markdown))
    add(.code, reference.calls + inputs.map(\.name))
  }

  private init(storyAt position: Int, of component: Component) {
    let story = component.stories[position]
    record = Record(
      hit: Hit(target: .story(story.id), name: story.name), standing: story.kind == .orphan ? .unclaimed : .story,
      pageName: component.name, pageID: component.id.string, position: position + 1)
    add(.tag, story.tags + [story.status])
    add(.group, component.group)
    // The component's own entry answers for its file.
    if story.file != component.file { add(.path, [story.file.string]) }
    add(.prose, [story.documentation])
    add(.code, [story.code, story.kind == .preview ? nil : story.declaration])
    guard let scene = story.scene?.value else { return }
    add(.summary, [scene.object["storyboardIdentifier"]] + scene.segues.map(\.identifier))
    add(.code, scene.classes.flatMap { [$0.name, $0.object["reuseIdentifier"]] + $0.connections.map(\.name) })
  }

  mutating func add(_ field: Field, _ strings: [String?]) {
    for case let string? in strings { texts.append(Text(field: field, string: string)) }
  }
}
