import Markdown
import Testing

@Test(arguments: [
  ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;\n</p>\n"),
  ("An Array<Int> <b onclick=x>", "<p>An Array&lt;Int&gt; &lt;b onclick=x&gt;</p>\n"),
  ("[<i>](javascript:x)", "<p>&lt;i&gt;</p>\n"),
  ("![<b>x</b>](a.png)", "<p>&lt;b&gt;x&lt;/b&gt;</p>\n"),
])
func rawHTMLStaysText(source: String, html: String) {
  #expect(Markdown().html(source) == html)
}

@Test func rawHTMLInATableStaysText() {
  #expect(Markdown().html("| a |\n|---|\n| <img src=x> |").contains("<td>&lt;img src=x&gt;</td>"))
}

@Test(arguments: ["javascript:x", "JavaScript:x", "java&#9;script:x", "data:text/html,x", "file:///a", "/\\\\host"])
func aLinkWithAnUnsafeAddressKeepsOnlyItsText(url: String) {
  var markdown = Markdown()
  markdown.link = { _ in "reached" }
  #expect(markdown.html("[text](\(url))") == "<p>text</p>\n")
}

@Test func anotherHostsImageBecomesALink() {
  #expect(Markdown().html("![Logo](//example.com/a.png)") == "<p><a href=\"https://example.com/a.png\">Logo</a></p>\n")
  #expect(
    Markdown().html("[![CI](https://example.com/a.svg)](https://example.com/)")
      == "<p><a href=\"https://example.com/\">CI</a></p>\n")
}

@Test func hooksGetDecodedPathsAndLanguages() {
  var markdown = Markdown()
  markdown.image = { "[\($0)|\($1)]" }
  markdown.codeBlock = { "[\($0)|\($1)]" }
  #expect(
    markdown.html("![A *card*](a%20b.png?raw=1)\n\n```Swift title\nx\n```") == "<p>[a b.png|A card]</p>\n[swift|x\n]\n")
}

@Test func onlyDoubleBackticksLinkToASymbol() {
  var markdown = Markdown()
  markdown.symbol = { $0 == "Gone" ? nil : "to/" + $0 }
  #expect(
    markdown.html("``Card``, `Badge`, ``Gone``")
      == "<p><a href=\"to/Card\"><code>Card</code></a>, <code>Badge</code>, <code>Gone</code></p>\n")
}

@Test func headingsMoveToFitThePage() {
  var markdown = Markdown()
  markdown.topHeadingLevel = 3
  markdown.dropsTitle = true
  #expect(markdown.html("# Title\n## One\n### Two") == "<h3>One</h3>\n<h4>Two</h4>\n")
}

@Test func deepNestingDoesNotOverflowTheStack() {
  #expect(Markdown().html(String(repeating: ">", count: 20_000) + " <b>deep").contains("&lt;b&gt;deep"))
}
