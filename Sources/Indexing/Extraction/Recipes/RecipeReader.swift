import Catalog
import PlainText
import SwiftOutline

/// Works out how generated code in another file can show each story of this one.
///
/// The answer is a `Recipe`: call the story's function, read its provider's `previews`, or copy its statements, with
/// copies of the private declarations that it needs. Where none of those would compile, it is an `Obstacle`, whose message goes on from the story's name.
struct RecipeReader {
  private let file: SwiftFile
  private let stories: [StoryFacts]
  private let context: BuildContext

  private var tokens: SourceTokens { file.tokens }

  init(_ file: SwiftFile, stories: [StoryFacts]) {
    self.file = file
    self.stories = stories
    context = BuildContext(file)
  }

  func recipe(of story: StoryFacts) throws(Obstacle) -> Recipe {
    if let problem = file.outline.problems.first {
      throw Obstacle(.other, "is in a file with a syntax error on line \(problem.line); mend that")
    }
    var copies = PrivateCopies(in: file, context: context)
    let recipe = try recipe(of: story, &copies)
    return recipe.renamed(by: copies)
  }

  private func recipe(of story: StoryFacts, _ copies: inout PrivateCopies) throws(Obstacle) -> Recipe {
    let start = firstToken(of: story)
    switch story.origin {
    case .macro: return try macro(story, &copies)
    case .provider(let type): return try provider(story, of: type, at: start, &copies)
    case .nativeBook(let set):
      // A `story_` function can be called, and a `Story(name:) { }` value cannot.
      let brace = start - 1
      if let function = file.declarations.first(where: { $0.kind == .function && $0.body == brace }) {
        return try call(function, in: set, &copies)
      }
    default: break
    }
    throw Obstacle(.otherLibrary, "is in a catalog library's own syntax; write it as a #Preview too")
  }

  private func call(_ function: Declaration, in type: String, _ copies: inout PrivateCopies) throws(Obstacle) -> Recipe
  {
    let signature = function.tokens.drop { $0 < function.nameToken }.prefix { $0 != function.body }
    let hasEffects = signature.contains { tokens.has("throws", at: $0) || tokens.has("async", at: $0) }
    guard let result = function.type.map(tokens.inline), !result.ends(with: "?"), !result.ends(with: "!"),
      function.parameters == function.nameToken + 1, !hasEffects
    else {
      throw Obstacle(
        .other,
        "cannot be called as it is; make it return a view that is not optional, with no throws, async or generics")
    }
    let call = "\(type.spelledAsType).\(tokens.inline(function.nameToken..<function.nameToken + 1))()"
    var recipe = Recipe(.function(result.begins(with: "any ") ? "AnyView(\(call))" : call))
    try place(&recipe, at: function.keyword, in: type, as: function, &copies)
    return recipe
  }

  private func provider(_ story: StoryFacts, of type: String, at start: Int, _ copies: inout PrivateCopies)
    throws(Obstacle) -> Recipe
  {
    // A provider may declare `previews` once in each branch of an `#if`.
    let candidates = file.members(of: type).filter(\.isStaticPreviews)
    let previews = candidates.last { $0.tokens.lowerBound <= start } ?? candidates.first
    let others = story.siblings(among: stories).filter { other in
      candidates.count == 1 || previews?.tokens.contains(firstToken(of: other)) == true
    }
    var recipe = Recipe(.provider("\(type.spelledAsType).previews"))
    try place(&recipe, at: previews?.keyword ?? start, in: type, as: previews, &copies)
    guard !others.isEmpty else { return recipe }
    guard let content = previews.flatMap(file.content),
      let part = ProviderPart(story, apartFrom: others, in: content, of: tokens)
    else {
      throw Obstacle(.other, "shares its provider with others and is not written inside `previews`; move it there")
    }
    recipe.form = .copy(part.code)
    recipe.host = type.spelledAsType
    // An unnamed story may gather children from several branches of an `#if`, and then none of those holds for it all.
    let conditions = story.code.map { context.conditions(at: tokens.tokens(in: $0).lowerBound) }
    if Set(conditions).count == 1 || story.name != nil { recipe.conditions += conditions.last ?? [] }
    try copies.add(neededBy: part.keptTokens, seenFrom: type)
    return recipe
  }

  private func firstToken(of story: StoryFacts) -> Int { tokens.tokens(in: story.code.first ?? 0..<0).lowerBound }

  private func macro(_ story: StoryFacts, _ copies: inout PrivateCopies) throws(Obstacle) -> Recipe {
    guard let start = tokens.positions(of: "#Preview", in: 0..<firstToken(of: story)).last,
      let call = CallSyntax(named: start, in: tokens),
      let brace = call.body
    else { throw Obstacle(.other, "cannot be read; check that it compiles") }
    guard !story.takesArguments || story.code[0].lowerBound > tokens[brace].end else {
      throw Obstacle(.other, "takes its argument as `$0`; give the parameter a name")
    }
    guard call["as"] == nil, call.labelledClosures.isEmpty else {
      return try widget(story, at: start..<call.end, &copies)
    }
    let body = story.code[0]
    let statements = tokens.statements(in: tokens.tokens(in: body))
    let state = statements.filter { statement in statement.contains { tokens.has("@Previewable", at: $0) } }
    let binding = call["arguments"].map { firstArgument(among: $0, forClosureAt: brace, startingAt: body) } ?? ""
    var recipe = Recipe(.copy(binding + tokens.text.snippet(body, without: state.map(tokens.bytes))))
    recipe.state = state.map { statement in
      let marks = tokens.positions(of: "@Previewable", in: statement)
      return tokens.text.snippet(
        tokens.bytes(of: statement), without: marks.map { tokens[$0].start..<tokens[$0 + 1].start })
    }
    for trait in call.traits { try apply(trait: trait, to: &recipe) }
    let declaration = file.declarations.first { $0.keyword == start }
    let host = file.typeName(at: declaration?.parent)
    recipe.host = host?.spelledAsType
    try place(&recipe, at: start, in: host, as: declaration, &copies)
    // The arguments of `.fixedLayout` are copied too, so they must be in reach as well.
    let copied = recipe.size == nil && !story.takesArguments ? brace..<call.end : start..<call.end
    try copies.add(neededBy: Array(copied), seenFrom: host)
    return recipe
  }

