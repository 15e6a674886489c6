extension String {
  /// The candidate that this is most likely a misspelling of, for "did you mean". The first wins a tie.
  package func closest(among candidates: [String]) -> String? {
    let typed = utf8.map(\.lowercased)
    // Beyond one slip in three letters, suggestions are more often wrong than right.
    let mostSlips = Swift.max(1, typed.count / 3)
    var best: String?
    var distanceToBeat = mostSlips + 1
    for candidate in candidates where abs(candidate.utf8.count - typed.count) < distanceToBeat {
      let distance = editDistance(typed, candidate.utf8.map(\.lowercased))
      guard distance < distanceToBeat else { continue }
      best = candidate
      distanceToBeat = distance
    }
    return best
  }
}

/// Counts the insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
  // A row holds the distances from one prefix of `left` to every prefix of `right`.
  var rowBeforeLast: [Int] = []
  var lastRow = Array(0...right.count)
  for i in left.indices {
    var row = [i + 1]
    for j in right.indices {
      let deleting = lastRow[j + 1] + 1
      let inserting = row[j] + 1
      let replacing = lastRow[j] + (left[i] == right[j] ? 0 : 1)
      var cost = min(deleting, inserting, replacing)
      let isSwap = i > 0 && j > 0 && left[i] == right[j - 1] && left[i - 1] == right[j]
      if isSwap { cost = min(cost, rowBeforeLast[j - 1] + 1) }
      row.append(cost)
    }
    rowBeforeLast = lastRow
    lastRow = row
  }
  return lastRow[right.count]
}
