import Catalog
import JSON
import Markdown
import PlainText

// The site for readers that take text, such as coding assistants. Every value here is ready-made Markdown.

/// The data for `text/llms`: the index that llmstxt.org describes.
func textIndexModel(_ reader: EditionReader) -> JSON {
  func link(_ component: Component) -> JSON {
    [
      "name": component.name.asMarkdownText, "url": Route.componentText(component.id).url,
      "summary": component.summary?.asMarkdownText,
    ]
  }
  let listing = reader.listing
  let shelves = [("Components", listing.shelf.components)] + listing.shelf.subgroups.map { ($0.name, $0.members) }
  let sections: [JSON] = (shelves + [("Components without stories", listing.storyless)]).filter { !$1.isEmpty }.map {
    ["heading": $0.asMarkdownText, "links": $1.map(link)]
  }
  let guides: [JSON] = reader.guides.map {
    ["name": $0.title.asMarkdownText, "url": Route.guideText($0.id).url, "summary": JSON.null]
  }
  return [
    "title": reader.title.asMarkdownText, "isLive": reader.isLive,
    "sections": (guides.isEmpty ? [] : [["heading": "Guides", "links": guides]]) + sections,
  ]
}

/// The data for `text/guide`.
func textModel(ofGuide id: String, _ reader: EditionReader) -> JSON? {
  reader.guides.first { $0.id == id }.map {
    ["title": $0.title.asMarkdownText, "body": prose($0.document.markdown, headingLevel: 2, dropsTitle: true)]
  }
}

/// The data for `text/component`.
func textModel(of id: ComponentID, _ reader: EditionReader) -> JSON? {
  guard let component = reader.component(id) else { return nil }
  let (reference, root) = (component.reference, Route.componentText(id).root)
  func links(_ links: [ComponentLink]) -> String {
    links.map { "[\($0.name.asMarkdownText)](\(root)\(Route.componentText($0.id).url))" }.joined(separator: ", ")
  }
  let facts: [(String, String?)] = [
    ("Kind", component.kindInWords), ("Group", component.group.joined(separator: " / ").asMarkdownText),
    ("Source", place(component.file, component.line)), ("Status", component.status?.asMarkdownText),
    ("Tags", component.tags.joined(separator: ", ").asMarkdownText),
    ("Available from", reference.availability.joined(separator: ", ").asMarkdownText),
    ("Deprecated", reference.deprecation.map { $0.nonEmpty?.asMarkdownText ?? "yes" }),
    ("Uses", links(component.uses)), ("Used by", links(component.usage.users)),
  ]
  let signatures: [JSON] = reference.signatures.filter { !$0.inputs.isEmpty || $0.documentation != nil }.map {
    [
      "name": $0.name.asMarkdownCode, "documentation": prose($0.documentation, headingLevel: 3),
      "inputs": $0.inputs.map(inputModel), "hasInputs": !$0.inputs.isEmpty,
    ]
  }
  let notes = component.notes.compactMap { prose($0.markdown, headingLevel: 3, dropsTitle: true) }
  let callSites: [JSON] = component.usage.callSites.map {
    ["place": place($0.file, $0.line), "code": $0.code.asMarkdownBlock(language: "swift")]
  }
  return [
    "name": component.name.asMarkdownText,
    "documentation": prose(reference.documentation, headingLevel: 2) ?? component.summary?.asMarkdownText,
    "facts": facts.compactMap { label, value in value?.nonEmpty.map { ["label": label, "value": $0] as JSON } },
    "calls": reference.calls.joined(separator: "\n").nonEmpty?.asMarkdownBlock(language: "swift"),
    "signatures": signatures, "properties": reference.properties.map(inputModel),
    "hasProperties": !reference.properties.isEmpty,
    "stories": component.stories.map { storyModel($0, root: root) }, "hasStories": !component.stories.isEmpty,
    "notes": notes, "hasNotes": !notes.isEmpty, "callSites": callSites, "hasCallSites": !callSites.isEmpty,
  ]
}

private func storyModel(_ story: Story, root: String) -> JSON {
  let images: [JSON] = story.snapshots.filter { $0.image.size != nil }.map {
    ["variant": $0.variant.name.asMarkdownText, "url": root + ImageFile(path: $0.path, info: $0.image).url]
  }
  let language = story.file.fileExtension == "swift" ? "swift" : "objc"
  return [
    "name": story.name.asMarkdownText, "documentation": prose(story.documentation, headingLevel: 4),
    "place": story.kind == .orphan ? nil : place(story.file, story.line),
    "code": story.code.nonEmpty?.asMarkdownBlock(language: language), "images": images, "hasImages": !images.isEmpty,
  ]
}

private func inputModel(_ input: Input) -> JSON {
  let name = input.label.map { $0 == input.name ? $0 : "\($0) \(input.name)" } ?? input.name
  let declaration =
    (input.wrapper.map { $0 + " " } ?? "") + name + (input.type.map { ": " + $0 } ?? "")
    + (input.defaultValue.map { " = " + $0 } ?? "")
  return [
    "declaration": declaration.asMarkdownCode,
    "comment": prose(input.comment, headingLevel: 4)?.replacing("\n", with: "\n  "),
    "cases": input.cases.map(\.asMarkdownCode).joined(separator: ", "),
  ]
}

private func place(_ file: RepoPath, _ line: Int) -> String { "\(file):\(line)".asMarkdownCode }

private func prose(_ source: String?, headingLevel: Int, dropsTitle: Bool = false) -> String? {
  var markdown = Markdown()
  (markdown.topHeadingLevel, markdown.dropsTitle) = (headingLevel, dropsTitle)
  return source.flatMap { markdown.markdown($0).trimmed.nonEmpty }
}
