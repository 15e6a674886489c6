import Catalog
import Hashing
import PlainText

/// Decides whether a mention names a design token, by what the repository declares.
struct MentionReader {
  enum Verdict {
    case use
    /// It is not counted, but the token is not called unused.
    case possibleUse
    case somethingElse
  }

  /// Nothing is an alias or a subclass of these, so a member after one of them is no token of another type.
  private static let systemTypes = Set(
    ["Color", "UIColor", "NSColor", "Font", "UIFont", "NSFont", "CGFloat", "Image", "UIImage"].map {
      DesignTokenSpelling.subject(StableHash($0).value)
    })

  /// The cases and static members that share a token's name, by that name.
  private var members: [UInt64: Set<DesignTokenSpelling>] = [:]
  /// The types that are written for each parameter and property.
  private var placeTypes: [UInt64: Set<UInt32>] = [:]

  /// The names of the cases and the whole strings that may be pieces of an asset's name.
  private var words: Set<UInt64> = []

  init(_ mentions: some Sequence<DesignTokenMention>) {
    for spelling in mentions.lazy.map(\.spelling) {
      if spelling.form == .declaredCase || spelling.form == .quoted { words.insert(spelling.name) }
      switch spelling.form {
      case .declaredCase, .declaredStatic: members[spelling.name, default: []].insert(spelling)
      case .declaredPlace: placeTypes[spelling.name, default: []].insert(spelling.subject)
      default: break
      }
    }
  }

  func verdict(on written: DesignTokenSpelling, for token: DesignToken) -> Verdict {
    let own = token.spellings.filter { $0.name == written.name }
    func has(_ form: DesignTokenSpelling.Form) -> Bool { own.contains { $0.form == form } }

    switch written.form {
    case .qualified: return verdict(onQualified: written, own: own)
    case .expected, .given, .givenAsColour, .givenAsFont, .givenAsLength, .givenAsImage:
      guard has(.given) else { return .somethingElse }
      return isExpected(token, own: own, at: written) ? .use : .possibleUse
    case .ofValue:
      // The value may be a type, as in `theme.colors.brand`.
      let isOfOwnType =
        own.contains { $0.form == .qualified && !Self.systemTypes.contains($0.subject) } && !token.isAsset
      return has(.ofValue) ? .use : isOfOwnType ? .possibleUse : .somethingElse
    case .generated, .opening: return has(written.form) ? .use : .somethingElse
    case .quoted: return has(.quoted) ? .use : has(.data) ? .possibleUse : .somethingElse
    case .piece, .data: return has(written.form) ? .possibleUse : .somethingElse
    case .declaredCase: return has(.data) ? .possibleUse : .somethingElse
    case .declaredStatic, .declaredPlace: return .somethingElse
    }
  }

  /// Whether an asset's name starts with a case or a string, and ends with another or with a number. Then code may put it
  /// together from values, as in `"\(hue)\(shade)"`.
  func mayBeComposed(_ token: DesignToken) -> Bool {
    func isKnown(_ end: DesignTokenSpelling.End) -> Bool {
      token.spellings.contains { $0.form == .piece && $0.subject == end.rawValue && words.contains($0.name) }
    }
    return isKnown(.start) && (token.name.last?.isNumber == true || isKnown(.finish))
  }

  private func verdict(onQualified written: DesignTokenSpelling, own: [DesignTokenSpelling]) -> Verdict {
    if own.contains(written) { return .use }
    let declared = members[written.name]?.first { $0.subject == written.subject }
    if own.contains(where: { $0.form == .generated }) { return declared?.form == .declaredCase ? .somethingElse : .use }
    guard declared == nil, !Self.systemTypes.contains(written.subject) else { return .somethingElse }
    // The type may be an alias or a subclass.
    return own.contains { $0.form == .qualified || $0.form == .ofValue } ? .possibleUse : .somethingElse
  }

  /// Whether the place of a member with only a dot before it takes a value of the token's type.
  private func isExpected(_ token: DesignToken, own: [DesignTokenSpelling], at written: DesignTokenSpelling) -> Bool {
    let owners = Set(own.filter { $0.form == .qualified }.map(\.subject))
    if written.form == .expected { return owners.contains(written.subject) }
    if let types = placeTypes[UInt64(written.subject)] { return !types.isDisjoint(with: owners) }
    switch written.form {
    case .givenAsColour: return token.kind == .color
    case .givenAsFont: return token.kind == .font
    case .givenAsLength: return token.kind == .spacing || token.kind == .radius
    case .givenAsImage: return token.kind == .image
    default:
      // Where nothing is known, only a name that nothing else would have counts.
      let hasRival = members[written.name]?.contains {
        !owners.contains($0.subject) && !Self.systemTypes.contains($0.subject)
      }
      return hasRival != true && token.name.pieces(separatedBy: ".").last?.identifierWords.count ?? 0 > 1
    }
  }
}
