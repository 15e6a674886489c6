import Testing

struct IdentifiedArraysTests {
  @Test func anExtensionMayNameTheArrayByItsAlias() {
    let code = """
      struct Item: Identifiable { let id: Int }
      extension IdentifiedArrayOf<Item> { static let mock: Self = [Item(id: 4)] }
      """
    expectTexts(["4"], in: #"Text("\(IdentifiedArrayOf<Item>.mock[0].id)")"#, below: code)
  }

  @Test func anElementIsFoundAndChangedByItsIdentifierWhichStaysUnique() {
    let code =
      #"""
      struct Item: Identifiable { let id: Int; var name: String }
      func names() -> String {
        var items: IdentifiedArrayOf<Item> = [Item(id: 1, name: "a"), Item(id: 2, name: "b")]
        items.append(Item(id: 1, name: "again"))
        items[id: 2]?.name = "c"
        return items.map(\.name).joined()
      }
      """#
    let story = "Text(names())"
    expectTexts(["ac"], in: story, below: code)
  }
}
