import Hashing
import Testing

struct StableHashTests {
  @Test func aHashTellsWhereItsPiecesEnd() {
    var first = StableHash("ab")
    var second = StableHash("a")
    first.add("c")
    second.add("bc")
    #expect(first != second)
    #expect(StableHash("é") == StableHash([0xC3, 0xA9]))
  }
}
