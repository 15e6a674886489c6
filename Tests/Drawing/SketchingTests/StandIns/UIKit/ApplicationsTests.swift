import Testing

struct ApplicationsTests {
  @Test func theAppIsActive() {
    let story = #"Text(UIApplication.shared.applicationState == .active ? "active" : "away")"#
    expectTexts(["active"], in: story)
  }

  @Test func theKeyWindowFillsTheScreen() {
    let story =
      """
      let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
      let window = scenes.flatMap { $0.windows }.first { $0.isKeyWindow }
      Text(window?.bounds == UIScreen.main.bounds ? "full" : "part")
      """
    expectTexts(["full"], in: story)
  }

  @Test func aWebAddressCanBeOpened() {
    let story = #"Text(UIApplication.shared.canOpenURL(URL(string: "https://example.com")!) ? "yes" : "no")"#
    expectTexts(["yes"], in: story)
  }
}
