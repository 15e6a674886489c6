import JSON
import Testing

struct JSONSkimmerTests {
  private static let sample = Array(#"{"a": [10, true, null, {}, []], "b\n": {"c": "\u00e9 \"é\""}}"#.utf8)

  @Test func plainJSONNeedsNoParser() {
    #expect(JSONSkimmer.isSurelyValid(Self.sample))
  }

  @Test func whateverItTakesAfterAnyOneEditTheParserTakesToo() {
    let replacements: [[UInt8]] = [[]] + "{}[],:\"\\01-.ux \t\n\0".utf8.map { [$0] }
    for place in Self.sample.indices {
      for range in [place..<place, place..<place + 1, place..<Self.sample.count] {
        for replacement in replacements {
          var bytes = Self.sample
          bytes.replaceSubrange(range, with: replacement)
          let parses = (try? JSONNode.parse(bytes, asFoundation: true)) != nil
          #expect(parses || !JSONSkimmer.isSurelyValid(bytes), "\(String(decoding: bytes, as: UTF8.self))")
        }
      }
    }
  }

  @Test(arguments: [64, 65]) func itNestsAsDeeplyAsTheParser(depth: Int) {
    let bytes = Array((String(repeating: "[", count: depth) + String(repeating: "]", count: depth)).utf8)
    #expect(JSONSkimmer.isSurelyValid(bytes) == ((try? JSONNode.parse(bytes, asFoundation: true)) != nil))
  }
}
