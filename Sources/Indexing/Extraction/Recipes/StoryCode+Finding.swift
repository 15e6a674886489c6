import Evaluation
import SwiftOutline

extension StoryCode {
  /// Finds the statements that a sketch of the story runs. Fails for a test, and for a story whose code is not one run
  /// of statements.
  init?(_ story: StoryFacts, among stories: [StoryFacts], in unit: SourceUnit) {
    let tokens = unit.outline.tokens
    guard let own = story.code.last.map(tokens.tokens(in:)), story.kind != .test else { return nil }
    let isOneRun = story.code.count == 1
    guard case .provider(let type) = story.origin else {
      guard isOneRun else { return nil }
      self.init(unit: unit, statements: own)
      if case .nativeBook(let set) = story.origin { host = set }
      size = Self.fixedSize(of: story, in: tokens)
      return
    }
    let previews = unit.members(named: "previews", of: type).first?.declaration
    let content = previews.flatMap { $0.value ?? $0.body.map(tokens.inside(groupAt:)) }
    let others = story.siblings(among: stories)
    if others.isEmpty {
      guard let content else { return nil }
      self.init(unit: unit, statements: content)
    } else if let content, let part = ProviderPart(story, apartFrom: others, in: content, of: tokens) {
      self.init(unit: unit, statements: content)
      skipped = part.cuts
    } else {
      // The story is written in another member of the provider.
      guard isOneRun else { return nil }
      self.init(unit: unit, statements: own)
    }
    host = type
    isListOfPreviews = true
  }

  /// Reads the trait `.fixedLayout(width: 300, height: 200)`, if both sides are literals.
  private static func fixedSize(of story: StoryFacts, in tokens: SourceTokens) -> (width: Double, height: Double)? {
    let layouts = story.settings.flatMap { tokens.calls(of: "fixedLayout", in: tokens.tokens(in: $0)) }
    guard let layout = layouts.first?.call,
      let width = layout["width"].flatMap({ Double(tokens.inline($0)) }),
      let height = layout["height"].flatMap({ Double(tokens.inline($0)) })
    else { return nil }
    return (width, height)
  }
}
