import Testing
import XML

struct XMLTreeTests {
  private func parse(_ text: String) throws(XMLError) -> XMLTree.Element { try XMLTree(Array(text.utf8)).root }

  @Test func elementsKnowTheirLinesTextsAndNeighbours() throws {
    let root = try parse(
      "\n<?xml version=\"1.0\"?>\n<a>\n<b id=\"x\" t=\"1 &lt; 2\"><c>é &amp;\n<![CDATA[<]]></c></b>\n<d/></a>")
    #expect(root.subtree.map { "\($0.name)\($0.line)" } == ["a3", "b4", "c4", "d6"])
    let inner = try #require(root.tree.element(withID: "x"))
    #expect(inner["t"] == "1 < 2" && inner["u"] == nil && inner.text.isEmpty)
    #expect(inner.child(named: "c")?.text == "é &\n<")
    #expect(inner.children.flatMap(\.ancestors).map(\.name) == ["b", "a"])
    #expect(root.children.map(inner.contains) == [true, false])
  }

  @Test func aDigestCoversTheSubtreeAlone() throws {
    let digests = try ["<a><b><c/><d/></b><e/></a>", "<a x=\"1\">\n<b><c/><d/></b></a>", "<a><b><c><d/></c></b></a>"]
      .map { try parse($0).children[0].digest }
    #expect(digests[0] == digests[1] && digests[0] != digests[2])
  }

  @Test(arguments: [
    (" \n", XMLError.Cause.empty, 1), ("<a>\n<b x=\"1", .cutOff, 2), ("<a>\n<b/>", .cutOff, 2),
    ("<a>\n</b>", .malformed("mismatched tag"), 2),
    ("<!DOCTYPE a [\n<!ENTITY e SYSTEM \"other.txt\">]><a>&e;</a>", .declaresEntity, 2),
    ("<!DOCTYPE a [<!ENTITY e \"ha\">]><a>&e;</a>", .declaresEntity, 1),
    (String(repeating: "<a>", count: 100_000), .tooDeep(limit: 256), 1),
  ])
  func whatCannotBeReadSaysWhyAndWhere(text: String, cause: XMLError.Cause, line: Int) {
    let error = #expect(throws: XMLError.self) { try parse(text) }
    #expect(error?.cause == cause && error?.line == line)
  }
}
