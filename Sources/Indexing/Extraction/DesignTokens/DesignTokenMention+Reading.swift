import Catalog
import Hashing
import PlainText
import SwiftOutline

extension DesignTokenMention {
  /// Longer strings are sentences, not the names of assets.
  private static let longestName = 80

  /// Finds each member that is read and not called, and each short string.
  static func all(in tokens: SourceTokens) -> [DesignTokenMention] {
    tokens.text.bytes.withUnsafeBytes { bytes in
      var mentions: [DesignTokenMention] = []
      for index in tokens.indices.dropFirst() {
        let before = tokens[index - 1].kind
        let token = tokens[index]
        let qualifier: DesignTokenSpelling.Qualifier
        if before == .dot, token.kind == .identifier, tokens.kind(at: index + 1) != .openParen {
          // A pattern names an enum's case, and those are often called `error` or `primary` too.
          guard !tokens.has("case", at: index - 2) else { continue }
          qualifier = Self.qualifier(beforeDotAt: index - 1, in: tokens, bytes: bytes)
        } else if before == .stringStart, token.kind == .stringText, token.end - token.start <= longestName {
          qualifier = tokens.kind(at: index + 1) == .interpolationStart ? .opening : .quotes
        } else {
          continue
        }
        let spelling = DesignTokenSpelling(qualifier, hash(of: token, in: bytes))
        mentions.append(DesignTokenMention(spelling, line: tokens.text.line(at: token.start)))
      }
      return mentions
    }
  }

  private static func qualifier(beforeDotAt dot: Int, in tokens: SourceTokens, bytes: UnsafeRawBufferPointer)
    -> DesignTokenSpelling.Qualifier
  {
    if tokens[dot].followsSpace || tokens[dot].startsLine { return .implicit }
    guard let base = tokens.token(at: dot - 1) else { return .value }
    switch base.kind {
    case .openParen, .openBracket, .colon: return .implicit
    case .identifier where base.firstByte.isUppercase:
      return DesignTokenSpelling.Qualifier(type: hash(of: base, in: bytes))
    default: return .value
    }
  }

  /// Hashes a token's text, without the backticks around a name.
  private static func hash(of token: SourceToken, in bytes: UnsafeRawBufferPointer) -> StableHash {
    let isQuoted = token.kind == .identifier && token.firstByte == UInt8(ascii: "`") && token.end - token.start > 2
    let margin = isQuoted ? 1 : 0
    var hash = StableHash()
    hash.add(UnsafeRawBufferPointer(rebasing: bytes[token.start + margin..<token.end - margin]))
    return hash
  }

  /// Finds where a design token is named inside its own type, where it needs no qualifier. Each such place is recorded
  /// as if the type's name stood before it.
  static func unqualified(of candidates: [DesignTokenCandidate], in file: SwiftFile) -> [DesignTokenMention] {
    guard !candidates.isEmpty else { return [] }
    let tokens = file.tokens
    let byName = Dictionary(grouping: candidates.filter { !$0.isOfInstance }) { file.declarations[$0.index].name }
    return file.declarations.filter { !$0.kind.hasMembers }.flatMap { member -> [DesignTokenMention] in
      let owner = file.typeName(at: member.parent)?.withoutSystemModule ?? ""
      return tokens.identifiers(in: file.content(of: member) ?? 0..<0).compactMap { index in
        let isBare = tokens.kind(at: index - 1) != .dot || tokens.has("Self", at: index - 2)
        let isLabel = tokens.kind(at: index + 1) == .colon && !tokens.has("?", at: index - 1)
        let isCalled = tokens.kind(at: index + 1) == .openParen
        guard isBare, !isLabel, !isCalled else { return nil }
        let name = tokens.spelling(at: index)
        guard byName[name]?.contains(where: { $0.owner == owner }) == true else { return nil }
        let type = StableHash(owner.pieces(separatedBy: ".").last ?? "")
        return DesignTokenMention(
          DesignTokenSpelling(DesignTokenSpelling.Qualifier(type: type), name), line: tokens.line(at: index))
      }
    }
  }
}
