import Catalog
import PlainText

extension SearchEntry {
  init(_ token: DesignToken) {
    let record = Record(
      hit: Hit(target: .designToken(token.key), name: token.name), standing: .designToken, pageName: token.name,
      pageID: token.id,
      position: 0)
    self.init(record: record)
    add(.prose, [token.documentation])
    guard case .colour(let colour, let light, let dark) = token.value else { return }
    // A colour is found by its value too, written as `#rrggbb` or `0xrrggbb`.
    let values = [colour.light, colour.dark].flatMap { [$0.hex] + ($0.alpha == 1 ? [$0.opaqueHex] : []) }.map(\.lowered)
    add(.tag, values + values.map { "0x" + $0.dropFirst() })
    add(.code, light + dark)
  }
}
