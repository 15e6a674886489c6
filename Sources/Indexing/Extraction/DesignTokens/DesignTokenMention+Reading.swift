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
    guard tokens.kind(at: index + 1) != .openParen else { return nil }
    let name = tokens.hash(at: index)
    // A pattern mostly names an enum's case, whatever the code around it gives.
    guard !tokens.has("case", at: base) else { return DesignTokenSpelling(.given, name) }
    guard continuesValue(dot, in: tokens) else { return expectation.spelling(ofMember: name, afterDotAt: dot) }
    guard tokens.isCapitalised(at: base) else { return DesignTokenSpelling(.ofValue, name) }
    return DesignTokenSpelling(.qualified, name, subject: DesignTokenSpelling.subject(tokens.hash(at: base)))
  }

  /// Whether a dot belongs to what stands before it, on its own line or the one above.
  private static func continuesValue(_ dot: Int, in tokens: SourceTokens) -> Bool {
    switch tokens[dot - 1].kind {
    case .openParen, .openBracket, .openBrace, .colon, .comma: false
    case .identifier where tokens[dot].startsLine:
      !["return", "in", "try", "await"].contains(tokens.spelling(at: dot - 1))
    case .closeParen where tokens[dot].startsLine, .closeBracket where tokens[dot].startsLine: true
    default: !tokens[dot].followsSpace && !tokens[dot].startsLine
    }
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

  /// Finds messages to a class, as in `[UIColor brand]`, and Xcode's constants for assets, such as `ACImageNameLogo`.
  static func all(inObjectiveC tokens: SourceTokens) -> [DesignTokenMention] {
    let special = tokens.identifiers(in: tokens.indices).compactMap { index -> DesignTokenMention? in
      guard tokens.isCapitalised(at: index) else { return nil }
      let isMessage = tokens.kind(at: index - 1) == .openBracket && tokens.kind(at: index + 2) == .closeBracket
      if isMessage {
        let type = DesignTokenSpelling.subject(tokens.hash(at: index))
        return DesignTokenMention(
          DesignTokenSpelling(.qualified, tokens.hash(at: index + 1), subject: type), line: tokens.line(at: index))
      }
      let name = tokens.spelling(at: index)
      guard let symbol = name.removingPrefix("ACImageName") ?? name.removingPrefix("ACColorName") else { return nil }
      return DesignTokenMention(DesignTokenSpelling(.generated, symbol.lowercasingFirst), line: tokens.line(at: index))
    }
    return all(in: tokens) + special
  }

  /// Finds where a design token is named inside its own type, where it needs no qualifier. Each such place is recorded
  /// as if the type's name stood before it.
  ///
  /// An extension may name the tokens of another file, so in one that could have any, every bare name is recorded.
  static func unqualified(of candidates: [DesignTokenCandidate], in file: SwiftFile) -> [DesignTokenMention] {
    let tokens = file.tokens
    guard !candidates.isEmpty || file.declarations.contains(where: { $0.kind == .extension }) else { return [] }
    let ownersByName = Dictionary(grouping: candidates) { file.declarations[$0.index].name }.mapValues {
      $0.map(\.owner)
    }
    return file.declarations.flatMap { member -> [DesignTokenMention] in
      guard !member.kind.hasMembers, let parent = file.parent(of: member) else { return [] }
      let takesAll =
        parent.kind == .extension && (member.modifiers.contains(.static) || DesignTokenHolder.mayHoldScale(parent))
      guard takesAll || !candidates.isEmpty else { return [] }
      let home = file.typeName(at: member.parent)?.withoutSystemModule ?? ""
      return bareNames(in: member, of: file).compactMap { index in
        let owners = ownersByName[tokens.spelling(at: index)] ?? []
        guard let owner = home.dottedPrefixes.last(where: owners.contains) ?? (takesAll ? home : nil) else {
          return nil
        }
        let type = DesignTokenSpelling.subject(StableHash(owner.pieces(separatedBy: ".").last ?? "").value)
        return DesignTokenMention(
          DesignTokenSpelling(.qualified, tokens.hash(at: index), subject: type), line: tokens.line(at: index))
      }
    }
  }

  /// The names that a member's code and default arguments read with nothing before them, its parameters aside.
  private static func bareNames(in member: Declaration, of file: SwiftFile) -> [Int] {
    let tokens = file.tokens
    let list = member.parameters.map(tokens.inside(groupAt:)) ?? 0..<0
    let parameters = list.filter(tokens.isLabel).map(tokens.hash)
    let defaults = tokens.identifiers(in: list).filter { tokens.kind(at: $0 - 1) == .operator }
    let inCode = tokens.identifiers(in: file.content(of: member) ?? 0..<0).filter { index in
      let isBare = tokens.kind(at: index - 1) != .dot || tokens.has("Self", at: index - 2)
      return isBare && !tokens.isArgumentLabel(at: index) && !parameters.contains(tokens.hash(at: index))
    }
    return (defaults + inCode).filter { tokens.kind(at: $0 + 1) != .openParen }
  }
}
