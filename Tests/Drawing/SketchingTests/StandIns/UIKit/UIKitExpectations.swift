import Testing

/// Expects that some statements, which end by returning a string, give this one without any guess.
func expectAnswer(
  _ answer: String, from statements: String, below declarations: String = "",
  sourceLocation: SourceLocation = #_sourceLocation
) {
  let code = "\(declarations)\nfunc answer() -> String {\n\(statements)\n}"
  expectTexts([answer], in: "Text(verbatim: answer())", below: code, sourceLocation: sourceLocation)
}
