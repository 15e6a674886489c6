import Containers
import Hashing
import PlainText
import SwiftOutline

/// How one file uses one symbol, its stories aside.
package struct SymbolUse: Sendable {
  package struct Count: Equatable, Sendable {
    /// An outermost type or a `View` extension's function; nil for what is inside neither.
    package let owner: Symbol?
    package fileprivate(set) var count = 1
  }

  package let symbol: Symbol
  package private(set) var counts: [Count] = []
  /// Whether `site` is a call, which shows more than a type annotation does.
  package private(set) var isCalled = false
  /// The bytes of the first call, else of the first mention.
  private(set) var site = 0..<0

  static func all(in file: SwiftFile, outside stories: [StoryFacts]) -> [SymbolUse] {
    let tokens = file.tokens
    var isStoryCode = [Bool](repeating: false, count: stories.isEmpty ? 0 : tokens.count)
    for index in stories.lazy.flatMap(\.code).flatMap(tokens.tokens(in:)) { isStoryCode[index] = true }
    let storyTypes = Set(stories.filter { $0.kind == .provider }.map(\.declaration))
    let mayUseModifiers = file.imports.contains("SwiftUI")
    var uses = [SymbolUse]()
    var positions = [Symbol: Int](minimumCapacity: 48)
    for (owner, declaration) in owners(in: file) where !storyTypes.contains(declaration.name) {
      let selfIsView = declaration.kind == .function && owner != nil
      // Most symbols are used once, and these share one array.
      let once = [Count(owner: owner)]
      for index in tokens.identifiers(in: declaration.tokens) where stories.isEmpty || !isStoryCode[index] {
        guard mayUseModifiers || tokens.isCapitalised(at: index),
          let symbol = file.symbol(at: index, selfIsView: selfIsView),
          symbol != owner
        else { continue }
        // In `Card.Style` the outer name is only a namespace.
        if case .type = symbol, tokens.kind(at: index + 1) == .dot, tokens.isCapitalised(at: index + 2) { continue }
        let position = positions[symbol] ?? uses.count
        if position < uses.count {
          uses[position].count(for: owner)
        } else {
          positions[symbol] = position
          uses.append(SymbolUse(symbol: symbol, counts: once))
        }
        uses[position].noteSite(at: index, in: tokens)
      }
    }
    return uses.compacted
  }

  /// The components that Objective-C++ makes: `[Name new…]`, `[Name alloc]`, `Name(…)` and `CK::NameBuilder()`.
  static func all(inObjectiveC tokens: SourceTokens, owners: [(name: String, tokens: Range<Int>)], stem: String)
    -> [SymbolUse]
  {
    var uses: [Symbol: SymbolUse] = [:]
    // A file's static helpers work for its namesake.
    let namesake = owners.contains { $0.name == stem } ? stem : nil
    var outerEnd = 0
    // The tokens are read in order, so an owner that has ended is never needed again.
    var laterOwners = owners.sorted { $0.tokens.lowerBound < $1.tokens.lowerBound }[...]
    for index in tokens.indices {
      if tokens[index].kind == .openBrace { outerEnd = max(outerEnd, tokens.end(ofGroupAt: index)) }
      guard index < outerEnd, tokens.isCapitalised(at: index) else { continue }
      let isMessage =
        tokens.kind(at: index - 1) == .openBracket
        && ["new", "alloc"].contains(tokens.spelling(at: index + 1).identifierWords.first)
      guard isMessage || tokens.kind(at: index + 1) == .openParen else { continue }
      let written = tokens.spelling(at: index)
      let name = written.removingSuffix("Builder").map { tokens.has("CK", at: index - 3) ? "CK" + $0 : $0 } ?? written
      laterOwners = laterOwners.drop { $0.tokens.upperBound <= index }
      let owner = laterOwners.first.flatMap { $0.tokens.contains(index) ? $0.name : nil } ?? namesake
      guard name != owner else { continue }
      uses[
        .type(name),
        default: SymbolUse(
          symbol: .type(name), isCalled: true, site: tokens.bytes(of: tokens.objectiveCCall(naming: index)))
      ]
      .count(for: owner.map(Symbol.type))
    }
    return uses.values.sorted { ($0.site.lowerBound, $0.symbol.quickHash) < ($1.site.lowerBound, $1.symbol.quickHash) }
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

  /// An owner's uses come together, unless it has an extension further down.
  private mutating func count(for owner: Symbol?) {
    if let last = counts.last, last.owner == owner {
      counts[counts.count - 1].count += 1
    } else {
      counts.append(Count(owner: owner))
    }
  }

  private mutating func noteSite(at index: Int, in tokens: SourceTokens) {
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

/// One file's uses, arranged for look-up.
struct SymbolUseTable {
  private(set) var symbolsByOwner: [Symbol: [Symbol]] = [:]
  /// Each symbol's place among the uses.
  private(set) var positions: [Symbol: Int] = [:]

  init(_ uses: [SymbolUse]) {
    for (position, use) in uses.enumerated() {
      positions[use.symbol] = position
      for owner in use.counts.compactMap(\.owner) { symbolsByOwner[owner, default: []].append(use.symbol) }
    }
  }
}
