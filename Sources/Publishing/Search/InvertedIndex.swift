import Containers

/// Entries in numbered slots, and the terms that lead to them.
struct InvertedIndex {
  private(set) var lexicon = Lexicon()
  private var listings: [SearchEntry.Listing?] = []
  /// By the target's hash, which takes a fifth of the room.
  private var slots: [Int: Int] = [:]
  private var freeSlots: [Int] = []
  /// How many entries have been filed so far, which is what updates cost.
  private(set) var filedCount = 0

  /// Leaves alone the entries that are in both lists. Old terms are worked out again, which saves storing them.
  mutating func replace(_ old: [SearchEntry], with new: [SearchEntry]) {
    let before = Self.byTarget(old)
    let after = Self.byTarget(new)
    for (target, entry) in before where after[target] != entry { remove(entry) }
    for (target, entry) in after where before[target] != entry { add(entry) }
  }

  func hits(for query: Query, limit: Int) -> [Hit] {
    var scores = lexicon.relevance(of: query.words, slotCount: listings.count)
    for slot in scores.indices where scores[slot] > 0 { scores[slot] *= listings[slot]?.standing.rawValue ?? 0 }
    for posting in query.exactTerms.flatMap(lexicon.postings) { scores[posting.slot] += exactNameBonus }

    func precedes(_ left: Int, _ right: Int) -> Bool {
      guard scores[left] == scores[right], let first = listings[left], let second = listings[right] else {
        return scores[left] > scores[right]
      }
      return first.precedes(second)
    }
    var best: [Int] = []
    for slot in scores.indices where scores[slot] > 0 {
      if best.count == limit {
        guard let last = best.last, precedes(slot, last) else { continue }
        best.removeLast()
      }
      best.insert(slot, at: best.partitionPoint { !precedes($0, slot) })
    }
    return best.compactMap { listings[$0]?.hit }
  }

  private mutating func add(_ entry: SearchEntry) {
    let slot = freeSlots.popLast() ?? listings.count
    if slot == listings.count { listings.append(entry.listing) } else { listings[slot] = entry.listing }
    slots[entry.listing.hit.target.hashValue] = slot
    for (term, field) in entry.terms { lexicon.add(term, Lexicon.Posting(slot: slot, field: field)) }
    filedCount += 1
  }

  private mutating func remove(_ entry: SearchEntry) {
    guard let slot = slots.removeValue(forKey: entry.listing.hit.target.hashValue) else { return }
    for term in entry.terms.keys { lexicon.remove(term, slot: slot) }
    listings[slot] = nil
    freeSlots.append(slot)
  }

  private static func byTarget(_ entries: [SearchEntry]) -> [Hit.Target: SearchEntry] {
    Dictionary(entries.map { ($0.listing.hit.target, $0) }) { first, _ in first }
  }
}
