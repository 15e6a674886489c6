import Catalog
import Containers
import JSON
import Markdown
import Paths
import PlainText

// The site for readers that take text, such as coding assistants. Every value here is ready-made Markdown.

/// The data for `text/llms`: the index that llmstxt.org describes.
func textIndexModel(_ reader: EditionReader) -> JSON {
  let listing = reader.listing
  func link(_ component: Component) -> JSON {
    let hasNamesake = reader.components(named: component.name).count > 1
    return [
      "name": (component.name + (hasNamesake ? " (\(component.file))" : "")).asMarkdownText,
      "url": TextRoute.component(component.id).url, "summary": component.summary?.asMarkdownText,
    ]
  }
  func groupSections(in group: Group) -> [(heading: String, components: [Component])] {
    [(group.trail.joined(separator: " / ").nonEmpty ?? "Components", group.components.filter { !$0.stories.isEmpty })]
      + group.subgroups.flatMap(groupSections)
  }
  // A reader with little room takes the start and drops what is under "Optional".
  let mostReused = 40
  let reused = listing.all.filter { $0.usage.count > 2 && $0.reference.deprecation == nil }
    .sorted { $0.usage.count > $1.usage.count }
  let all =
    [("Most reused", Array(reused.prefix(mostReused)))] + groupSections(in: listing.rootGroup) + [
      ("Optional", listing.storyless.filter { $0.ownXib == nil })
    ]
  let sections: [JSON] = all.filter { !$1.isEmpty }.map { ["heading": $0.asMarkdownText, "links": $1.map(link)] }
  let guides: [JSON] = reader.guides.map {
    ["name": $0.title.asMarkdownText, "url": TextRoute.guide($0.id).url, "summary": JSON.null]
  }
  return [
    "title": reader.title.asMarkdownText, "isLive": reader.isLive,
    "sections": (guides.isEmpty ? [] : [["heading": "Guides", "links": guides]]) + sections,
  ]
}

/// The data for `text/guide`.
func textModel(ofGuide id: String, _ reader: EditionReader) -> JSON? {
  reader.guides.first { $0.id == id }.map {
    let prose = TextProse(at: .guide(id), reader)
    return [
      "title": $0.title.asMarkdownText,
      "body": prose($0.document.markdown, in: $0.document.path, headingLevel: 2, dropsTitle: true),
    ]
  }
}

/// The data for `text/component`.
func textModel(of id: ComponentID, _ reader: EditionReader) -> JSON? {
  guard let component = reader.shownComponent(id) else { return nil }
  let reference = component.reference
  let root = TextRoute.component(id).root
  let prose = TextProse(at: .component(id), reader)
  func inputs(_ inputs: [Input]) -> [JSON] {
    inputs.map { inputModel($0, comment: prose($0.comment, in: component.file, headingLevel: 4)) }
  }
  func links(_ links: [ComponentLink]) -> String {
    links.map { "[\($0.name.asMarkdownText)](\(root)\(TextRoute.component($0.id).url))" }.joined(separator: ", ")
  }
  let facts: [(String, String?)] = [
    ("Kind", component.kindInWords), ("Group", component.group.joined(separator: " / ").asMarkdownText),
    ("Source", place(component.file, component.line)), ("Status", component.status?.asMarkdownText),
    ("Tags", component.tags.joined(separator: ", ").asMarkdownText),
    ("Available from", reference.availability.joined(separator: ", ").asMarkdownText),
    ("Deprecated", reference.deprecation.map { $0.nonEmpty?.asMarkdownText ?? "yes" }),
    (component.usesHeading, links(component.uses)), ("Used by", links(component.usage.users)),
    (
      "Storyboards and xibs",
      links(component.scenes.map(\.component).distinct(by: \.self).compactMap { reader.component($0)?.link })
    ),
  ]
  let signatures: [JSON] = reference.documentedSignatures.map {
    [
      "name": $0.name.asMarkdownCode, "documentation": prose($0.documentation, in: component.file, headingLevel: 3),
      "inputs": inputs($0.inputs), "hasInputs": !$0.inputs.isEmpty,
    ]
  }
  let properties = reference.properties + (reference.componentKit?.value.state ?? [])
  let notes = component.notes.compactMap { prose($0.markdown, in: $0.path, headingLevel: 3, dropsTitle: true) }
  let callSites: [JSON] = component.usage.callSites.map {
    ["place": place($0.file, $0.line), "code": $0.code.asMarkdownBlock(language: $0.file.language)]
  }
  return [
    "name": component.name.asMarkdownText,
    "documentation": prose(reference.documentation, in: component.file, headingLevel: 2)
      ?? component.summary?.asMarkdownText,
    "facts": facts.compactMap { label, value in value?.nonEmpty.map { ["label": label, "value": $0] as JSON } },
    "calls": reference.calls.joined(separator: "\n").nonEmpty?.asMarkdownBlock(language: component.file.language),
    "signatures": signatures, "properties": inputs(properties),
    "models": reference.models.map { ["name": $0.name.asMarkdownText, "fields": inputs($0.fields)] as JSON },
    "hasProperties": !properties.isEmpty,
    "stories": component.stories.map { storyModel($0, root: root, prose) }, "hasStories": !component.stories.isEmpty,
    "notes": notes, "hasNotes": !notes.isEmpty, "callSites": callSites, "hasCallSites": !callSites.isEmpty,
  ]
}

