import Catalog
import Containers
import Synchronization

/// Ranked look-up in a catalog. Results depend on the catalog and the query alone, never on earlier updates.
package final class SearchIndex: Sendable {
  /// A search gives at most this many hits. It is more than anyone scrolls through, and keeping the best in order costs
  /// more as they grow.
  package static let mostHits = 500

  private struct State {
    var catalog = Catalog()
    var index = InvertedIndex()

    mutating func update(to new: Catalog) {
      let changed = new.components.keys(differingFrom: catalog.components)
      // The entries of a class and of its own xib each hold something of the other.
      let partners = changed.flatMap { [catalog[$0]?.partner, new[$0]?.partner] }.compactMap(\.self)
      for id in (changed + partners).distinct(by: \.self) {
        index.replace(SearchEntry.all(of: id, in: catalog), with: SearchEntry.all(of: id, in: new))
      }
      for file in new.designTokens.keys(differingFrom: catalog.designTokens) {
        index.replace(
          (catalog.designTokens[file] ?? []).map(SearchEntry.init),
          with: (new.designTokens[file] ?? []).map(SearchEntry.init))
      }
      if new.contracts != catalog.contracts {
        index.replace(catalog.contracts.flatMap(SearchEntry.all), with: new.contracts.flatMap(SearchEntry.all))
      }
      for file in new.payloads.keys(differingFrom: catalog.payloads) {
        let entry = SearchEntry(payload: file)
        index.replace(catalog.payloads[file] == nil ? [] : [entry], with: new.payloads[file] == nil ? [] : [entry])
      }
      if new.guides != catalog.guides {
        index.replace(catalog.guides.map(SearchEntry.init), with: new.guides.map(SearchEntry.init))
      }
      catalog = new
    }
  }

  private let state = Mutex(State())

  package init() {}

  /// Follows a new catalog. The cost is that of what changed since the last one.
  package func update(to catalog: Catalog) {
    state.withLock { $0.update(to: catalog) }
  }

  /// Returns the best hits first. It updates the index under the same lock, so every hit is in `catalog` whatever other
  /// threads search.
  package func search(_ query: String, limit: Int, in catalog: Catalog) -> [Hit] {
    let readings = Query.readings(of: query)
    let limit = min(max(0, limit), Self.mostHits)
    guard !readings.isEmpty else { return [] }
    return state.withLock { state in
      state.update(to: catalog)
      for reading in readings {
        let hits = state.index.hits(for: reading, limit: limit)
        if !hits.isEmpty { return hits }
      }
      return []
    }
  }

  var statistics: (terms: Int, filedEntries: Int) {
    state.withLock { ($0.index.lexicon.termCount, $0.index.filedCount) }
  }
}
