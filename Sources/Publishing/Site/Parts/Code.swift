import JSON
import PlainText
import SwiftOutline

/// The data for `parts/code`.
func codeModel(_ code: String, isHighlighted: Bool = true) -> JSON {
  // Code folds to about 16 lines, which is worth a click only when it hides half as many again.
  let longestUnfolded = 24
  let lines = code.utf8.count { $0 == UInt8(ascii: "\n") } + 1
  let spans: [JSON] =
    isHighlighted
    ? Highlighter.spans(in: code).map { ["text": $0.text, "role": $0.role?.rawValue] }
    : [["text": code, "role": JSON.null]]
  return ["spans": spans, "foldedLines": lines > longestUnfolded ? lines.grouped : nil]
}

/// The data for `parts/code`, for a call whose `<#blanks#>` show as they do in Xcode and are copied whole.
func callModel(_ call: String) -> JSON {
  // A blank is highlighted as one identifier that no real call holds, and then put back.
  let standIn = "__blank__"
  let pieces = call.split(separator: "<#", omittingEmptySubsequences: false)
  var code = String(pieces.first ?? "")
  var blanks: ArraySlice<String> = []
  guard !call.contains(standIn) else { return codeModel(call) }
  for piece in pieces.dropFirst() {
    guard let end = piece.firstRange(of: "#>") else { return codeModel(call) }
    blanks.append(String(piece[..<end.lowerBound]))
    code += standIn + piece[end.upperBound...]
  }
  let spans = Highlighter.spans(in: code).flatMap { span in
    span.text.split(separator: standIn, omittingEmptySubsequences: false).enumerated().map { index, text -> JSON in
      ["blank": index == 0 ? nil : blanks.popFirst(), "text": String(text), "role": span.role?.rawValue]
    }
  }
  return ["spans": spans]
}
