import Catalog
import InterfaceBuilder
import JSON
import PlainText

extension Page {
  /// Two notices leave room for a picture below them, so more are folded.
  private static let mostUnfoldedDiagnostics = 2
  /// Up to this many stories, a browser lays the whole page out with no delay that shows.
  private static let mostStoriesLaidOut = 40

  init?(component id: ComponentID, _ context: PageContext) {
    let reader = context.reader
    guard let component = reader.shownComponent(id) else { return nil }
    let anchors = component.anchors(onPageOf: id)
    let prose = Prose(context, takenAnchors: Set(anchors.values))
    let reference = component.reference
    let documentation = prose.html(reference.documentation, in: component.file, headingLevel: 2)
    let stories: [JSON] = component.storiesInPageOrder.map { story in
      storyModel(story, of: component, context).merging([
        "name": story.name, "anchor": anchors[story.id], "tags": story.tags, "status": story.status,
        "documentation": prose.html(story.documentation, in: story.file, headingLevel: 3),
        "isWordy": Self.isWordy(story.documentation), "runURL": reader.runURL(for: story),
      ])
    }
    let notes = component.notes.compactMap { prose.html($0.markdown, in: $0.path, headingLevel: 3, dropsTitle: true) }
    let diagnostics = Self.diagnostics(of: component, reader)
    let scenes = component.stories.compactMap(\.scene?.value)
    // A view that is the root of its xib has nil outlets unless it is loaded from there.
    let isLoaded = scenes.contains { $0.object.customClass == component.name }
    let calls = reference.calls.filter { !isLoaded || $0 != component.name + "()" }
    // One short call is a fine subtitle. More would push the first picture off the screen.
    let hasOneShortCall = calls.count == 1 && !calls.contains { $0.contains("\n") }
    let callsLead = stories.isEmpty && !(component.needsPicture && reader.hasSketches) || hasOneShortCall
    let classScenes = classScenesModel(component, reader)
    let embedsStories = Self.mayEmbedStories(component)
    self.init(
      template: "component", title: component.name,
      data: [
        "componentID": component.id.string,
        "name": component.name, "crumbs": Self.crumbs(of: component), "kind": component.kindInWords,
        "status": component.status, "tags": component.tags, "availability": reference.availability,
        "deprecation": reference.deprecation.map { ["message": $0] as JSON },
        "place": component.holdsUnclaimedImages ? nil : placeModel(component.file, line: component.line, reader),
        "diagnostics": diagnostics.map { diagnosticModel($0, reader) },
        "documentation": documentation, "summary": component.summary,
        "calls": calls.map(callModel), "callsLead": callsLead && !calls.isEmpty,
        "callsFollow": !callsLead && !calls.isEmpty,
        "isWordy": !stories.isEmpty && Self.isWordy(reference.documentation),
        "foldedDiagnostics": diagnostics.count > Self.mostUnfoldedDiagnostics
          ? diagnostics.count.counting("problem") : nil,
        "toolbar": toolbarModel(component.stories, of: component, isLive: reader.isLive),
        "hasContents": stories.count > 1,
        "isCrowded": stories.count > Self.mostStoriesLaidOut,
        "stories": stories, "hasStories": !stories.isEmpty, "holdsUnclaimedImages": component.holdsUnclaimedImages,
        "picture": component.needsPicture && reader.hasSketches ? Self.picture(of: component) : nil,
        "starter": stories.isEmpty && component.kind != .componentkit ? Self.starter(for: component) : nil,
        "reference": referenceModel(component, prose), "usage": usageModel(component, reader),
        "serverTypes": typeLinks(to: component.id, reader),
        "swiftName": reference.componentKit?.value.swiftName, "source": componentKitSourceModel(reference, reader),
        "flow": flowModel(component), "classScenes": classScenes,
        "lacksScenes": scenes.isEmpty && classScenes == nil && !embedsStories,
        "isDesignable": reference.isDesignable, "isInterfaceFile": component.isInterfaceBuilderFile,
        "hasScenes": !scenes.isEmpty, "sketchesScenes": scenes.contains(where: \.canBeSketched) && reader.hasSketches,
        "notes": notes, "hasNotes": !notes.isEmpty, "hasMarkdown": true, "nameParts": Self.parts(of: component.name),
      ])
  }

