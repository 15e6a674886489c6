extension String {
  /// The candidate that this is most likely a misspelling of, for "did you mean". The first wins a tie.
  package func closest(among candidates: [String]) -> String? {
    let typed = utf8.map(\.lowercased)
    // Beyond one slip in three letters, suggestions are more often wrong than right.
    var best: (candidate: String?, distance: Int) = (nil, Swift.max(1, typed.count / 3) + 1)
    for candidate in candidates where abs(candidate.utf8.count - typed.count) < best.distance {
      let distance = editDistance(typed, candidate.utf8.map(\.lowercased))
      if distance < best.distance { best = (candidate, distance) }
    }
    return best.candidate
  }
}

/// The insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
  var (older, previous) = ([Int](), Array(0...right.count))
  for i in left.indices {
    var row = [i + 1]
    for j in right.indices {
      var cost = min(previous[j + 1] + 1, row[j] + 1, previous[j] + (left[i] == right[j] ? 0 : 1))
      if i > 0, j > 0, left[i] == right[j - 1], left[i - 1] == right[j] { cost = min(cost, older[j - 1] + 1) }
      row.append(cost)
    }
    (older, previous) = (previous, row)
  }
  return previous[right.count]
}
