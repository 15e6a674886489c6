import Containers
import Hashing
import SwiftOutline

/// How one file uses one symbol in one way, its stories aside.
package struct SymbolUse: Sendable {
  /// A symbol, and for a modifier the shape of its call.
  package struct Manner: QuickHashable, Sendable {
    package let symbol: Symbol
    package var call: CallShape

    package init(symbol: Symbol, call: CallShape = CallShape()) {
      self.symbol = symbol
      self.call = call
    }

    package var quickHash: UInt64 { symbol.quickHash &+ call.quickHash }
  }

  /// How often one owner uses the symbol.
  package struct Count: Equatable, Sendable {
    /// The outermost type, or the function of a `View` extension, that holds the uses. It is nil outside both.
    package let owner: Symbol?
    package fileprivate(set) var count = 1
  }

  package let manner: Manner
  package private(set) var counts: [Count] = []
  /// Whether `site` is a call, which shows more than a type annotation does.
  package private(set) var isCalled = false
  /// The bytes of the first call, else of the first mention.
  private(set) var site = 0..<0

  /// The most tokens that a site takes in on either side of a call. A line of generated code can be endless.
  private static let longestContext = 24

  package var symbol: Symbol { manner.symbol }

  static func all(in file: SwiftFile, outside stories: [StoryFacts]) -> [SymbolUse] {
    let tokens = file.tokens
    var isStoryCode = [Bool](repeating: false, count: stories.isEmpty ? 0 : tokens.count)
    for index in stories.lazy.flatMap(\.code).flatMap(tokens.tokens(in:)) { isStoryCode[index] = true }
    let storyTypes = Set(stories.filter { $0.kind == .provider }.map(\.declaration))
    let mayUseModifiers = file.imports.contains("SwiftUI")
    var uses = [SymbolUse]()
    var positions = [Manner: Int](minimumCapacity: 48)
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
        var manner = Manner(symbol: symbol)
        if case .modifier = symbol { manner.call = CallShape(named: index, in: tokens) }
        let position = positions[manner] ?? uses.count
        if position < uses.count {
          uses[position].count(for: owner)
        } else {
          positions[manner] = position
          uses.append(SymbolUse(manner: manner, counts: once))
        }
        uses[position].noteSite(at: index, in: tokens)
      }
    }
    return uses.compacted
  }

  /// Splits the file into declarations, each with the symbol that owns the uses in it.
  private static func owners(in file: SwiftFile) -> [(Symbol?, Declaration)] {
    file.outline.children(of: nil).flatMap { index -> [(Symbol?, Declaration)] in
      let declaration = file.declarations[index]
      guard declaration.kind != .import, !Accessor.isStyleExtension(declaration) else { return [] }
      guard Accessor.isViewExtension(declaration) else {
        return [(declaration.kind.hasMembers ? .type(declaration.name) : nil, declaration)]
      }
      return file.outline.children(of: index).map { file.declarations[$0] }
        .map { (Accessor.symbols(ofModifier: $0, in: file).first, $0) }
    }
  }

  /// Counts one more use. Only the last count is tried: an owner's uses come together, unless it has an extension
  /// further down.
  mutating func count(for owner: Symbol?) {
    if let last = counts.last, last.owner == owner {
      counts[counts.count - 1].count += 1
    } else {
      counts.append(Count(owner: owner))
    }
  }

  /// Takes the mention at `index` as the site if it is the first mention, or the first call.
  private mutating func noteSite(at index: Int, in tokens: SourceTokens) {
    guard !isCalled else { return }
    var end = tokens.skippingGenerics(at: index + 1)
    let isAnnotation = tokens.kind(at: index - 1) == .colon || tokens.has("->", at: index - 1)
    isCalled = tokens.kind(at: end) == .openParen || tokens.kind(at: end) == .openBrace && !isAnnotation
    guard isCalled || site.isEmpty else { return }
    if isCalled, tokens.kind(at: end) == .openParen { end = tokens.end(ofGroupAt: end) }
    if isCalled, tokens.kind(at: end) == .openBrace { end = tokens.end(ofGroupAt: end) }
    site = tokens.bytes(of: Self.withRestOfLine(index..<end, in: tokens))
  }

  /// Widens a call to whole lines, which give it its context, unless they are too long.
  private static func withRestOfLine(_ call: Range<Int>, in tokens: SourceTokens) -> Range<Int> {
    let name = call.lowerBound
    let end = call.upperBound
    let lineStart = (max(0, name - longestContext)...name).last { tokens[$0].startsLine }
    let tail = (end..<min(tokens.count, end + longestContext)).prefix { !tokens[$0].startsLine }
    if let lineStart, tail.count < longestContext { return lineStart..<end + tail.count }
    return tokens.kind(at: name - 1) == .dot ? name - 1..<end : call
  }
}

extension SymbolUse {
  /// Makes a use that has no counts yet, from the bytes of its first call.
  init(_ symbol: Symbol, calledAt site: Range<Int>) {
    self.init(manner: Manner(symbol: symbol), isCalled: true, site: site)
  }
}

/// One file's uses, arranged for look-up.
struct SymbolUseTable {
  private(set) var mannersByOwner: [Symbol: [SymbolUse.Manner]] = [:]
  /// Each manner's place among the uses.
  private(set) var positions: [SymbolUse.Manner: Int] = [:]

  init(_ uses: [SymbolUse]) {
    for (position, use) in uses.enumerated() {
      positions[use.manner] = position
      for owner in use.counts.compactMap(\.owner) { mannersByOwner[owner, default: []].append(use.manner) }
    }
  }
}
