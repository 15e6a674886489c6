import SwiftOutline

/// DoorDash's `PreviewSnapshots(configurations:configure:)` in a provider: one story for each named configuration.
struct PreviewConfigurations {
  private(set) var stories: [StoryFacts] = []
  /// The static properties that hold them, which `previews` only replays.
  private(set) var properties: Set<String> = []

  init(of provider: Provider) {
    let tokens = provider.file.tokens
    for member in provider.file.members(of: provider.name) where member.modifiers.contains(.static) {
      guard let content = provider.file.content(of: member) else { continue }
      for label in content where tokens.has("configurations", at: label) || tokens.has("states", at: label) {
        guard tokens.kind(at: label - 1) == .openParen, tokens.kind(at: label + 2) == .openBracket,
          let configure = CallSyntax(named: label - 2, in: tokens)?.body
        else { continue }
        for item in tokens.items(inGroupAt: label + 2) {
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
