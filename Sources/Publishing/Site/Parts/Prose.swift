import Catalog
import Edition
import JSON
import Markdown
import Paths
import PlainText

/// Renders the Markdown of one page, tying its links, images and story blocks to the catalog.
final class Prose {
  private let context: PageContext
  private var anchors: Set<String>
  private var links: ProseLinks { ProseLinks(reader: reader, root: context.root) }
  private var reader: EditionReader { context.reader }

  /// No heading gets an anchor that is among `takenAnchors`, which the page uses for other things.
  init(_ context: PageContext, takenAnchors: Set<String> = []) {
    self.context = context
    anchors = takenAnchors
  }

  func html(_ source: String?, in file: RepoPath, headingLevel: Int, dropsTitle: Bool = false) -> String? {
    guard let source, !source.isEmpty else { return nil }
    var markdown = Markdown()
    markdown.topHeadingLevel = headingLevel
    markdown.dropsTitle = dropsTitle
    markdown.link = { self.links.address(of: $0, from: file) }
    markdown.image = { self.image(at: $0, description: $1, from: file) }
    markdown.codeBlock = codeBlock
    markdown.symbol = links.address(ofSymbol:)
    markdown.headingAnchor = anchor
    return markdown.html(source)
  }

  private func image(at path: String, description: String, from file: RepoPath) -> String? {
    guard let target = links.resolve(path, from: file), let info = reader.image(at: target) else {
      return context.html("missing-image", ["path": path, "description": description])
    }
    var scale = [2, 3].first { target.stem.ends(with: "@\($0)x") }
    if scale == nil, case .picture(_, _, _, let density) = info.content { scale = density }
    return context.html("picture", pictureModel(target, info, scale: scale ?? 1, description: description))
  }

  private func codeBlock(language: String, code: String) -> String? {
    guard language == "story" else {
      let text = code.removingSuffix("\n") ?? code
      return context.html("code", codeModel(text, isHighlighted: ["", "swift"].contains(language)))
    }
    guard let id = StoryID(code.trimmed), let component = reader.component(id.component),
      let story = component.stories.first(where: { $0.id == id })
    else { return context.html("unknown-story", ["id": code.trimmed]) }
    let toolbar = toolbarModel([story], of: component, isLive: reader.isLive)
    let heading: JSON = ["name": story.name, "component": component.name, "url": id.url, "toolbar": toolbar]
    return context.html("embedded-story", storyModel(story, of: component, context).merging(heading))
  }

  private func anchor(forHeading text: String) -> String? {
    guard let slug = text.slug.nonEmpty, anchors.insert(slug).inserted else { return nil }
    return context.html("anchor", ["id": slug])
  }
}