  private func widget(_ story: StoryFacts, at macro: Range<Int>, _ copies: inout PrivateCopies) throws(Obstacle)
    -> Recipe
  {
    guard let code = StoryCode(widgetPreviewAround: tokens.tokens(in: story.code[0]), in: tokens),
      let widget = code.widget,
      let timeline = widget.timeline.map(tokens.statements), tokens.isCapitalised(at: code.statements.lowerBound)
    else {
      let what = "shows a Live Activity or a timeline provider, which only the system can run"
      throw Obstacle(.widget, what + "; add a #Preview of its view")
    }
    let setUp = timeline.prefix { tokens.isLetOrVar(at: $0.lowerBound) }
    guard let entry = timeline.dropFirst(setUp.count).first,
      !["for", "if", "switch"].contains(tokens.spelling(at: entry.lowerBound))
    else { throw Obstacle(.widget, "has a timeline that does not start with an entry; write one first") }
    func text(_ range: Range<Int>) -> String { tokens.text.snippet(tokens.bytes(of: range)) }

    var recipe = Recipe(.copy(text(code.statements)))
    let needed = tokens.addingNeededLocals(to: [entry], from: Array(setUp))
    recipe.widget = Recipe.Widget(
      type: tokens.spelling(at: code.statements.lowerBound), family: widget.family,
      setUp: setUp.filter(needed.contains).map(text), entry: text(entry))
    try place(
      &recipe, at: macro.lowerBound, in: nil, as: file.declarations.first { $0.keyword == macro.lowerBound }, &copies)
    try copies.add(neededBy: Array(code.statements) + needed.joined(), seenFrom: nil)
    return recipe
  }

  /// A line that gives a closure's parameters the first of some arguments.
  private func firstArgument(among arguments: Range<Int>, forClosureAt brace: Int, startingAt body: Range<Int>)
    -> String
  {
    let parameters = (brace + 1..<tokens.tokens(in: body).lowerBound).dropLast()
    return "let (\(tokens.inline(parameters))) = Array(\(tokens.inline(arguments)))[0]\n"
  }

  private func apply(trait: Range<Int>, to recipe: inout Recipe) throws(Obstacle) {
    let name = trait.lowerBound + 1
    if tokens.has("fixedLayout", at: name), let call = CallSyntax(named: name, in: tokens), let width = call["width"],
      let height = call["height"]
    {
      recipe.size = (tokens.inline(width), tokens.inline(height))
    } else if !tokens.onlyFrames(trait: trait) {
      let advice = "which only Xcode can apply; do in its body what that does"
      throw Obstacle(.other, "depends on `\(tokens.inline(trait))`, \(advice)")
    }
  }

  /// Copies a declaration and the types around it, if they are private. Then gives the recipe the file's imports,
  /// and the conditions and system versions under which the declaration exists.
  private func place(
    _ recipe: inout Recipe, at token: Int, in type: String?, as own: Declaration?, _ copies: inout PrivateCopies
  ) throws(Obstacle) {
    let names = type?.dottedPrefixes ?? []
    let types = file.declarations.indices.filter { index in
      let declaration = file.declarations[index]
      return file.typeName(at: index).map(names.contains) == true
        && (declaration.isType || declaration.tokens.contains(token))
    }.map { file.declarations[$0] }
    let chain = types + (own.map { [$0] } ?? [])
    try copies.add(chain.filter { $0.kind != .extension && $0.kind != .macroExpansion && file.isPrivate($0) })
    if let generic = types.first(where: { $0.kind == .protocol || isGeneric($0) }) {
      throw Obstacle(.other, "is in \(generic.name), which is generic or a protocol; move it to a plain type")
    }
    recipe.conditions = context.conditions(at: token)
    recipe.imports = context.imports
    try context.restrict(&recipe, toThoseOf: chain)
  }

  private func isGeneric(_ type: Declaration) -> Bool {
    let afterName = type.nameToken + 1
    return tokens.skippingGenerics(at: afterName) > afterName
  }
}

extension String {
  /// A dotted name, with backticks where it needs them.
  var spelledAsType: String { pieces(separatedBy: ".").map(\.spelledAsName).joined(separator: ".") }
}

extension Recipe {
  fileprivate func renamed(by copies: PrivateCopies) -> Recipe {
    let rename = copies.renaming
    var recipe = self
    recipe.form =
      switch form {
      case .function(let code): .function(rename(code))
      case .provider(let code): .provider(rename(code))
      case .copy(let code): .copy(rename(code))
      }
    recipe.helpers = copies.helpers
    recipe.state = state.map(rename)
    recipe.host = host.map(rename)
    recipe.size = size.map { (rename($0.width), rename($0.height)) }
    recipe.widget = widget.map {
      Widget(type: $0.type, family: $0.family, setUp: $0.setUp.map(rename), entry: rename($0.entry))
    }
    return recipe
  }
}
