import Catalog
import Hashing
import PlainText
import SwiftOutline

/// Finds the names in code that could be those of design tokens.
extension DesignTokenMention {
  /// Longer strings are sentences, not the names of assets.
  static let longestName = 80

  /// Finds each member that is read and not called, and each short string.
  static func all(in tokens: SourceTokens, declarations: [Declaration] = []) -> [DesignTokenMention] {
    var mentions: [DesignTokenMention] = []
    var expectation = Expectation(tokens, declarations: declarations)
    for index in tokens.indices.dropFirst() {
      expectation.pass(index)
      let token = tokens[index]
      if token.kind == .identifier, tokens[index - 1].kind == .dot,
        let spelling = member(at: index, in: tokens, expectation)
      {
        mentions.append(DesignTokenMention(spelling, line: tokens.text.line(at: token.start)))
      } else if token.kind == .stringText, token.end - token.start <= longestName {
        addText(at: index, in: tokens, to: &mentions)
      }
    }
    return mentions
  }

  private static func member(at index: Int, in tokens: SourceTokens, _ expectation: borrowing Expectation)
    -> DesignTokenSpelling?
  {
    let dot = index - 1
    let base = dot - 1
    if isInRSwiftPath(base, in: tokens) { return DesignTokenSpelling(.generated, tokens.hash(at: index)) }
    // A pattern names an enum's case, and those are often called `error` or `primary` too.
    guard tokens.kind(at: index + 1) != .openParen, !tokens.has("case", at: base) else { return nil }
    let name = tokens.hash(at: index)
    if tokens.isCapitalised(at: base), !tokens[dot].followsSpace {
      return DesignTokenSpelling(.qualified, name, subject: DesignTokenSpelling.subject(tokens.hash(at: base)))
    }
    let before = tokens.kind(at: base)
    let opensValue =
      before == .openParen || before == .openBracket || before == .openBrace || before == .colon || before == .comma
    guard opensValue || tokens[dot].followsSpace || tokens[dot].startsLine else {
      return DesignTokenSpelling(.ofValue, name)
    }
    return expectation.spelling(ofMember: name, afterDotAt: dot)
  }

  /// Whether the name at `index` ends a path such as `R.image` or `R.color.brand`, in which R.swift has its functions.
  private static func isInRSwiftPath(_ index: Int, in tokens: SourceTokens) -> Bool {
    var name = index
    while tokens.kind(at: name) == .identifier, tokens.kind(at: name - 1) == .dot {
      if tokens.has("R", at: name - 2) { return tokens.has("image", at: name) || tokens.has("color", at: name) }
      name -= 2
    }
    return false
  }

  private static func addText(at index: Int, in tokens: SourceTokens, to mentions: inout [DesignTokenMention]) {
    let token = tokens[index]
    let isFirst = tokens[index - 1].kind == .stringStart
    let isLast = tokens.kind(at: index + 1) != .interpolationStart
    if isFirst {
      mentions.append(
        DesignTokenMention(
          DesignTokenSpelling(isLast ? .quoted : .opening, tokens.hash(at: index)),
          line: tokens.text.line(at: token.start)))
    }
    let text = tokens.text.bytes[token.start..<token.end]
    // A text with a space at its edge is part of a sentence.
    guard let first = text.first, let last = text.last, !first.isSpaceOrControl, !last.isSpaceOrControl else { return }
    let isJoined =
      !isFirst || !isLast || tokens.has("+", at: index - 2) || tokens.has("+=", at: index - 2)
      || tokens.has("+", at: index + 2)
    let percent = text.firstIndex(of: UInt8(ascii: "%"))
    guard isJoined || percent != nil || isJoint(first) || isJoint(last) else { return }
    // Of a format, such as `frame-%02d` or `%@-icon`, the piece is what lies outside the specifier.
    let beforeFormat = text[..<(percent ?? text.endIndex)]
    let piece = (beforeFormat.isEmpty ? text.drop { !isJoint($0) } : beforeFormat).drop(while: isJoint)
    guard let end = piece.lastIndex(where: { !isJoint($0) }) else { return }
    mentions.append(DesignTokenMention(DesignTokenSpelling(.piece, tokens.hash(ofBytes: piece.startIndex..<end + 1))))
  }

  private static func isJoint(_ byte: UInt8) -> Bool { "-_./".utf8.contains(byte) }

  /// Xcode gives Objective-C a constant for each asset, such as `ACImageNameLogo`.
  static func constants(inObjectiveC tokens: SourceTokens) -> [DesignTokenMention] {
    tokens.identifiers(in: tokens.indices).filter { tokens[$0].firstByte == UInt8(ascii: "A") }.compactMap { index in
      let name = tokens.spelling(at: index)
      guard let symbol = name.removingPrefix("ACImageName") ?? name.removingPrefix("ACColorName") else { return nil }
      return DesignTokenMention(DesignTokenSpelling(.generated, symbol.lowercasingFirst), line: tokens.line(at: index))
    }
  }

  /// Finds where a design token is named inside its own type, where it needs no qualifier. Each such place is recorded
  /// as if the type's name stood before it.
  ///
  /// An extension may name the tokens of another file, so in one that could have any, every bare name is recorded.
  static func unqualified(of candidates: [DesignTokenCandidate], in file: SwiftFile) -> [DesignTokenMention] {
    let tokens = file.tokens
    let byName = Dictionary(grouping: candidates) { file.declarations[$0.index].name }
    return file.declarations.flatMap { member -> [DesignTokenMention] in
      guard !member.kind.hasMembers, let parent = file.parent(of: member) else { return [] }
      let takesAll =
        parent.kind == .extension && (member.modifiers.contains(.static) || DesignTokenHolder.mayHoldScale(parent))
      guard takesAll || !candidates.isEmpty else { return [] }
      let owner = file.typeName(at: member.parent)?.withoutSystemModule ?? ""
      let type = DesignTokenSpelling.subject(StableHash(owner.pieces(separatedBy: ".").last ?? "").value)
      let parameters =
        member.parameters.map { tokens.inside(groupAt: $0).filter(tokens.isLabel).map(tokens.hash) } ?? []
      return tokens.identifiers(in: file.content(of: member) ?? 0..<0).compactMap { index in
        let isBare = tokens.kind(at: index - 1) != .dot || tokens.has("Self", at: index - 2)
        let isLabel = tokens.kind(at: index + 1) == .colon && !tokens.has("?", at: index - 1)
        guard isBare, !isLabel, tokens.kind(at: index + 1) != .openParen, !parameters.contains(tokens.hash(at: index))
        else { return nil }
        guard takesAll || byName[tokens.spelling(at: index)]?.contains(where: { $0.owner == owner }) == true else {
          return nil
        }
        return DesignTokenMention(
          DesignTokenSpelling(.qualified, tokens.hash(at: index), subject: type), line: tokens.line(at: index))
      }
    }
  }
}