  /// The problems in the files that the page shows something of.
  private static func diagnostics(of component: Component, _ reader: EditionReader) -> [Diagnostic] {
    // What is wrong with an image is said where the image would be.
    guard !component.holdsUnclaimedImages else { return [] }
    var files = Set([component.file] + component.stories.map(\.file) + component.notes.map(\.path))
    if let source = component.reference.componentKit?.value.source { files.insert(source.file) }
    return files.flatMap(reader.diagnostics).sorted()
  }

  /// Whether any of the page's Markdown might hold a `story` block, which can show a scene.
  private static func mayEmbedStories(_ component: Component) -> Bool {
    let comments = [component.reference.documentation] + component.stories.map(\.documentation)
    return (comments + component.notes.map(\.markdown)).contains { $0?.contains(text: "story") == true }
  }

  /// Splits a name that is too long for a phone where it may break: before each capital that follows a small letter.
  private static func parts(of name: String) -> [String] {
    let longestUnbroken = 20
    guard name.utf8.count > longestUnbroken else { return [name] }
    return name.reduce(into: [""]) { parts, letter in
      if letter.isUppercase, parts.last?.last?.isLowercase == true { parts.append("") }
      parts[parts.count - 1].append(letter)
    }
  }

  /// Whether a comment takes clearly more than the three lines that it would be folded to.
  private static func isWordy(_ markdown: String?) -> Bool {
    guard let markdown else { return false }
    let isLong = markdown.utf8.count > 400
    let hasManyLines = markdown.utf8.count { $0 == UInt8(ascii: "\n") } > 5
    return isLong || hasManyLines || markdown.contains("![")
  }

  private static func crumbs(of component: Component) -> [JSON] {
    if component.holdsUnclaimedImages { return [["name": "Unclaimed images", "url": PageRoute.unclaimed.url]] }
    return crumbsModel(component.group)
  }

  /// The place for the picture of a component that has no story.
  private static func picture(of component: Component) -> JSON {
    let address = SketchRoute(pictureOf: component.id)
    return ["sketchURL": address.url, "anchor": address.story.anchor]
  }

  /// A first preview for a component that has no story, for the reader to paste.
  private static func starter(for component: Component) -> JSON {
    let call = component.reference.calls.first ?? component.name + "()"
    let body = call.hasPrefix(".") ? "<#View#>\n  " + call : call
    return callModel("#Preview {\n  \(body.replacing("\n", with: "\n  "))\n}")
  }
}

extension Component {
  /// The stories in the author's order, unless that would open the page without a picture when there is one.
  var storiesInPageOrder: [Story] {
    guard stories.first?.snapshots.isEmpty == true else { return stories }
    return stories.filter { !$0.snapshots.isEmpty } + stories.filter(\.snapshots.isEmpty)
  }

  /// Each story's anchor on the page at an id's address.
  ///
  /// A class and its own xib share a page, which is at both their addresses, and a story of one may have the anchor of a
  /// story of the other. The one whose address it is keeps the anchor, so that every story's own link leads to it. The
  /// other goes by its whole id, which no anchor can spell.
  func anchors(onPageOf address: ComponentID) -> [StoryID: String] {
    let ids = stories.map(\.id)
    let reserved = Set(ids.filter { $0.component == address }.map(\.anchor))
    var anchors: [StoryID: String] = [:]
    for id in ids {
      let collides = id.component != address && reserved.contains(id.anchor)
      anchors[id] = collides ? id.string : id.anchor
    }
    return anchors
  }
}
