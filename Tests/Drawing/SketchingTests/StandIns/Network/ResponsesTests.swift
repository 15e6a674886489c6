import Testing

struct ResponsesTests {
  @Test func aResponseFindsAHeaderInAnyCase() {
    let story =
      #"""
      let response = HTTPURLResponse(url: URL(string: "https://example.com/a.png")!, statusCode: 404, httpVersion: nil, headerFields: ["ETag": "a"])!
      Text("\(response.statusCode) \(response.value(forHTTPHeaderField: "etag") ?? "")")
      """#
    expectTexts(["404 a"], in: story)
  }

  @Test func aConfigurationKeepsItsSettings() {
    let code =
      """
      func session() -> URLSession {
        let configuration = URLSessionConfiguration.default
        configuration.timeoutIntervalForRequest = 5
        return URLSession(configuration: configuration)
      }
      """
    let story = #"Text("\(Int(session().configuration.timeoutIntervalForRequest))")"#
    expectTexts(["5"], in: story, below: code)
  }

  @Test func theCacheOfResponsesIsEmpty() {
    let story =
      """
      Text(URLCache.shared.cachedResponse(for: URLRequest(url: URL(string: "https://example.com/a.png")!)) == nil ? "Empty" : "Full")
      """
    expectTexts(["Empty"], in: story)
  }
}
