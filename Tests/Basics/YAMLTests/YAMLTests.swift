import JSON
import Testing
import YAML

private func parse(_ text: String) -> JSON? { YAML.parse(Array(text.utf8)) }

@Test func mapsListsAndAnchorsAreRead() {
  let value = parse("base: &base {type: framework}\nkit:\n  <<: *base\n  sources:\n    - A\n    - 'B C'\n")
  #expect(value?["kit"]?["type"]?.string == "framework")
  #expect(value?["kit"]?["sources"]?.elements.compactMap(\.string) == ["A", "B C"])
}

@Test func brokenTextGivesNothing() { #expect(parse("a: [1,\nb: }") == nil) }
