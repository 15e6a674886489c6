import Evaluation
import SwiftOutline

extension StoryCode {
  /// Nil for a story that has no one run of statements.
  init?(_ story: StoryFacts, among stories: [StoryFacts], in unit: SourceUnit) {
    let tokens = unit.outline.tokens
    guard let own = story.code.last.map(tokens.tokens(in:)), story.kind != .test else { return nil }
    guard case .provider(let type) = story.origin else {
      guard story.code.count == 1 else { return nil }
      self.init(unit: unit, statements: own)
      if case .nativeBook(let set) = story.origin { host = set }
      let layout = story.settings.flatMap { tokens.calls(of: "fixedLayout", in: tokens.tokens(in: $0)) }.first?.call
      let sides = ["width", "height"].compactMap { layout?[$0].flatMap { Double(tokens.inline($0)) } }
      if sides.count == 2 { size = (sides[0], sides[1]) }
      return
    }
    let previews = unit.members(named: "previews", of: type).first?.declaration
    let content = previews.flatMap { $0.value ?? $0.body.map(tokens.inside(groupAt:)) }
    let others = stories.filter { $0.origin == story.origin && $0.code != story.code }
    let part = content.flatMap { others.isEmpty ? nil : ProviderPart(story, apartFrom: others, in: $0, of: tokens) }
    guard let statements = others.isEmpty || part != nil ? content : story.code.count == 1 ? own : nil else {
      return nil
    }
    self.init(unit: unit, statements: statements)
    skipped = part?.cuts ?? []
    host = type
    isListOfPreviews = true
  }
}
