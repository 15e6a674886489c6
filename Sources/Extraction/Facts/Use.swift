import SwiftOutline

/// How one file uses one symbol, its stories aside.
package struct Use: Sendable {
  /// The number of uses inside each outermost type or `View` extension function; under nil, those inside neither.
  package private(set) var counts: [Symbol?: Int] = [:]
  /// Whether `site` is a call, which shows more than a type annotation does.
  package private(set) var isCalled = false
  /// The bytes of the first call, else of the first mention.
  private(set) var site = 0..<0

  static func all(in file: SwiftFile, outside stories: [StoryFacts]) -> [Symbol: Use] {
    let tokens = file.tokens
    let storyCode = RangeSet(stories.flatMap(\.code).map(tokens.tokens(in:)))
    let storyTypes = Set(stories.filter { $0.kind == .provider }.map(\.declaration))
    let mayUseModifiers = file.imports.contains("SwiftUI")
    var uses: [Symbol: Use] = [:]
    for (owner, declaration) in owners(in: file) where !storyTypes.contains(declaration.name) {
      for index in RangeSet(declaration.tokens).subtracting(storyCode).ranges.joined() {
        guard mayUseModifiers || tokens.isCapitalised(at: index),
          let symbol = file.symbol(at: index, selfIsView: declaration.kind == .function && owner != nil),
          symbol != owner
        else { continue }
        // In `Card.Style` the outer name is only a namespace.
        if case .type = symbol, tokens.kind(at: index + 1) == .dot, tokens.isCapitalised(at: index + 2) { continue }
        uses[symbol, default: Use()].add(at: index, in: tokens, owner: owner)
      }
    }
    return uses
  }

  private static func owners(in file: SwiftFile) -> [(Symbol?, Declaration)] {
    file.outline.children(of: nil).flatMap { index -> [(Symbol?, Declaration)] in
      let declaration = file.declarations[index]
      guard declaration.kind != .import, !Accessor.isStyleExtension(declaration) else { return [] }
      guard Accessor.isViewExtension(declaration) else {
        return [(declaration.holdsMembers ? .type(declaration.name) : nil, declaration)]
      }
      return file.outline.children(of: index).map { file.declarations[$0] }
        .map { (Accessor.symbols(ofModifier: $0, in: file).first, $0) }
    }
  }

  private mutating func add(at index: Int, in tokens: Tokens, owner: Symbol?) {
    counts[owner, default: 0] += 1
    guard !isCalled else { return }
    var end = tokens.skippingGenerics(at: index + 1)
    let isAnnotation = tokens.kind(at: index - 1) == .colon || tokens.has("->", at: index - 1)
    isCalled = tokens.kind(at: end) == .openParen || tokens.kind(at: end) == .openBrace && !isAnnotation
    guard isCalled || site.isEmpty else { return }
    if isCalled, tokens.kind(at: end) == .openParen { end = tokens.end(ofGroupAt: end) }
    if isCalled, tokens.kind(at: end) == .openBrace { end = tokens.end(ofGroupAt: end) }

    // The rest of the line gives the call its context; a line of generated code can be endless.
    let context = 24
    let lineStart = (max(0, index - context)...index).last { tokens[$0].startsLine }
    let tail = (end..<min(tokens.count, end + context)).prefix { !tokens[$0].startsLine }
    let call = (tokens.kind(at: index - 1) == .dot ? index - 1 : index)..<end
    site = tokens.bytes(of: lineStart.flatMap { tail.count < context ? $0..<end + tail.count : nil } ?? call)
  }
}
