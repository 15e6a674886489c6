extension Lexicon {
  /// Scores each slot by the sum, over the words, of the best field × match. A slot scores zero unless every word
  /// matches.
  func relevance(of words: [String], slotCount: Int) -> [Int] {
    var totals: [Int] = []
    for word in words {
      var scores = relevance(of: word, slotCount: slotCount)
      for slot in totals.indices {
        scores[slot] = min(scores[slot], totals[slot]) == 0 ? 0 : scores[slot] + totals[slot]
      }
      totals = scores
      guard totals.contains(where: { $0 > 0 }) else { break }
    }
    return totals
  }

  private func relevance(of word: String, slotCount: Int) -> [Int] {
    var scores = [Int](repeating: 0, count: slotCount)
    var startsAName = false
    forEachTerm(startingWith: word) { term in
      term.credit(term.text.utf8.count == word.utf8.count ? .whole : .prefix, to: &scores)
      startsAName = startsAName || term.nameCount > 0
    }
    let letters = Array(word.unicodeScalars)
    guard !startsAName, letters.count >= MatchQuality.shortestMisspelling else { return scores }
    // People seldom get the first letter wrong, and trusting it keeps the search to one part of the lexicon.
    forEachTerm(startingWith: String(letters[0])) { term in
      if term.nameCount > 0, term.text.nearlyStarts(with: letters) { term.credit(.misspelt, to: &scores) }
    }
    return scores
  }
}

extension Lexicon.Term {
  fileprivate func credit(_ match: MatchQuality, to scores: inout [Int]) {
    let factor = match.rawValue
    for posting in postings where match != .misspelt || posting.field.isName {
      scores[posting.slot] = max(scores[posting.slot], posting.weight * factor)
    }
  }
}
