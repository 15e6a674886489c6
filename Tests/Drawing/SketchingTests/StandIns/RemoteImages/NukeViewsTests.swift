import Testing

struct NukeViewsTests {
  @Test func aLazyImageHasAnErrorAndNoImage() {
    let story =
      """
      LazyImage(url: URL(string: "https://example.com/a.png")) { state in
        if let image = state.image { image } else if state.error != nil { Text("Failed") }
      }
      """
    expectTexts(["Failed"], in: story)
  }

  @Test func aRequestMayHaveProcessors() {
    let story =
      """
      LazyImage(request: ImageRequest(url: URL(string: "https://example.com/a.png"), processors: [.resize(width: 40)])) { state in
        Text(state.imageContainer?.type == .gif ? "Moving" : "None")
      }.priority(.high)
      """
    expectTexts(["None"], in: story)
  }

  @Test func theCacheOfThePipelineIsEmpty() {
    let story =
      """
      Text(ImagePipeline.shared.cache.cachedData(for: .init(url: URL(string: "https://example.com/a.png"))) == nil ? "Empty" : "Full")
      LazyImage(url: nil)
      """
    expectTexts(["Empty"], in: story)
  }
}
