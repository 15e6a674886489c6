import Catalog
import JSON
import PlainText

extension Page {
  init?(component id: ComponentID, _ context: PageContext) {
    let reader = context.reader
    guard let component = reader.component(id) else { return nil }
    let prose = Prose(context, takenAnchors: Set(component.stories.map(\.id.anchor)))
    let reference = component.reference
    let documentation = prose.html(reference.documentation, in: component.file, headingLevel: 2)
    let stories: [JSON] = component.storiesInPageOrder.map { story in
      storyModel(story, of: component, context).merging([
        "name": story.name, "anchor": story.id.anchor, "tags": story.tags, "status": story.status,
        "documentation": prose.html(story.documentation, in: story.file, headingLevel: 3),
        "isWordy": Self.isWordy(story.documentation), "runURL": reader.runURL(for: story),
      ])
    }
    let notes = component.notes.compactMap { prose.html($0.markdown, in: $0.path, headingLevel: 3, dropsTitle: true) }
    let files = Set(
      [component.file, reference.componentKit?.value.source?.file].compactMap(\.self) + component.stories.map(\.file)
        + component.notes.map(\.path))
    // What is wrong with an image is said where the image would be.
    let diagnostics = component.holdsUnclaimedImages ? [] : files.flatMap(reader.diagnostics).sorted()
    // One short call is a fine subtitle. More would push the first picture off the screen.
    let callsLead = stories.isEmpty || reference.calls.count == 1 && !reference.calls.contains { $0.contains("\n") }
    let classScenes = classScenesModel(component, reader)
    let embedsStories =
      ([reference.documentation] + component.stories.map(\.documentation) + component.notes.map(\.markdown))
      .contains { $0?.contains(text: "story") == true }
    self.init(
      template: "component", title: component.name,
      data: [
        "name": component.name, "crumbs": Self.crumbs(of: component), "kind": component.kindInWords,
        "status": component.status, "tags": component.tags, "availability": reference.availability,
        "deprecation": reference.deprecation.map { ["message": $0] as JSON },
        "place": component.holdsUnclaimedImages ? nil : placeModel(component.file, line: component.line, reader),
        "diagnostics": diagnostics.map { diagnosticModel($0, reader) },
        "documentation": documentation, "summary": component.summary,
        "calls": reference.calls.map(callModel), "callsLead": callsLead && !reference.calls.isEmpty,
        "callsFollow": !callsLead && !reference.calls.isEmpty,
        "isWordy": !stories.isEmpty && Self.isWordy(reference.documentation),
        // Two notices leave room for a picture below them.
        "foldedDiagnostics": diagnostics.count > 2 ? diagnostics.count.counting("problem") : nil,
        "toolbar": toolbarModel(component.stories, of: component), "hasContents": stories.count > 1,
        // Up to here a browser lays the whole page out with no delay that shows.
        "isCrowded": stories.count > 40,
        "stories": stories, "hasStories": !stories.isEmpty, "isOrphanage": component.holdsUnclaimedImages,
        "starter": stories.isEmpty && component.kind != .componentkit ? Self.starter(for: component) : nil,
        "reference": referenceModel(component, prose), "usage": usageModel(component, reader),
        "serverTypes": typeLinks(to: id, reader),
        "swiftName": reference.componentKit?.value.swiftName,
        "source": reference.componentKit?.value.source.map {
          ["code": codeModel($0.code), "place": placeModel($0.file, line: $0.line, reader)] as JSON
        },
        "flow": flowModel(component), "classScenes": classScenes,
        "lacksScenes": !component.isInterfaceBuilderFile && classScenes == nil && !embedsStories,
        "isDesignable": reference.isDesignable, "isInterfaceFile": component.isInterfaceBuilderFile,
        "notes": notes, "hasNotes": !notes.isEmpty, "hasMarkdown": true, "nameParts": Self.parts(of: component.name),
      ])
  }

  /// Where a name too long for a phone may break: before each capital that follows a small letter.
  private static func parts(of name: String) -> [String] {
    guard name.utf8.count > 20 else { return [name] }
    return name.reduce(into: [""]) { parts, letter in
      if letter.isUppercase, parts.last?.last?.isLowercase == true { parts.append("") }
      parts[parts.count - 1].append(letter)
    }
  }

  /// Whether a comment takes clearly more than the three lines that it would be folded to.
  private static func isWordy(_ markdown: String?) -> Bool {
    guard let bytes = markdown?.utf8 else { return false }
    return bytes.count > 400 || bytes.count { $0 == UInt8(ascii: "\n") } > 5 || markdown?.contains("![") == true
  }

  private static func crumbs(of component: Component) -> [JSON] {
    if component.holdsUnclaimedImages { return [["name": "Unclaimed images", "url": PageRoute.unclaimed.url]] }
    // A group has a page only if something in it has a story.
    if component.stories.isEmpty { return [["name": "Coverage", "url": PageRoute.coverage.url]] }
    return crumbsModel(component.group)
  }

  /// A first preview, to paste.
  private static func starter(for component: Component) -> JSON {
    let call = component.reference.calls.first ?? component.name + "()"
    let body = call.hasPrefix(".") ? "<#View#>\n  " + call : call
    return callModel("#Preview {\n  \(body.replacing("\n", with: "\n  "))\n}")
  }
}

extension Component {
  /// Such as `SwiftUI view`.
  var kindInWords: String? {
    guard kind != .componentkit else { return "ComponentKit component" }
    let role = reference.role.map { $0 == .viewController ? "view controller" : $0.rawValue }
    return [kind == .other ? nil : kind.title, role].compactMap(\.self).joined(separator: " ").nonEmpty
  }

  /// The author's order, unless that would open the page without a picture when there is one.
  var storiesInPageOrder: [Story] {
    guard stories.first?.snapshots.isEmpty == true else { return stories }
    return stories.filter { !$0.snapshots.isEmpty } + stories.filter(\.snapshots.isEmpty)
  }
}

extension Component.Kind {
  var title: String {
    switch self {
    case .swiftui: "SwiftUI"
    case .uikit: "UIKit"
    case .appkit: "AppKit"
    case .componentkit: "ComponentKit"
    case .storyboard, .xib, .other: rawValue.uppercasingFirst
    }
  }
}
