import Catalog
import Paths
import Testing

@Test(arguments: [
  ("PrimaryButton", "primarybutton"), ("UI Kit", "ui-kit"), ("Über uns", "über-uns"), ("a -- b", "a-b"),
])
func aSlugIsLowerCaseWordsWithOneDashBetween(name: String, slug: String) {
  #expect(name.slug == slug)
}

@Test func aStorysIDIsItsComponentAndItsAnchor() {
  let id = StoryID(component: ComponentID("primary-button"), anchor: "long-title")
  #expect(id.string == "primary-button--long-title")
  #expect(StoryID("primary-button--long-title") == id)
  #expect(StoryID("primary-button") == nil)
}

@Test func problemsAreOrderedByFileAndThenByLine() {
  var catalog = Catalog()
  for name in ["B.swift", "A.swift"] {
    let file = RepoPath(name)
    catalog.diagnostics[file] = [10, 9].map { Diagnostic(.limitExceeded, file: file, line: $0, message: "") }
  }
  let places = catalog.orderedDiagnostics.map { "\($0.file):\($0.line ?? 0)" }
  #expect(places == ["A.swift:9", "A.swift:10", "B.swift:9", "B.swift:10"])
}

@Test func aColourIsRoundedAndClippedToEightBits() {
  #expect(RGBA(red: -1, green: 0.5, blue: 2, alpha: 1).hex == "#0080FFFF")
  #expect(RGBA(red: .nan, green: 0, blue: 0, alpha: 0).hex == "#00000000")
}
