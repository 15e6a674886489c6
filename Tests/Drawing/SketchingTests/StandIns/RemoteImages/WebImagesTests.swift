import Testing

struct WebImagesTests {
  @Test func aWebImageShowsItsPlaceholder() {
    let story =
      """
      WebImage(url: URL(string: "https://example.com/a.png")) { $0.resizable() } placeholder: { Text("Soon") }.indicator(.activity)
      """
    expectTexts(["Soon"], in: story)
  }

  @Test func aWebImageTakesItsPlaceholderFromAModifier() {
    let story =
      """
      WebImage(url: URL(string: "https://example.com/a.png")).resizable().placeholder { Text("Soon") }
      """
    expectTexts(["Soon"], in: story)
  }

  @Test func thePhaseOfAWebImageIsAFailure() {
    let story =
      """
      WebImage(url: URL(string: "https://example.com/a.png")) { phase in Text(phase.error == nil ? "Soon" : "Failed") }
      """
    expectTexts(["Failed"], in: story)
  }

  @Test func aCachedImageIsDrawnAsAnAsyncImageIs() {
    let story =
      """
      CachedAsyncImage(url: URL(string: "https://example.com/a.png")) { $0 } placeholder: { Text("Soon") }
      CachedAsyncImage(url: nil) { phase in Text(phase.image == nil ? "None" : "Some") }
      """
    expectTexts(["Soon", "None"], in: story)
  }
}
