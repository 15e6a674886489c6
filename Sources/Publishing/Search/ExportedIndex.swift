import Catalog
import JSON

/// The index as files, for `Public/js/static-search.js`. All that it takes to rank is worked out here or passed on.
package struct ExportedIndex {
  /// A shard is one file of terms, and this is its largest size in postings and letters. That is about 10 KB gzipped: a
  /// word seldom needs more than one shard, nor a shard a second trip.
  private static let fullestShard = 8000

  /// Every entry, in the order that settles equal scores. A posting names an entry by its place in this list.
  package let hits: [Hit]
  /// Runs of terms in order, each `[term, postings in names, other postings]`. A list of postings holds, for each,
  /// the distance from the last one's place and then the field's weight.
  package private(set) var shards: [JSON] = []
  private var firstTerms: [String] = []
  private var standings: [JSON] = []

  package init(_ catalog: Catalog) {
    var entries = catalog.components.values.flatMap { SearchEntry.all(of: $0.value.id, in: catalog) }
    entries += catalog.guides.map(SearchEntry.init)
    entries += catalog.designTokens.values.joined().map(SearchEntry.init)
    entries += catalog.contracts.flatMap(SearchEntry.all)
    entries += catalog.payloads.map { SearchEntry(payload: $0.key) }
    entries.sort { $0.record.precedes($1.record) }
    hits = entries.map(\.record.hit)
    var postings: [String: [Lexicon.Posting]] = [:]
    for (slot, entry) in entries.enumerated() {
      for (term, field) in entry.terms { postings[term, default: []].append(.init(slot: slot, field: field)) }
      if slot == 0 || entries[slot - 1].record.standing != entry.record.standing {
        standings.append([slot, entry.record.standing.rawValue].json)
      }
    }
    fillShards(with: postings)
  }

  private mutating func fillShards(with postings: [String: [Lexicon.Posting]]) {
    var shard: [JSON] = []
    var size = 0
    // JavaScript orders strings by their UTF-16.
    for (term, list) in postings.sorted(by: { $0.key.utf16.lexicographicallyPrecedes($1.key.utf16) }) {
      if size + list.count > Self.fullestShard, !shard.isEmpty {
        shards.append(.array(shard))
        shard = []
        size = 0
      }
      if shard.isEmpty { firstTerms.append(term) }
      shard.append(
        [term.json, Self.packed(list.filter(\.field.isName)), Self.packed(list.filter { !$0.field.isName })].json)
      size += list.count + term.utf8.count
    }
    if !shard.isEmpty { shards.append(.array(shard)) }
  }

  /// Each shard's first term, the place at which each standing starts, and the ranking's constants.
  package var manifest: JSON {
    [
      "firstTerms": firstTerms, "standings": standings, "whole": MatchQuality.whole.rawValue,
      "prefix": MatchQuality.prefix.rawValue,
      "misspelt": MatchQuality.misspelt.rawValue, "shortestMisspelling": MatchQuality.shortestMisspelling,
      "exactNameBonus": exactNameBonus, "mostHits": SearchIndex.mostHits,
    ]
  }

  private static func packed(_ postings: [Lexicon.Posting]) -> JSON {
    var last = 0
    var numbers: [JSON] = []
    for posting in postings {
      numbers += [.int(posting.slot - last), .int(posting.weight)]
      last = posting.slot
    }
    return .array(numbers)
  }
}
