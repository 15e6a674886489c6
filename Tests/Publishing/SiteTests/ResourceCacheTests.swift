import Catalog
import Containers
import Edition
import Paths
import Site
import Testing

private func makeCache(capacity: Int = 1 << 20) throws -> ResourceCache<String> {
  ResourceCache(site: Site(theme: try Theme()), capacity: capacity) { String(decoding: $0.bytes, as: UTF8.self) }
}

@Test func aPageOutlivesAChangeToAnotherComponent() throws {
  let cache = try makeCache()
  let page = try #require(cache.value(for: cardPage, in: edition(component("Card"))))
  #expect(cache.cached(cardPage, in: edition(component("Card"), component("Badge"), revision: 2)) == page)
}

@Test func aPageIsRenderedAgainWhenAnythingThatItLookedUpChanges() throws {
  let card = component("Card", documentation: "See ``Badge``. ![](a.png)\n```story\nchip--plain\n```")
  let changes: [(inout Edition) -> Void] = [
    { $0.catalog.symbols["Badge"] = [ComponentID("badge")] },
    { $0.catalog.images[RepoPath("a.png")] = snapshot("a.png").image },
    { $0.catalog.components[ComponentID("chip")] = Shared(component("Chip")) },
    { $0.catalog.diagnostics[card.file] = [Diagnostic(.syntaxError, file: card.file, message: "Unclosed")] },
    { $0.configuration.title = "Renamed" },
    { $0.configuration.sourceURL = "https://example.com/{path}" },
    { $0.sourceHost = SourceHost(pattern: "https://example.org/{path}") },
  ]
  for change in changes {
    let cache = try makeCache()
    let before = cache.value(for: cardPage, in: edition(card))
    var next = edition(card, revision: 2)
    change(&next)
    #expect(cache.value(for: cardPage, in: next) != before)
    #expect(try cache.value(for: cardPage, in: next) == html(cardPage, in: next))
  }
}

@Test func aFullCacheDropsWhatWasUsedLongestAgo() throws {
  let kit = edition(component("Card"), component("Chip"), component("Cell"), component("Clip"), component("Cube"))
  let size = try #require(try html(cardPage, in: kit)).utf8.count
  let cache = try makeCache(capacity: size * 9 / 2)
  for name in ["card", "chip", "cell", "clip", "card", "cube"] {
    _ = cache.value(for: .page(.component(ComponentID(name))), in: kit)
  }
  #expect(cache.cached(.page(.component(ComponentID("chip"))), in: kit) == nil)
  #expect(cache.cached(cardPage, in: kit) != nil)
}
