import Catalog
import SwiftOutline
import SwiftProgram

extension StoryCode {
  /// Finds the statements that a sketch of the story runs. Fails for a test, and for a story whose code is not one run
  /// of statements.
  init?(_ story: StoryFacts, among stories: [StoryFacts], in file: SourceFile) {
    let tokens = file.tokens
    guard let own = story.code.last.map(tokens.tokens(in:)), story.kind != .test else { return nil }
    if case .provider = story.origin {
      self.init(ofProvided: story, at: own, among: stories, in: file)
    } else if let widget = StoryCode(widgetPreviewAround: own, in: tokens) {
      self = widget
    } else {
      guard story.code.count == 1 else { return nil }
      self.init(statements: own)
      readTraits(of: story, in: tokens)
    }
    container = file.type(around: statements)
  }

  private init?(ofProvided story: StoryFacts, at own: Range<Int>, among stories: [StoryFacts], in file: SourceFile) {
    let content = file.previews(beside: own)
    let others = story.siblings(among: stories)
    let isConfiguration = story.code.count == 2 && story.name != nil && !(content?.contains(own.lowerBound) ?? false)
    if isConfiguration || content == nil && story.code.count == 1 && others.isEmpty {
      self.init(statements: content ?? own)
      isInherited = content == nil
      displayName = isConfiguration ? story.name : nil
    } else if others.isEmpty {
      guard let content else { return nil }
      self.init(statements: content)
    } else if let content, let part = ProviderPart(story, apartFrom: others, in: content, of: file.tokens) {
      self.init(statements: content)
      skipped = part.cuts
    } else {
      // The story is written in another member of the provider.
      guard story.code.count == 1 else { return nil }
      self.init(statements: own)
    }
    isListOfPreviews = true
  }

  private mutating func readTraits(of story: StoryFacts, in tokens: SourceTokens) {
    guard let heading = story.settings.first.map(tokens.tokens(in:)) else { return }
    func has(_ trait: StaticString) -> Bool { !tokens.positions(of: trait, in: heading).isEmpty }

    let call = CallSyntax(named: heading.lowerBound, in: tokens)
    if let arguments = call?["arguments"], let brace = call?.body {
      parameterised = (arguments, brace..<tokens.end(ofGroupAt: brace))
    }
    if has("traits") { otherTraits = call?.traits.filter { !tokens.onlyFrames(trait: $0) } ?? [] }
    isLandscape = has("landscapeLeft") || has("landscapeRight")
    if has("sizeThatFitsLayout") { layout = .sizeThatFits }
    guard let fixed = tokens.calls(of: "fixedLayout", in: heading).first?.call,
      let width = fixed["width"].flatMap({ Double(tokens.inline($0)) }),
      let height = fixed["height"].flatMap({ Double(tokens.inline($0)) })
    else { return }
    layout = .fixed(width: width, height: height)
  }
}

extension SourceFile {
  /// The innermost type or extension that holds some code.
  fileprivate func type(around code: Range<Int>) -> Int? {
    outline.declarations.lastIndex { $0.kind.hasMembers && $0.tokens.contains(code.lowerBound) }
  }

  /// The code of `previews`, in the provider that holds some code or in one of its extensions.
  fileprivate func previews(beside code: Range<Int>) -> Range<Int>? {
    let all = outline.declarations
    guard let provider = type(around: code) else { return nil }
    let candidates = all.indices.filter { index in
      all[index].name == "previews" && all[index].parent.map { all[$0].name } == all[provider].name
        && isCompiled(declarationAt: index)
    }
    guard let index = candidates.first(where: { all[$0].parent == provider }) ?? candidates.first else { return nil }
    return all[index].value ?? all[index].body.map(tokens.inside(groupAt:))
  }
}
