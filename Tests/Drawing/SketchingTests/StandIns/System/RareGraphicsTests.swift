import Testing

struct RareGraphicsTests {
  @Test func aColourIsResolvedToItsChannels() {
    let story = "Text(String(Color(red: 1, green: 0.5, blue: 0).resolve(in: .init()).green))"
    expectTexts(["0.5"], in: story)
  }

  @Test func aConcentricRectangleIsAShape() {
    let story =
      """
      Text("A").background(ConcentricRectangle(corners: .concentric(minimum: 12), isUniform: true).fill(.red))
        .clipShape(.rect(corners: .fixed(4)))
      """
    expectTexts(["A"], in: story)
  }

  @Test func aRectangleIsInsetOnEachSide() {
    let story =
      #"""
      Text("\(Int(CGRect(x: 0, y: 0, width: 9, height: 9).inset(by: .init(top: 0, left: 1, bottom: 0, right: 2)).width))")
      """#
    expectTexts(["6"], in: story)
  }

  @Test func aFontCanBeRegistered() {
    let story =
      """
      Text(CTFontManagerRegisterFontsForURL(URL.cachesDirectory as CFURL, .process, nil) ? "Done" : "Failed")
      """
    expectTexts(["Done"], in: story)
  }
}
