import SwiftOutline
import Testing

struct SourceTokensTests {
  @Test(arguments: [
    ("a?.b!.c", ["a", "?", ".", "b", "!", ".", "c"]),
    ("@objc #if `in` $0 \\.x", ["@objc", "#if", "in", "$0", "\\", ".", "x"]),
    ("t.0.1 1.5e-3 1..<2", ["t", ".", "0", ".", "1", "1.5e-3", "1", "..<", "2"]),
    (#""a\(b(c))d""#, ["\"", "a", "\\(", "b", "(", "c", ")", ")", "d", "\""]),
    ("x = /a\"{/ /* /* */ */ y", ["x", "=", "/a\"{/", "y"]),
    ("a / b / c", ["a", "/", "b", "/", "c"]),
    ("func ==<T>", ["func", "==", "<", "T", ">"]),
  ])
  func sourceSplitsIntoTokens(source: String, spellings: [String]) {
    let tokens = SourceTokens(SourceText(source))
    #expect(tokens.indices.map(tokens.spelling) == spellings)
    #expect(tokens.problems == [])
  }

  @Test func neitherBackticksNorStringTextMatchAKeyword() {
    let tokens = SourceTokens(SourceText("func `func` \"func\""))
    #expect(tokens.indices.filter { tokens.has("func", at: $0) } == [0])
  }

  @Test(arguments: [Int.min, -1, 3, Int.max]) func anIndexOutOfRangeFindsNothing(index: Int) {
    let tokens = SourceTokens(SourceText("f()"))
    #expect(tokens.kind(at: index) == nil && !tokens.has("f", at: index) && tokens.spelling(at: index) == "")
    #expect(tokens.inside(groupAt: index).isEmpty && tokens.bytes(insideGroupAt: index).isEmpty)
    #expect(tokens.stringLiteral(at: index) == nil && tokens.docComment(before: index) == nil)
    #expect(tokens.end(ofGroupAt: index) == 3 && tokens.line(at: index) == 1)
  }

  @Test func anUnclosedGroupKeepsItsLastToken() {
    #expect(SourceTokens(SourceText("f(a, b)")).inside(groupAt: 1) == 2..<5)
    #expect(SourceTokens(SourceText("f(a, b")).inside(groupAt: 1) == 2..<5)
  }

  @Test(arguments: [
    (#""""#, [""]),
    (#""a\n\"\u{E9}""#, ["a\n\"\u{E9}"]),
    (#""\(a) and \("b")""#, ["", " and ", ""]),
    (##"#"\n\#t\(a)"#"##, ["\\n\t\\(a)"]),
    ("\"\"\"\n  a \\\n  b\n\n    \\(c) d\n  \"\"\"", ["a b\n\n  ", " d"]),
    ("\"\"\"\n  \"\"\"", [""]),
    ("\"half", ["half"]),
  ])
  func aStringLiteralIsDecoded(source: String, segments: [String]) {
    let literal = SourceTokens(SourceText(source)).stringLiteral(at: 0)
    #expect(literal?.segments == segments)
    #expect(literal?.value == (segments.count == 1 ? segments[0] : nil))
  }

  @Test(
    arguments: [
      ("/// One.\n///\n///     code\nx", "One.\n\n    code"),
      ("/// Kept.\n// lint:disable\nx", "Kept."),
      ("/// Header.\n\n/// Own.\nx", "Own."),
      ("///\u{A0}storyshelf:\u{A0}hide\nx", "storyshelf: hide"),
      ("/**\u{A0}Voilà. */ x", "Voilà."),
      ("/** Short. */ x", "Short."),
      ("/**\n * One.\n *   Two.\n */\nx", "One.\n  Two."),
      ("/** One.\n    Two.\n*/\nx", "One.\nTwo."),
      ("// Plain.\n/**/\n////////\nx", nil),
      ("/// Earlier.\ny /// Trailing.\nx", nil),
    ] as [(String, String?)])
  func aDocCommentLosesItsMarkers(source: String, comment: String?) {
    let tokens = SourceTokens(SourceText(source))
    #expect(tokens.docComment(before: tokens.count - 1) == comment)
  }
}
