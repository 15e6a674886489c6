import Testing

struct KeyboardsTests {
  @Test func aKeyboardTypeCanBeCompared() {
    let code =
      """
      let type: UIKeyboardType = .decimalPad
      """
    let story = #"Text(type == .default ? "letters" : "digits")"#
    expectTexts(["digits"], in: story, below: code)
  }

  @Test func aContentTypeCanBeAbsent() {
    let code =
      """
      let type: UITextContentType? = nil
      """
    let story = #"Text(type == .password ? "secret" : "plain")"#
    expectTexts(["plain"], in: story, below: code)
  }

  @Test func aReturnKeyHasTheNumberThatUIKitGivesIt() {
    let story = #"Text("\(UIReturnKeyType.done.rawValue)")"#
    expectTexts(["9"], in: story)
  }
}
