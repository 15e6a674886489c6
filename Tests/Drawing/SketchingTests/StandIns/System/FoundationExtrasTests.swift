import Testing

struct FoundationExtrasTests {
  @Test func asciiIsAlreadyLatin() {
    let story = #"Text("12.50".applyingTransform(.toLatin, reverse: false) ?? "")"#
    expectTexts(["12.50"], in: story)
  }

  @Test func aHandlerRoundsADecimalNumber() {
    let story =
      """
      let handler = NSDecimalNumberHandler(
        roundingMode: .plain, scale: 1, raiseOnExactness: false, raiseOnOverflow: false, raiseOnUnderflow: false,
        raiseOnDivideByZero: false)
      Text(NSDecimalNumber(string: "1.25").rounding(accordingToBehavior: handler).stringValue)
      """
    expectTexts(["1.3"], in: story)
  }

  @Test func aFormatterTakesItsRarerSettings() {
    let code =
      """
      func price() -> String {
        let formatter = NumberFormatter()
        formatter.formatterBehavior = .behavior10_4
        formatter.allowsFloats = true
        formatter.numberStyle = .decimal
        return formatter.string(from: 1234.5) ?? ""
      }
      """
    let story = "Text(price())"
    expectTexts(["1,234.5"], in: story, below: code)
  }

  @Test func aDictionaryObjectGivesItsValues() {
    let story = #"Text(NSDictionary(dictionary: ["name": "Ada"])["name"] as? String ?? "")"#
    expectTexts(["Ada"], in: story)
  }

  @Test func codeRunsOnTheMainThread() {
    let story = #"Text(Thread.current.isMainThread ? "main" : "other")"#
    expectTexts(["main"], in: story)
  }

  @Test func aMatchIsEqualOnlyToItself() {
    let code =
      """
      func flags() -> String {
        let found = try! NSRegularExpression(pattern: "a").matches(in: "aa", range: NSRange(location: 0, length: 2))
        return found.map { $0 == found.last ? "last" : "inner" }.joined(separator: " ")
      }
      """
    let story = "Text(flags())"
    expectTexts(["inner last"], in: story, below: code)
  }

  @Test func theCharactersOfAnAttributedTextCanBeSearched() {
    let story =
      #"""
      Text("\(NSMutableAttributedString(string: "Our terms").mutableString.range(of: "terms").location)")
      """#
    expectTexts(["4"], in: story)
  }
}
