import JSON
import Testing

private func parse(_ text: String) throws(JSONSyntaxError) -> JSONNode? { try JSONNode.parse(Array(text.utf8)) }

struct JSONParserTests {
  @Test(arguments: [
    (#"{"a": [1, -2.5, 1e3, true, false, null], "b": {}}"#, #"{"a":[1,-2.5,1000.0,true,false,null],"b":{}}"#),
    ("// note\n{/* a\nb */ \"a\": [1,/**/2,],} // end", #"{"a":[1,2]}"#),
    (#""http://x /* y */""#, #""http://x /* y */""#),
    (#""\u00e9\ud83d\ude00\/\n\\\"""#, #""é😀/\n\\\"""#),
    (#""\ud83d""#, "\"\u{FFFD}\""),
    ("[\u{A0}1\u{A0},\t2]", "[1,2]"),
    ("99999999999999999999", "1e+20"),
  ])
  func readsValues(text: String, compact: String) throws {
    #expect(try parse(text)?.json.text == compact)
  }

  @Test(arguments: ["", " \n", "// nothing yet"])
  func textWithNoValueIsNil(text: String) throws {
    #expect(try parse(text) == nil)
  }

  @Test func keysAndValuesKnowTheirLines() throws {
    let root = try #require(try parse("/*\n*/ {\n\"a\":\n[]}"))
    guard case .object(let members) = root.value else { throw JSONTestFailure() }
    #expect([root.line, members[0].line, members[0].value.line] == [2, 3, 4])
  }

  @Test(arguments: [
    ("{\n“a”: 1}", #"2: curly quotes are not JSON; use straight ones (") and turn off smart quotes"#),
    ("{\"a\": \"b”\n}", #"1: curly quotes are not JSON; use straight ones (") and turn off smart quotes"#),
    ("{'a': 1}", #"1: single quotes are not JSON; use double quotes (")"#),
    ("{\"a\": 1\n\n\"b\": 2}", #"1: a comma is missing before "b"; add one"#),
    ("{\"a\": 1,\n\"a\": 2}", #"2: the key "a" is already on line 1; keep one of the two"#),
    ("{\n<<<<<<< HEAD\n", "2: this is a git conflict mark; resolve the conflict"),
    ("{a: 1}", #"1: a key needs double quotes; write "a""#),
    (#"{"a" 1}"#, #"1: a colon is missing after "a"; add one"#),
    (#"{"a": }"#, #"1: a value is missing before "}"; add one"#),
    ("[True]", "1: True is not a value; write true, false, null, a number, or text in double quotes"),
    ("[1,,2]", "1: there is a comma too many; remove it"),
    ("{\"a\": [\n1}", #"2: "}" does not close the [ on line 1; add ]"#),
    ("{\"a\": [1,\n\"b\": 2}", "2: a list holds no keys; close the [ on line 1, or put the key inside { }"),
    ("\n{\"a\": 1,\n", "2: this { is never closed; add }"),
    ("{}\n}", #"2: "}" comes after the end of the value; remove it"#),
    ("/* a\n", "1: this comment is never closed; add */"),
    (#""Sources\UI""#, #"1: a backslash starts an escape; write / in a path, or \\ for the backslash itself"#),
    ("# note", "1: # does not start a comment; use //"),
  ])
  func mistakesNameTheLineTheCauseAndTheWayOut(text: String, expected: String) {
    let error = #expect(throws: JSONSyntaxError.self) { try parse(text) }
    #expect(error.map { "\($0.line): \($0.message)" } == expected)
  }

  @Test func deepNestingIsRefused() {
    let error = #expect(throws: JSONSyntaxError.self) { try parse(String(repeating: "[", count: 100_000)) }
    #expect(error?.message == "values are nested over 64 deep; flatten them")
  }

  @Test func everyHalfWrittenFileIsAnError() {
    let bytes = Array(#"{"a": [1, {"b": "\u00e9\ud83d\ude00é"}], /* c */ "d": null}"#.utf8)
    for length in 1..<bytes.count {
      #expect(throws: JSONSyntaxError.self) { try JSONNode.parse(Array(bytes[..<length])) }
    }
  }
}

private struct JSONTestFailure: Error {}
