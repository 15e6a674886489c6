/// Something left open or out of place in a source file.
package struct SyntaxProblem: Equatable, Sendable {
  package let line: Int
  /// The message names the cause and how to fix it.
  package let message: String

  package init(line: Int, message: String) {
    self.line = line
    self.message = message
  }
}

/// A syntax problem as the lexer finds it, at a byte offset. One slip causes many faults, so a file reports only its
/// most telling one.
struct SyntaxFault {
  enum Cause {
    case tooLarge, mergeConflict, string, multilineString, interpolation, comment, regex
    case unclosed(Bracket)
    case unopened(Bracket)
  }

  let cause: Cause
  let offset: Int

  func problem(in text: SourceText) -> SyntaxProblem {
    SyntaxProblem(line: text.line(at: offset), message: message)
  }

  private var message: String {
    switch cause {
    case .tooLarge: "this file is too large to read as Swift; split it or exclude it"
    case .mergeConflict: "this merge conflict is not resolved; keep one side and remove the marks"
    case .string: "this string is not closed; add the closing quote"
    case .multilineString: "this multi-line string is not closed; add \"\"\" on a line of its own"
    case .interpolation: "this interpolation is not closed; add the closing )"
    case .comment: "this comment is not closed; add the closing */"
    case .regex: "this regular expression is not closed; add the closing /#"
    case .unclosed(let bracket): "this \(bracket.opener) is not closed; add the closing \(bracket.closer)"
    case .unopened(let bracket): "this \(bracket.closer) closes nothing; remove it or add the opening \(bracket.opener)"
    }
  }
}
