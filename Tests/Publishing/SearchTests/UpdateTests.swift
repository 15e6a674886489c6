import Catalog
import Containers
import Testing

@testable import Search

struct UpdateTests {
  @Test func anEditFilesOnlyTheStoryThatChanged() {
    var catalog = Catalog((0..<50).map { Component("Row\($0)", stories: ["A": "one", "B": "two"]) })
    let index = SearchIndex()
    index.update(to: catalog)
    #expect(index.statistics.filedEntries == 150)

    catalog.components[ComponentID("row7")] = Shared(Component("Row7", stories: ["A": "one", "B": "zebra"]))
    #expect(index.search("zebra", limit: 5, in: catalog).map(\.name) == ["B"])
    #expect(index.statistics.filedEntries == 151)
  }

  @Test func removedEntriesLeaveNoTermsBehind() {
    let index = SearchIndex()
    index.update(to: Catalog((0..<300).map { Component("Row\($0)") }, guides: [Guide("Café", markdown: "按钮")]))
    #expect(index.statistics.terms > 600)
    index.update(to: Catalog())
    #expect(index.statistics.terms == 0)
  }

  @Test(arguments: [UInt64(1), 2, 3])
  func anUpdatedIndexAnswersAsAFreshOneDoes(seed: UInt64) {
    let words = ["Card", "Cart", "Row", "Button", "Badge", "Café", "按钮"]
    var state = seed
    func word() -> String {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return words[Int(state >> 33) % words.count]
    }
    let index = SearchIndex()
    var catalog = Catalog()
    for _ in 0..<60 {
      let component = Component(word() + word(), stories: [word(): word(), "Other \(word())": word() + word()])
      catalog.components[component.id] = word() < "C" ? nil : Shared(component)
      catalog.guides = [Guide(word(), markdown: word())]
      let fresh = SearchIndex()
      for query in [word(), "\(word()) \(word())", "ca", "buton"] {
        #expect(index.search(query, limit: 10, in: catalog) == fresh.search(query, limit: 10, in: catalog))
      }
      #expect(index.statistics.terms == fresh.statistics.terms)
    }
  }
}
