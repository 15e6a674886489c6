import SwiftOutline

/// Reads DoorDash's PreviewSnapshots inside a preview provider. Each named configuration is a story.
///
///     static var previews: some View { snapshots.previews }
///     static var snapshots: PreviewSnapshots<String> {
///       PreviewSnapshots(
///         configurations: [.init(name: "Short", state: "Hi"), .init(name: "Empty", state: "")],
///         configure: { Card(title: $0) })
///     }
///
/// The list may be labelled `states:` too.
struct PreviewConfigurations {
  private(set) var stories: [StoryFacts] = []
  /// The static properties that hold configurations, such as `snapshots` above. `previews` only shows these again.
  private(set) var properties: Set<String> = []

  init(of provider: Provider) {
    let tokens = provider.file.tokens
    for member in provider.file.members(of: provider.name) where member.modifiers.contains(.static) {
      guard let content = provider.file.content(of: member) else { continue }
      for label in content where tokens.has("configurations", at: label) || tokens.has("states", at: label) {
        let parenthesis = label - 1
        let list = label + 2
        guard tokens.kind(at: parenthesis) == .openParen, tokens.kind(at: list) == .openBracket,
          let configure = CallSyntax(named: parenthesis - 1, in: tokens)?.body
        else { continue }
        for item in tokens.items(inGroupAt: list) {
          guard let open = item.first(where: { tokens[$0].kind == .openParen }),
            let name = CallSyntax(named: open - 1, in: tokens)?.string("name")
          else { continue }
          let code = [tokens.bytes(of: item), tokens.bytes(insideGroupAt: configure)]
          stories.append(provider.story(named: name, at: item.lowerBound, code: code))
          properties.insert(member.name)
        }
      }
    }
  }
}
