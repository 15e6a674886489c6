/// Matches by each key in turn what the earlier keys left. The new come in their order, and then what is gone.
func pair<Item>(_ old: [Item], _ new: [Item], by keys: [(Item) -> String]) -> [(Item?, Item?)] {
  var partners = [Int?](repeating: nil, count: new.count)
  var unmatched = Array(old.indices)
  for key in keys {
    var candidates = Dictionary(grouping: unmatched.reversed()) { key(old[$0]) }
    for index in new.indices where partners[index] == nil { partners[index] = candidates[key(new[index])]?.popLast() }
    unmatched = candidates.values.joined().sorted()
  }
  return zip(partners, new).map { ($0.map { old[$0] }, $1) } + unmatched.map { (old[$0], nil) }
}
