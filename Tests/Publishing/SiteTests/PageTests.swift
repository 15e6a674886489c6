import Catalog
import Site
import Testing

@Test(arguments: [
  Route.page(.index), .page(.group(["kit", "表单"])), cardPage, .page(.guide("a-b")), .page(.coverage),
  .page(.problems), .page(.sidebar), .designTokens(.page(.type)), .designTokens(.fontSheet), .review(.changes),
  .contracts(.contract("feed", .playground)), .api(.storybookIndex), .text(.guide("a-b")),
])
func aRouteIsFoundAtItsOwnAddress(route: Route) throws {
  #expect(Route(path: try #require(route.url.removingPercentEncoding)) == route)
}

@Test(arguments: ["components/card", "components//card/", "/", "groups/", "components/a/b/"])
func otherPathsAreNoRoute(path: String) {
  #expect(Route(path: path) == nil)
}

@Test func aPictureHasItsSizeInPointsAndAVersionedAddress() throws {
  let page = try #require(try html(cardPage, in: edition(component("Card", snapshots: [snapshot("a b#.png")]))))
  #expect(page.contains(#"src="../../files/a%20b%23.png?v=ff" width="200" height="44""#))
}

@Test func labelsAndRepeatedVariantsShowTogetherWhileAxesAreSwitched() throws {
  let snapshots = [
    snapshot("1.png"), snapshot("2.png", axes: [.appearance: "dark"]), snapshot("3.png", label: "long"),
    snapshot("4.png"),
  ]
  let page = try #require(try html(cardPage, in: edition(component("Card", snapshots: snapshots))))
  #expect(page.ranges(of: "data-shown").count == 3)
  #expect(page.contains(#"data-setting="appearance">"#))
}

@Test func groupsWhoseNamesDifferOnlyInCaseSharePage() throws {
  let kit = edition(component("Card", group: ["UI Kit"]), component("Chip", group: ["ui-kit"]))
  #expect(try html(.page(.group(["ui-kit"])), in: kit)?.contains("2 components") == true)
}

@Test func aVeryDeepGroupIsStillListed() throws {
  let kit = edition(component("Card", group: (0..<5000).map(String.init)))
  #expect(try html(.page(.sidebar), in: kit)?.contains("components/card/") == true)
}

@Test func aCallsBlanksKeepTheirDelimitersForCopying() throws {
  var card = component("Card")
  card.reference.calls = ["Card(action: <#() -> Void#>)"]
  let page = try #require(try html(cardPage, in: edition(card)))
  #expect(page.contains("<span hidden>&lt;#</span>() -&gt; Void<span hidden>#&gt;</span></span>)"))
}
