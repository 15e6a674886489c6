import Testing

struct LumberjackTests {
  @Test func aMessageIsNotWorkedOut() {
    let code =
      """
      func boom() -> String { fatalError() }
      """
    let story =
      #"""
      let _ = DDLogError("\(boom())")
      Text("Done")
      """#
    expectTexts(["Done"], in: story, below: code)
  }

  @Test func aFunctionCanBeNamedWithItsModule() {
    let code =
      """
      import CocoaLumberjack
      """
    let story =
      """
      let _ = CocoaLumberjack.DDLogInfo("a", level: CocoaLumberjack.dynamicLogLevel, ddlog: DDLog.sharedInstance)
      Text("Done")
      """
    expectTexts(["Done"], in: story, below: code)
  }

  @Test func theLevelCanBeChanged() {
    let story =
      #"""
      let _ = { dynamicLogLevel = .info }()
      Text("\(dynamicLogLevel.rawValue)")
      """#
    expectTexts(["7"], in: story)
  }
}
