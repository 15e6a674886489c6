import AppLibrary
import Catalog
import Markdown
import Testing

extension InlineMarkdown.Style {
  fileprivate var marks: [String] {
    let flags = [(isEmphasised, "em"), (isStrong, "strong"), (isCode, "code"), (isStruckThrough, "del")]
    return flags.filter(\.0).map(\.1) + (link.map { [$0] } ?? [])
  }
}

private func marked(_ text: String, _ marks: [String]) -> String {
  marks.isEmpty ? text : "[\(text)|\(marks.joined(separator: " "))]"
}

/// Runs code that makes or changes the attributed string `s`, and describes its runs.
private func runs(_ code: String) -> String {
  App().read("var s = AttributedString(\"one two\")\n\(code)\nreturn s", as: "AttributedString") { value, interpreter in
    let descriptions = try AttributedRun.all(in: value, interpreter).map { run in
      let attributes: [(String, Any?)] = [
        ("font", run.font), ("colour", run.foregroundColour), ("back", run.backgroundColour), ("under", run.underline),
        ("tinted", run.underline?.colour), ("strike", run.strikethrough), ("kern", run.kern), ("track", run.tracking),
        ("offset", run.baselineOffset), ("?", run.unknown),
      ]
      return marked(run.text, run.style.marks + attributes.filter { $0.1 != nil }.map(\.0))
    }
    return descriptions.joined()
  }
}

@Test(arguments: [
  (#""a **b** _c_ `d` ~~e~~""#, "a [b|strong] [c|em] [d|code] [e|del]"),
  (##""# 1. a\n\n  - *b*\n""##, "# 1. a\n\n  - [b|em]\n"), (#""<b>x</b> 2 * 3""#, "<b>x</b> 2 * 3"),
  (#""**\("*a*")** \("_b_")""#, "[*a*|strong] _b_"), (#""[go](https://a.b/\("c"))""#, "[go|https://a.b/c]"),
  (#""See https://a.bc\nnow""#, "See [https://a.bc|https://a.bc]\nnow"),
  (#""^[\(3) tip](inflect: true), ^[\(1) box](inflect: true)""#, "3 tips, 1 box"),
  (#""^[2 Person](inflect: true) ^[0 city](inflect: true) ^[2 box](inflect: true)""#, "2 People 0 cities 2 boxes"),
])
func onlyInlineMarkdownOfTheFormatCounts(key: String, expected: String) {
  let found = App().read(key, as: "LocalizedStringKey") { value, interpreter in
    let pieces = try LocalisedText(key: value, for: ResourceAsker(file: "A.swift", bundleOwner: nil), in: interpreter)
      .styledPieces
    let descriptions = pieces.map { styled -> String in
      switch styled.piece {
      case .literal(let text), .argument(let text): marked(text, styled.style.marks)
      case .opaque, .unknown: "?"
      }
    }
    return descriptions.joined()
  }
  #expect(found == expected)
}

@Test(arguments: [
  ("s.font = .body; s.foregroundColor = .red; s.backgroundColor = Color.blue", "[one two|font colour back]"),
  (
    "s.mergeAttributes(.init().font(UIFont.systemFont(ofSize: 9)).foregroundColor(UIColor.red))",
    "[one two|font colour]"
  ),
  ("s.foregroundColor = .secondary; s.backgroundColor = .init(.label)", "[one two|colour back]"),
  ("s.kern = 1; s.tracking = 2; s.baselineOffset = 3; s.kern = nil", "[one two|track offset]"),
  (
    "s.underlineStyle = .single; s.underlineColor = .red; s.strikethroughStyle = .thick",
    "[one two|under tinted strike]"
  ),
  ("s.underlineStyle = .init(pattern: .dot, color: .red)", "[one two|under tinted]"),
  ("s.foregroundColor = Outside.colour; s.font = .body", "[one two|font ?]"),
  (#"if let r = s.range(of: "TWO", options: .caseInsensitive) { s[r].link = URL(string: "a:b") }"#, "one [two|a:b]"),
  (#"s[..<s.range(of: " ")!.lowerBound].inlinePresentationIntent = [.code, .emphasized]"#, "[one|em code] two"),
  (#"let r = s[s.index(afterCharacter: s.startIndex)...].range(of: "o")!; s[r].kern = 1"#, "one tw[o|kern]"),
  (
    #"s += "!"; s.append(AttributedString("?", attributes: .init().font(.body).kern(1))); s = "¡" + s"#,
    "¡one two![?|font kern]"
  ),
  (#"s.removeSubrange(s.index(beforeCharacter: s.endIndex)...); s.insert("x", at: s.startIndex)"#, "xone tw"),
  (
    "var c = AttributeContainer(); c.kern = 1; s = s.mergingAttributes(c.merging(.init().tracking(1)))",
    "[one two|kern track]"
  ),
  ("s.kern = 1; s = s.settingAttributes(AttributeContainer().foregroundColor(.red))", "[one two|colour]"),
  (#"s = AttributedString("abc".prefix(2))"#, "ab"),
  (##"s = try AttributedString(markdown: "# A\nb *c*\nd\n\n- e")"##, "Ab [c|em] de"),
  (
    #"s = try .init(markdown: "a\n[b](c:d)", options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace))"#,
    "a\n[b|c:d]"
  ),
  (#"s = AttributedString(localized: "**\(2)** left")"#, "[2|strong] left"),
  (
    #"s = try .init(markdown: "a **b**"); for r in s.runs where r.inlinePresentationIntent != nil { s[r.range].kern = 1 }"#,
    "a [b|strong kern]"
  ),
])
func anAttributedStringKeepsItsAttributesByRange(code: String, expected: String) { #expect(runs(code) == expected) }

@Test func anAttributedStringCanBeReadAndCompared() {
  let code = """
    var s = AttributedString("a") + AttributedString("b")
    let isSame = s == "ab" && Set([s, "ab"]).count == 1
    s.kern = 2
    return [String(s.characters), String(s.characters.reversed()), s.runs.count, isSame, s == "ab", s.kern!] as [Any]
    """
  #expect(App().run(code) == #"["ab", "ba", 1, true, false, 2.0]"#)
}

@Test func anNSAttributedStringCountsInUTF16() {
  let code = """
    let m = NSMutableAttributedString(string: "😀 ab", attributes: [.kern: 1])
    m.addAttribute(.underlineStyle, value: NSUnderlineStyle.single.rawValue, range: NSRange(location: 3, length: 1))
    m.setAttributes([.foregroundColor: UIColor.red], range: NSRange(location: m.length - 1, length: 1))
    m.append(NSAttributedString(attributedString: NSAttributedString(string: "c")))
    m.insert(NSAttributedString(string: "\\(Set([NSAttributedString(), NSAttributedString()]).count)"), at: 0)
    s = AttributedString(m)
    """
  #expect(runs(code) == "1[😀 |kern][a|under kern][b|colour]c")
}
