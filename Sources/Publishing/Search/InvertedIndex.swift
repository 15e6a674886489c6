import Containers

/// Keeps each entry in a numbered slot, and the terms that lead to those slots.
struct InvertedIndex {
  private(set) var lexicon = Lexicon()
  private var records: [SearchEntry.Record?] = []
  /// Each entry's slot. The key is the hash of its target, which takes a fifth of the room of the target itself.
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

  /// Scores every entry as Ranking.swift describes, and returns the best ones in order.
  func hits(for query: Query, limit: Int) -> [Hit] {
    var scores = lexicon.relevance(of: query.words, slotCount: records.count)
    for slot in scores.indices where scores[slot] > 0 { scores[slot] *= records[slot]?.standing.rawValue ?? 0 }
    for posting in query.exactTerms.flatMap(lexicon.postings) { scores[posting.slot] += exactNameBonus }

    func precedes(_ left: Int, _ right: Int) -> Bool {
      guard scores[left] == scores[right], let first = records[left], let second = records[right] else {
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
    return best.compactMap { records[$0]?.hit }
  }

  private mutating func add(_ entry: SearchEntry) {
    let slot = freeSlots.popLast() ?? records.count
    if slot == records.count { records.append(entry.record) } else { records[slot] = entry.record }
    slots[entry.record.hit.target.hashValue] = slot
    for (term, field) in entry.terms { lexicon.add(term, Lexicon.Posting(slot: slot, field: field)) }
    filedCount += 1
  }

  private mutating func remove(_ entry: SearchEntry) {
    guard let slot = slots.removeValue(forKey: entry.record.hit.target.hashValue) else { return }
    for term in entry.terms.keys { lexicon.remove(term, slot: slot) }
    records[slot] = nil
    freeSlots.append(slot)
  }

  private static func byTarget(_ entries: [SearchEntry]) -> [Hit.Target: SearchEntry] {
    Dictionary(entries.map { ($0.record.hit.target, $0) }) { first, _ in first }
  }
}