private func storyModel(_ story: Story, root: String, _ prose: TextProse) -> JSON {
  let images: [JSON] = story.snapshots.filter { $0.image.size != nil }.map {
    ["variant": $0.variant.name.asMarkdownText, "url": root + ImageFile($0).url]
  }
  let wireframe: [JSON] = story.wireframes.prefix(1).map { ["variant": "Wireframe", "url": root + $0.url] }
  let language = story.kind == .scene ? "text" : story.file.language
  return [
    "name": story.name.asMarkdownText, "documentation": prose(story.documentation, in: story.file, headingLevel: 4),
    "place": story.kind == .orphan ? nil : place(story.file, story.line),
    "code": story.code.nonEmpty?.asMarkdownBlock(language: language), "images": images + wireframe,
    "hasImages": !images.isEmpty || !wireframe.isEmpty,
  ]
}

private func inputModel(_ input: Input, comment: String?) -> JSON {
  let name = input.label.map { $0 == input.name ? $0 : "\($0) \(input.name)" } ?? input.name
  var declaration = name
  if let wrapper = input.wrapper { declaration = wrapper + " " + declaration }
  if let type = input.type { declaration += ": " + type }
  if let value = input.defaultValue { declaration += " = " + value }
  return [
    "declaration": declaration.asMarkdownCode,
    "comment": comment?.replacing("\n", with: "\n  "),
    "cases": input.cases.map(\.asMarkdownCode).joined(separator: ", "),
  ]
}

private func place(_ file: RepoPath, _ line: Int) -> String { "\(file):\(line)".asMarkdownCode }

/// Rewrites an author's Markdown so that its links and images lead to the site's own.
private struct TextProse {
  private let links: ProseLinks

  init(at route: TextRoute, _ reader: EditionReader) {
    links = ProseLinks(reader: reader, root: route.root, pageSuffix: TextRoute.pageFile)
  }

  func callAsFunction(_ source: String?, in file: RepoPath, headingLevel: Int, dropsTitle: Bool = false) -> String? {
    var markdown = Markdown()
    markdown.topHeadingLevel = headingLevel
    markdown.dropsTitle = dropsTitle
    markdown.link = { links.address(of: $0, from: file) }
    markdown.symbol = links.address(ofSymbol:)
    markdown.image = { path, description in
      links.address(of: .local(path: path, fragment: nil), from: file).map { "![\(description.asMarkdownText)](\($0))" }
    }
    return source.flatMap { markdown.markdown($0).trimmed.nonEmpty }
  }
}

extension RepoPath {
  fileprivate var language: String { fileExtension == "swift" ? "swift" : "objc" }
}
