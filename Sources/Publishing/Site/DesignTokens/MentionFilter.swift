import Catalog

/// Nearly every mention is of something other than a token. This drops most of those by the low bits of a name's hash.
struct MentionFilter: Sendable {
  private static let size: UInt64 = 1 << 18

  private var isName = [Bool](repeating: false, count: Int(size))
  /// The pieces of assets' names are common words, so they are kept apart from the members that are spelled alike.
  private var isPiece = [Bool](repeating: false, count: Int(size))

  init(_ tokens: [DesignToken]) {
    for spelling in tokens.lazy.flatMap(\.spellings) {
      let slot = Int(spelling.name % Self.size)
      if spelling.form == .piece { isPiece[slot] = true } else { isName[slot] = true }
    }
  }

  func mayMatter(_ mention: DesignTokenMention) -> Bool {
    let slot = Int(mention.spelling.name % Self.size)
    return switch mention.spelling.form {
    case .declaredPlace: true
    case .piece: isPiece[slot]
    case .declaredCase, .quoted: isName[slot] || isPiece[slot]
    default: isName[slot]
    }
  }
}
