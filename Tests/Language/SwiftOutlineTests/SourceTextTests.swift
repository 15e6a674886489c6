import SwiftOutline
import Testing

struct SourceTextTests {
  @Test func linesCountFromOneAndOffsetsOutsideTheTextAreClamped() {
    let text = SourceText("a\nb\n\nc")
    #expect([-1, 0, 1, 2, 4, 5, 99].map(text.line) == [1, 1, 1, 2, 3, 4, 4])
    #expect(text.string(5..<99) == "c")
  }

  @Test func aWindowsSaveReadsLikeACleanOne() {
    #expect(SourceText("\u{FEFF}a\r\ncafe\u{301}\r\n").bytes == Array("a\ncaf\u{E9}\n".utf8))
  }

  @Test(arguments: [
    ("f {\n\t\ta {  \n\n\t\t\tb\n\t\t}\n\t}", "a {\n\n    b\n}"),
    ("f { a }", "a"),
    ("  f { a(\n    b\n  ) }", "a(\n  b\n)"),
    ("f {\n  // note\n  a\n}", "// note\na"),
    ("f {\n\n}", ""),
  ])
  func aBodyIsDedented(source: String, snippet: String) {
    let tokens = SourceTokens(SourceText(source))
    #expect(tokens.text.snippet(tokens.bytes(insideGroupAt: 1)) == snippet)
  }
}
