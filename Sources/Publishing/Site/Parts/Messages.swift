import Catalog
import JSON

/// The data for `parts/diagnostic`.
func diagnosticModel(_ diagnostic: Diagnostic, _ reader: EditionReader) -> JSON {
  [
    "severity": diagnostic.severity.rawValue, "message": messageModel(diagnostic.message),
    "place": placeModel(diagnostic.file, line: diagnostic.line, reader),
  ]
}

/// The data for `parts/message`: a plain sentence, in which what stands between backticks is code.
func messageModel(_ message: String) -> JSON {
  let runs = message.split(separator: "`", omittingEmptySubsequences: false).map(String.init)
  // An odd number of backticks marks nothing as code.
  let paired = runs.count.isMultiple(of: 2) ? [message] : runs
  return ["runs": paired.enumerated().map { ["text": $1, "isCode": !$0.isMultiple(of: 2)] as JSON }]
}
