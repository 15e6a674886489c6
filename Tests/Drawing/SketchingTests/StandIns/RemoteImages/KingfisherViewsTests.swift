import Testing

struct KingfisherViewsTests {
  @Test func aKingfisherImageShowsItsPlaceholder() {
    let story =
      """
      KFImage(URL(string: "https://example.com/a.png")).resizable().fade(duration: 1).placeholder { Text("Soon") }.frame(width: 90, height: 90)
      """
    expectTexts(["Soon"], in: story)
  }

  @Test func aViewForAFailureReplacesThePlaceholder() {
    let story =
      """
      KFImage.url(URL(string: "https://example.com/a.png")).placeholder { Text("Soon") }.onFailureView { Text("Failed") }
      """
    expectTexts(["Failed"], in: story)
  }

  @Test func anAnimatedImageGivesItsPlaceholderNoProgress() {
    let story =
      #"""
      KFAnimatedImage(URL(string: "https://example.com/a.png")).configure { $0.framePreloadCount = 3 }.placeholder { Text("\(Int($0.fractionCompleted))") }
      """#
    expectTexts(["0"], in: story)
  }

  @Test func aKingfisherImageReportsItsFailure() {
    let code =
      """
      struct Card: View {
        @State var text = "Waiting"
        var body: some View {
          Text(text)
          KFImage(URL(string: "https://example.com/a.png")).onSuccess { _ in text = "Loaded" }.onFailure { _ in text = "Failed" }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Failed"], in: story, below: code)
  }
}
