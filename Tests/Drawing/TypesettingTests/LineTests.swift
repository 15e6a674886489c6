import DisplayList
import Testing
import Typesetting

private let sentence = "The quick brown fox jumps over the lazy dog and runs far away"

@Test func linesTakeOneHeightAndThenPitches() throws {
  #expect(try set("One").size.height == 61.0 / 3)
  let block = try set("One\nTwo\r\nThree")
  #expect(block.size.height == 193.0 / 3)
  #expect(block.firstBaseline == 49.0 / 3)
  #expect(block.lastBaseline == 181.0 / 3)
  #expect(try set("One\nTwo") { $0.lineSpacing = 4 }.size.height == 139.0 / 3)
}

@Test func emptyTextAndReservedLinesKeepTheirHeight() throws {
  #expect(try set("").size == Size(width: 0, height: 61.0 / 3))
  #expect(try set("One") { $0.minimumLines = 2 }.size.height == set("One\nTwo").size.height)
}

@Test func linesBreakAtWordsAndALongWordBreaksAnywhere() throws {
  #expect(
    try set(sentence, width: 170).lines == ["The quick brown fox", "jumps over the lazy", "dog and runs far away"])
  #expect(try set("mmmmm", width: 30).lines == ["mm", "mm", "m"])
}

@Test(arguments: [90.0, 170, 250, 440]) func textFitsTheSizeThatItAskedFor(width: Double) throws {
  let block = try set(sentence, width: width)
  #expect(try set(sentence, width: block.size.width, height: block.size.height).lines == block.lines)
}

@Test func theSpaceAtWhichALineWrapsCountsInTheWidthIfThereIsRoom() throws {
  #expect(try set("mmm mm", width: 60).size.width == set("mmm ").size.width)
  #expect(try set("mmm mm", width: 44).size.width == 44)
}

@Test func twoLinesDoNotEndInALoneWord() throws {
  #expect(try set("The quick brown fox jumps", width: 170).lines == ["The quick brown", "fox jumps"])
  #expect(try set("Account settings", width: 80).lines == ["Account", "settings"])
}

@Test func twoLinesOfJapaneseEndInAWholePhraseUnlessTranslated() throws {
  let text = "明日の予定を確認しましょう！"
  #expect(try set(text, width: 180).lines == ["明日の予定を", "確認しましょう！"])
  #expect(try set(text, width: 165) { $0.isTranslated = true }.lines.first == "明日の予定を確認しま")
}

@Test func aJapaneseFullStopIsSqueezedInAtTheEndOfALine() throws {
  #expect(try set("晴れです。明日は雨です", width: 75).lines.first == "晴れです。")
}

@Test func aLimitTruncatesByCharacter() throws {
  func line(_ truncation: StyledText.Truncation) throws -> [String] {
    try set("0000000000 8888888888", width: 80) { text in
      text.lineLimit = 1
      text.truncation = truncation
    }.lines
  }
  #expect(try line(.tail) == ["000000…"])
  #expect(try line(.head) == ["…888888"])
  #expect(try line(.middle) == ["000…888"])
}

@Test func tooLittleHeightDropsLinesButNeverTheFirst() throws {
  #expect(try set("One\nTwo\nThree", height: 50).lines == ["One", "Two…"])
  let block = try set("One\nTwo", height: 0)
  #expect(block.lines == ["One…"])
  #expect(block.isTruncated)
}

@Test func textShrinksBeforeItIsTruncated() throws {
  func block(width: Double) throws -> TextBlock {
    try set("The quick brown fox", width: width) { text in
      text.lineLimit = 1
      text.minimumScaleFactor = 0.5
    }
  }
  #expect(try block(width: 100).lines == ["The quick brown fox"])
  #expect(try block(width: 100).size.width > 98)
  #expect(try block(width: 50).isTruncated)
  #expect(try block(width: 50).scale == 0.5)
}

@Test func trailingIsOnTheLeftFromRightToLeft() throws {
  func start(isRightToLeft: Bool) throws -> Double {
    let block = try set("i\nmmmm") { text in
      text.alignment = .trailing
      text.isRightToLeft = isRightToLeft
    }
    return try #require(block.glyphs.first).transform.tx
  }
  #expect(try start(isRightToLeft: false) > 50)
  #expect(try start(isRightToLeft: true) < 1)
}

@Test func anAttachmentTakesItsSizeAndCanBeTruncatedAfter() throws {
  var image = run("")
  image.attachment = TextAttachment(size: Size(width: 30, height: 40), descent: 10, items: [])
  #expect(try set("") { $0.runs = [image] }.size == Size(width: 30, height: 40))
  let cut = try set("", width: 50, height: 40) { $0.runs = [image, image] }
  #expect(cut.lines == ["\u{FFFC}…"])
  #expect(cut.glyphs.count == 1)
}

@Test(arguments: [Double.nan, .infinity, -.infinity, -1, 0, 1e300]) func anyNumberGivesAFiniteSize(number: Double)
  throws
{
  var font = FontRequest(size: number, weight: .max)
  font.pitch = number
  let block = try set("One two שלום 日本", font, width: number, height: number) { text in
    text.runs[0].kerning = number
    text.runs[0].baselineOffset = number
    text.lineSpacing = number
    text.minimumScaleFactor = number
    text.lineLimit = .min
    text.minimumLines = .max
  }
  #expect(block.size.width.isFinite && block.size.height.isFinite)
  #expect(block.glyphs.allSatisfy { $0.transform.tx.isFinite && $0.transform.ty.isFinite })
}

@Test func endlessTextIsCutShort() throws {
  #expect(try set(String(repeating: "a", count: 1_000_000)).lines[0].count == 20_000)
}
