import Testing

struct OrderedCollectionsTests {
  @Test func anOrderedSetKeepsTheFirstOfEqualElements() {
    let story =
      #"""
      let names: OrderedSet<String> = ["b", "a", "b", "c"]
      ForEach(names.subtracting(["c"]).union(["d", "a"]), id: \.self) { Text($0) }
      """#
    expectTexts(["b", "a", "d"], in: story)
  }

  @Test func anOrderedDictionaryKeepsItsOrderAfterARemoval() {
    let code =
      """
      func scores() -> OrderedDictionary<String, Int> {
        var scores: OrderedDictionary<String, Int> = ["c": 1, "b": 2, "a": 3]
        scores["c"] = nil
        scores["d", default: 3] += 1
        return scores
      }
      """
    let story = #"Text(scores().map { "\($0.key)\($0.value)" }.joined())"#
    expectTexts(["b2a3d4"], in: story, below: code)
  }

  @Test func groupsStandInTheOrderOfTheirFirstValues() {
    let story =
      #"""
      let groups = OrderedDictionary(grouping: ["one", "three", "two"], by: \.count)
      ForEach(groups.elements, id: \.key) { Text($0.value.joined(separator: " ")) }
      """#
    expectTexts(["one two", "three"], in: story)
  }
}
