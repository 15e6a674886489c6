import SwiftOutline
import Testing

struct RecoveryTests {
  /// The given lines start on line 4.
  private func outline(around lines: String) -> Outline {
    Outline(
      SourceText(
        """
        struct A {
          var before = 1
          func broken() {
        \(lines)
          }
          var after = \"""
            text
            \"""
        }
        #Preview { A() }
        """))
  }

  @Test(arguments: [
    (#"    Text("half)"#, 4, "this string is not closed; add the closing quote"),
    (#"    Text("a \(b"#, 4, "this interpolation is not closed; add the closing )"),
    (#"    Text("a \(b[)")"#, 4, "this [ is not closed; add the closing ]"),
    ("    let a = \"\"\"\n      text {", 4, #"this multi-line string is not closed; add """ on a line of its own"#),
    ("    /* note {", 4, "this comment is not closed; add the closing */"),
    ("    let a = #/b", 4, "this regular expression is not closed; add the closing /#"),
    ("    a()\n    VStack {\n      b()", 5, "this { is not closed; add the closing }"),
    ("    VStack {\n      HStack {\n        b()\n    }", 5, "this { is not closed; add the closing }"),
    ("    a(b(c)\n    d()", 4, "this ( is not closed; add the closing )"),
    ("    a([b)", 4, "this [ is not closed; add the closing ]"),
    ("    switch a {\n    case .b:\n      c()", 4, "this { is not closed; add the closing }"),
    ("    if a {\nb()\n    }\n    c {", 7, "this { is not closed; add the closing }"),
    ("    guard a,\n          b else {\n      return\n    }\n    c {", 8, "this { is not closed; add the closing }"),
    ("    a {\n        b\n      }\n    c\n    }", 8, "this } closes nothing; remove it or add the opening {"),
    ("    a({\n      b })\n    c\n    }", 7, "this } closes nothing; remove it or add the opening {"),
    ("    a())", 4, "this ) closes nothing; remove it or add the opening ("),
    ("    VStack\n      a()\n    }", 6, "this } closes nothing; remove it or add the opening {"),
    (
      "<<<<<<< HEAD\n    a {\n=======\n    b {\n>>>>>>> other\n    }", 4,
      "this merge conflict is not resolved; keep one side and remove the marks"
    ),
  ])
  func aSlipIsReportedAtItsLineAndSparesItsNeighbours(lines: String, line: Int, message: String) {
    let outline = outline(around: lines)
    #expect(outline.problems == [SyntaxProblem(line: line, message: message)])
    #expect(outline.paths == ["A", "A.before", "A.broken", "A.after", "Preview"])
  }

  @Test(arguments: ["var a =", "var a:", "func", "func a() ->", "struct", "struct B:", "let a = b +", "import", "@"])
  func aHalfTypedDeclarationDoesNotSwallowTheNext(line: String) {
    #expect(Outline(SourceText("\(line)\n@MainActor public func next() {}")).paths.last == "next")
    #expect(Outline(SourceText("\(line)\nvar next = 1")).paths.last == "next")
    #expect(Outline(SourceText("\(line)\n#Preview {}")).paths.last == "Preview")
  }

  @Test func anUnclosedPreviewEndsBeforeTheNext() {
    let outline = Outline(SourceText("#Preview {\n  A()\n\n#Preview {\n  B()\n}"))
    let bodies = outline.declarations.compactMap(\.body).map(outline.tokens.bytes(insideGroupAt:))
    #expect(bodies.map(outline.tokens.text.snippet) == ["A()", "B()"])
    #expect(outline.problems.map(\.line) == [1])
  }

  @Test func conflictMarksInAStringOrCommentAreText() {
    #expect(Outline(SourceText("let a = \"\"\"\n<<<<<<< HEAD\n\"\"\"\n/*\n<<<<<<< HEAD\n*/")).problems == [])
  }
}
