import Catalog
import Evaluation
import Hashing
import PlainText
import SwiftOutline

extension Mention {
  /// Longer strings are sentences, not the names of assets.
  private static let longestName = 80

  /// Each member that is read and not called, and each short string.
  static func all(in tokens: SourceTokens) -> [Mention] {
    tokens.text.bytes.withUnsafeBytes { bytes in
      func hash(_ token: SourceToken) -> StableHash {
        let margin =
          token.kind == .identifier && token.firstByte == UInt8(ascii: "`") && token.end - token.start > 2 ? 1 : 0
        var hash = StableHash()
        hash.add(UnsafeRawBufferPointer(rebasing: bytes[token.start + margin..<token.end - margin]))
        return hash
      }
      var mentions: [Mention] = []
      for index in tokens.indices.dropFirst() {
        let before = tokens[index - 1].kind
        let token = tokens[index]
        let qualifier: Spelling.Qualifier
        if before == .dot, token.kind == .identifier, tokens.kind(at: index + 1) != .openParen {
          let base = tokens.token(at: index - 2)
          let dot = tokens[index - 1]
          // A pattern names an enum's case, and those are often called `error` or `primary` too.
          guard !tokens.has("case", at: index - 2) else { continue }
          if dot.followsSpace || dot.startsLine || base?.kind == .openParen || base?.kind == .openBracket
            || base?.kind == .colon
          {
            qualifier = .implicit
          } else if let base, base.kind == .identifier, base.firstByte.isUppercase {
            qualifier = .init(type: hash(base))
          } else {
            qualifier = .value
          }
        } else if before == .stringStart, token.kind == .stringText, token.end - token.start <= longestName {
          qualifier = tokens.kind(at: index + 1) == .interpolationStart ? .opening : .quotes
        } else {
          continue
        }
        mentions.append(Mention(Spelling(qualifier, hash(token)), line: tokens.text.line(at: token.start)))
      }
      return mentions
    }
  }

  /// Inside its own type, a token needs no qualifier.
  static func all(of candidates: [DesignTokenCandidate], in file: SwiftFile) -> [Mention] {
    guard !candidates.isEmpty else { return [] }
    let tokens = file.tokens
    let named = Dictionary(grouping: candidates.filter { !$0.isOfInstance }) { file.declarations[$0.index].name }
    return file.declarations.filter { !$0.kind.hasMembers }.flatMap { member -> [Mention] in
      let owner = file.typeName(at: member.parent)?.withoutSystemModule ?? ""
      return tokens.identifiers(in: file.content(of: member) ?? 0..<0).compactMap { index in
        let isBare = tokens.kind(at: index - 1) != .dot || tokens.has("Self", at: index - 2)
        let isLabel = tokens.kind(at: index + 1) == .colon && !tokens.has("?", at: index - 1)
        guard isBare, !isLabel, tokens.kind(at: index + 1) != .openParen,
          named[tokens.spelling(at: index)]?.contains(where: { $0.owner == owner }) == true
        else { return nil }
        return Mention(
          Spelling(.init(type: StableHash(owner.pieces(separatedBy: ".").last ?? "")), tokens.spelling(at: index)),
          line: tokens.line(at: index))
      }
    }
  }
}
