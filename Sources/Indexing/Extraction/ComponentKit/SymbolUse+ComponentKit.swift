import PlainText
import SwiftOutline

extension SymbolUse {
  /// The components that Objective-C++ makes: `[Name new…]`, `[Name alloc]`, `Name(…)` and `CK::NameBuilder()`.
  ///
  /// - Parameters:
  ///   - owners: The components that the file implements, each with the tokens of its code.
  ///   - stem: The file's name without its extension.
  static func all(inObjectiveC tokens: SourceTokens, owners: [(name: String, tokens: Range<Int>)], stem: String)
    -> [SymbolUse]
  {
    var uses: [Symbol: SymbolUse] = [:]
    // A file's static helpers work for the component that the file is named after.
    let namesake = owners.contains { $0.name == stem } ? stem : nil
    // Outside all braces, `Name(…)` declares a function and does not call one.
    var endOfBraces = 0
    // The tokens are read in order, so an owner that has ended is never needed again.
    var laterOwners = owners.sorted { $0.tokens.lowerBound < $1.tokens.lowerBound }[...]
    for index in tokens.indices {
      if tokens[index].kind == .openBrace { endOfBraces = max(endOfBraces, tokens.end(ofGroupAt: index)) }
      guard index < endOfBraces, let name = tokens.componentMade(at: index) else { continue }
      laterOwners = laterOwners.drop { $0.tokens.upperBound <= index }
      let owner = laterOwners.first.flatMap { $0.tokens.contains(index) ? $0.name : nil } ?? namesake
      guard name != owner else { continue }

      func firstUse() -> SymbolUse {
        SymbolUse(.type(name), calledAt: tokens.bytes(of: tokens.objectiveCCall(naming: index)))
      }
      uses[.type(name), default: firstUse()].count(for: owner.map(Symbol.type))
    }
    return uses.values.sorted { ($0.site.lowerBound, $0.symbol.quickHash) < ($1.site.lowerBound, $1.symbol.quickHash) }
  }
}

extension SourceTokens {
  /// The whole message, or the call with all that is chained to it, around a class's or a function's name.
  func objectiveCCall(naming name: Int) -> Range<Int> {
    if kind(at: name + 1) == .openParen {
      let start = componentKitNamespace(before: name) ?? name
      let end = CallSyntax(named: name, in: self)?.endOfChain ?? name + 1
      return start..<end
    }
    // In `[[Name alloc] init…]`, the outer message is the one with the arguments.
    let isAllocation = has("alloc", at: name + 1) && kind(at: name - 2) == .openBracket
    let open = isAllocation ? name - 2 : name - 1
    return open..<end(ofGroupAt: open)
  }

  /// The name of the component that a message or a call here would make. `CK::InsetComponentBuilder()` makes a
  /// `CKInsetComponent`.
  fileprivate func componentMade(at index: Int) -> String? {
    guard isCapitalised(at: index) else { return nil }
    let isMessage =
      kind(at: index - 1) == .openBracket && ["new", "alloc"].contains(spelling(at: index + 1).identifierWords.first)
    guard isMessage || kind(at: index + 1) == .openParen else { return nil }
    let written = spelling(at: index)
    guard let built = written.removingSuffix("Builder") else { return written }
    return componentKitNamespace(before: index) == nil ? built : "CK" + built
  }

  /// The `CK` of `CK::Name`. The lexer reads each colon as a token.
  private func componentKitNamespace(before name: Int) -> Int? {
    let namespace = name - 3
    return has("CK", at: namespace) ? namespace : nil
  }
}
