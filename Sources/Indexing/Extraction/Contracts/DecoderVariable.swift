import Catalog
import SwiftOutline

/// What the code in a variable's scope does to the decoder in it.
struct DecoderVariable {
  /// The strategy that the code sets. It is nil while the variable keeps the one that its first value came with.
  private(set) var strategy: KeyStrategy?
  /// Whether other code gets the decoder.
  private(set) var escapes = false
  /// The tokens that name the settings which were read.
  private(set) var settings: [Int] = []

  /// - Parameters:
  ///   - mentions: The tokens that name the variable after its declaration, in order.
  ///   - alwaysRuns: Whether the code at a token runs before each use that follows it.
  init(mentions: [Int], in tokens: SourceTokens, alwaysRuns: (Int) -> Bool) {
    var isUncertain = false
    var hasDecoded = false
    for index in mentions {
      let member = tokens.kind(at: index + 1) == .dot ? index + 2 : nil
      if let member, let assigned = tokens.strategy(setAt: member) {
        settings.append(member)
        if strategy != .custom { strategy = assigned }
        if hasDecoded || !alwaysRuns(index) { isUncertain = true }
      } else if let member, tokens.has("decode", at: member) {
        hasDecoded = true
      } else if member == nil, tokens.has("decoder", at: index - 2) {
        // It is the argument of a `decoder:`, as in Combine's `decode(type:decoder:)`.
        hasDecoded = true
        escapes = true
      } else if let member, ["dateDecodingStrategy", "userInfo"].contains(tokens.spelling(at: member)) {
        continue
      } else {
        escapes = true
        // Whatever else is handed the decoder may set it up.
        if !tokens.has("return", at: index - 1) { isUncertain = true }
      }
    }
    if isUncertain, strategy != .custom { strategy = .notKnown }
  }
}

extension SourceTokens {
  /// Tells what an assignment to the decoder's setting here makes of its keys. Gives nil for any other token.
  func strategy(setAt index: Int) -> KeyStrategy? {
    guard has("=", at: index + 1) else { return nil }
    guard has("keyDecodingStrategy", at: index) else {
      let changesWhatDecodes =
        has("allowsJSON5", at: index) || has("dataDecodingStrategy", at: index)
        || has("nonConformingFloatDecodingStrategy", at: index) || has("assumesTopLevelDictionary", at: index)
      return changesWhatDecodes ? .custom : nil
    }
    var last = index + (kind(at: index + 2) == .dot ? 3 : 2)
    while kind(at: last + 1) == .dot { last += 2 }
    if has("convertFromSnakeCase", at: last) { return .fromSnakeCase }
    if has("useDefaultKeys", at: last) { return .asWritten }
    return has("custom", at: last) || kind(at: last + 1) == .openParen ? .custom : .notKnown
  }
}
