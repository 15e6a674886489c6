import Testing

struct DurationFormatsTests {
  @Test func aDurationReadsAsAClockDoes() {
    let story =
      """
      Text(Duration.seconds(3725).formatted())
      Text(Duration.seconds(65).formatted(.time(pattern: .minuteSecond)))
      """
    expectTexts(["1:02:05", "1:05"], in: story)
  }

  @Test func aDurationLeavesOutTheUnitsThatCountZero() {
    let story =
      """
      Text(Duration.seconds(3605).formatted(.units()))
      Text(Duration.seconds(0).formatted(.units(width: .wide)))
      """
    expectTexts(["1 hr, 5 sec", "0 seconds"], in: story)
  }

  @Test func aDurationIsRoundedToItsLastUnit() {
    let story = "Text(Duration.seconds(6000).formatted(.units(width: .narrow, maximumUnitCount: 1)))"
    expectTexts(["2h"], in: story)
  }
}
