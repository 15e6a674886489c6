import JSON
import Mustache
import Testing

func render(_ source: String, _ data: JSON, partials: [String: String] = [:]) throws -> String {
  String(decoding: try Template(source).render(data, partials: partials.mapValues(Template.init)), as: UTF8.self)
}

@Test func escapesMarkupUnlessAskedNotTo() throws {
  let output = try render("{{x}} {{{x}}} {{&x}}", ["x": "<é&\"'>"])
  #expect(output == "&lt;é&amp;&quot;&#39;&gt; <é&\"'> <é&\"'>")
}

@Test func tagsInValuesStayText() throws {
  #expect(try render("{{a}}", ["a": "{{b}}", "b": "no"]) == "{{b}}")
}

@Test(arguments: [(JSON.string(""), "no"), (.array([]), "no"), (.null, "no"), (.bool(false), "no"), (.int(0), "yes")])
func emptyValuesAreFalseyButZeroIsNot(value: JSON, expected: String) throws {
  #expect(try render("{{#x}}yes{{/x}}{{^x}}no{{/x}}", ["x": value]) == expected)
}

@Test func anInnerNullHidesAnOuterValue() throws {
  #expect(try render("{{#in}}[{{x}}{{y}}]{{/in}}", ["x": 1, "y": 2, "in": ["x": JSON.null] as JSON]) == "[2]")
}

@Test func nestedPartialsIndentTheirOwnLinesButNotValues() throws {
  let partials = ["outer": "<div>\n  {{>inner}}\n</div>\n", "inner": "<pre>{{code}}</pre>\n"]
  let output = try render(" {{>outer}}\n", ["code": "a {\n  b\n}"], partials: partials)
  #expect(output == " <div>\n   <pre>a {\n  b\n}</pre>\n </div>\n")
}

@Test func aPartialThatIncludesItselfEnds() throws {
  #expect(try render("{{>loop}}", .null, partials: ["loop": "x{{>loop}}"]) == String(repeating: "x", count: 192))
}

@Test(arguments: [
  ("a\n{{name", "line 2: this tag is never closed; end it with }}"),
  ("{{{name}}", "line 1: this tag is never closed; end it with }}}"),
  ("\n\n{{#a}}\n", "line 3: section \"a\" is never closed; add {{/a}}"),
  ("{{#a}}\n{{/b}}", "line 2: found {{/b}} while \"a\" is open; add {{/a}} first"),
  ("{{/a}}", "line 1: {{/a}} closes no section; remove it or add {{#a}}"),
  ("{{#if a}}", "line 1: a tag needs one name with no spaces, not \"if a\""),
  ("{{=|=}}", "line 1: give two delimiters, as in {{=<% %>=}}"),
  (String(repeating: "{{#a}}", count: 65), "line 1: sections nest more than 64 deep; flatten the data"),
])
func aBrokenTemplateNamesItsLineAndTheWayOut(source: String, expected: String) {
  #expect(#expect(throws: TemplateError.self) { try Template(source) }?.description == expected)
}
