import Catalog
import Containers
import Paths
import PlainText
import SwiftOutline

/// Each component's share of some Swift files, so that a change counts only for those whose code it is in.
///
/// A top-level declaration belongs to the components in it, and an extension to the type that it extends. Stories and
/// imports belong to nobody. Anything else is a helper, which belongs to the components of its file that name it,
/// or failing that to all of them.
struct SourceExcerpts {
  private(set) var byComponent: [ComponentID: String] = [:]

  init(of files: [RepoPath: [UInt8]], in catalog: Catalog) {
    guard !files.isEmpty else { return }
    var declared: [RepoPath: [Component]] = [:]
    var storyLines: [RepoPath: [Int]] = [:]
    for component in catalog.components.values.lazy.map(\.value) {
      // One without a role is only a label for stories.
      if component.reference.role != nil, files[component.file] != nil {
        declared[component.file, default: []].append(component)
      }
      for story in component.stories where files[story.file] != nil {
        storyLines[story.file, default: []].append(story.line)
      }
    }
    var own: [ComponentID: [String]] = [:]
    var elsewhere: [ComponentID: [String]] = [:]
    for (path, bytes) in files.sorted(by: { $0.key < $1.key }) {
      let blocks = Block.all(in: bytes)
      // A component's home is the block that declares it.
      let residents = (declared[path] ?? []).map { component in
        (id: component.id, home: blocks.first { $0.lines.contains(component.line) })
      }
      for block in blocks {
        var owners = residents.filter { $0.home.map(block.isPart) ?? false }
        if owners.isEmpty {
          let holdsStory = block.isStory || storyLines[path, default: []].contains(where: block.lines.contains)
          if holdsStory { continue }
          if !block.isExtension {
            owners = residents.filter { $0.home?.text.contains(block.name) ?? false }
          } else if let ids = catalog.symbols[block.name], ids.count == 1, let extended = ids.first {
            elsewhere[extended, default: []].append(block.text)
            continue
          }
        }
        for owner in owners.nonEmpty ?? residents { own[owner.id, default: []].append(block.text) }
      }
    }
    byComponent = own.merging(elsewhere, uniquingKeysWith: +).mapValues { $0.joined(separator: "\n\n") }
  }
}

/// One top-level declaration of a Swift file.
private struct Block {
  let name: String
  let isExtension: Bool
  let isStory: Bool
  let lines: ClosedRange<Int>
  let text: String

  static func all(in bytes: [UInt8]) -> [Block] {
    let outline = Outline(SourceText(bytes))
    let tokens = outline.tokens
    return outline.children(of: nil).map { outline.declarations[$0] }.filter { $0.kind != .import }
      .distinct(by: \.tokens).map { declaration in
        let first = tokens.line(at: declaration.tokens.lowerBound)
        // In `extension ButtonStyle where Self == Pill` it is `Pill` that is extended.
        let subject = declaration.whereClause?.first { tokens.has("Self", at: $0) && tokens.has("==", at: $0 + 1) }
          .map { tokens.spelling(at: $0 + 2) }
        return Block(
          name: subject ?? declaration.name, isExtension: declaration.kind == .extension,
          isStory: declaration.kind == .macroExpansion,
          lines: first...max(first, tokens.line(at: declaration.tokens.upperBound - 1)),
          text: tokens.text.snippet(tokens.bytes(of: declaration.tokens)))
      }
  }

  /// A modifier's home is an extension of `View`, whose other extensions are not its own.
  func isPart(of home: Block) -> Bool {
    let isHome = lines == home.lines && text == home.text
    return isHome || (!home.isExtension && name == home.name)
  }
}
