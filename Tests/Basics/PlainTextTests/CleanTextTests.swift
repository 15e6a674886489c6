import PlainText
import Testing

struct CleanTextTests {
  static let clean = "café\nau lait\n"
  static let savings: [[UInt8]] = [
    Array("café\r\nau lait\r\n".utf8),
    Array("café\rau lait\r".utf8),
    Array("\u{FEFF}café\nau lait\n".utf8),
    Array("cafe\u{301}\nau lait\n".utf8),
    ("\u{FEFF}" + clean).utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
    ("\u{FEFF}" + clean).utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] },
  ]

  @Test(arguments: savings)
  func howeverAFileWasSavedItGivesTheSameBytes(raw: [UInt8]) {
    #expect(CleanText.bytes(from: raw) == Array(Self.clean.utf8))
    #expect(CleanText.firstUndecodableLine(in: raw) == nil)
  }

  @Test func anotherEncodingIsNotGuessedAndItsFirstLineIsNamed() {
    let latin1 = "tea\r\ncafé\r\n".unicodeScalars.map { UInt8($0.value) }
    #expect(CleanText.string(from: latin1) == "tea\ncaf\u{FFFD}\n")
    #expect(CleanText.firstUndecodableLine(in: latin1) == 2)
  }

  @Test func aVowelInTwoHalvesIsComposed() {
    #expect("\u{0B95}\u{0BC6}\u{0BBE}".composed.unicodeScalars.map(\.value) == [0x0B95, 0x0BCA])
  }

  @Test func damagedUTF8KeepsItsGoodCharacters() {
    #expect(CleanText.string(from: Array("é".utf8) + [0xFF]) == "é\u{FFFD}")
  }
}
