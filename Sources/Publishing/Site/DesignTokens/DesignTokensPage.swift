import Catalog
import Containers
import Hashing
import JSON
import PlainText

extension Page {
  init(designTokens asked: DesignTokenSection, _ context: PageContext) {
    let listing = context.reader.designTokens
    var bySection = Dictionary(grouping: listing.all, by: \.section)
    bySection[.unused] = listing.unused.nonEmpty
    let filled = DesignTokenSection.allCases.filter { bySection[$0] != nil }
    // The sidebar leads to the colours, which a repository may not have.
    let section = asked == .colours ? filled.first ?? asked : asked
    let shown = bySection[section] ?? []
    let model = DesignTokenModel(context)
    let groups: [JSON] = Self.families(of: shown).compactMap { tokens -> JSON? in
      guard let first = tokens.first else { return nil }
      let place = first.isAsset ? nil : first.file.name
      return [
        "key": first.id, "family": first.family, "fileName": place, "kind": first.kind.rawValue,
        "count": tokens.count.grouped,
        "tokens": tokens.map(model.data),
      ]
    }
    let tabs: [JSON] = filled.map {
      ["name": $0.title, "url": $0.path, "count": bySection[$0]?.count.grouped, "isCurrent": $0 == section]
    }
    let fonts = context.reader.servesFonts ? shown.compactMap(\.fontFile) : []
    self.init(
      template: "tokens", title: section == .unused ? "Unused tokens" : section.title,
      data: [
        "tabs": tabs, "groups": groups, "hasTokens": !listing.all.isEmpty, "isUnused": section == .unused,
        "hasColours": section == .colours && !shown.isEmpty,
        "hasFonts": section == .type,
        "fontSheet": fonts.isEmpty
          ? nil
          : DesignTokenRoute.fontSheet.url + "?v=" + fonts.reduce(into: StableHash()) { $0.add($1.fingerprint) }.hex,
      ])
  }

  /// Groups tokens by the type or asset catalog that holds them. Families are ordered by kind, and then code before
  /// assets. After that, the family with the most to show is most likely the design system, so it leads.
  private static func families(of tokens: [DesignToken]) -> [[DesignToken]] {
    func key(_ token: DesignToken) -> [String] {
      [token.kind.rawValue, token.family, token.isAsset ? "" : token.file.string]
    }
    let byKey = Dictionary(grouping: tokens, by: key)
    let ranked = tokens.distinct(by: key).map { first in
      let family = byKey[key(first)] ?? []
      let kindOrder = DesignToken.Kind.allCases.firstIndex(of: first.kind) ?? 0
      let shownCount = family.count { !$0.showsNothing }
      return (family: family, rank: (kindOrder, first.isAsset ? 1 : 0, -shownCount))
    }
    return ranked.sorted { $0.rank < $1.rank }.map(\.family)
  }
}
