import Catalog
import Edition
import JSON
import SwiftOutline

/// The data for `parts/code`.
func codeModel(_ code: String, isHighlighted: Bool = true) -> JSON {
  guard isHighlighted else { return ["spans": [["text": code, "role": JSON.null] as JSON]] }
  return ["spans": Highlighter.spans(in: code).map { ["text": $0.text, "role": $0.role?.rawValue] as JSON }]
}

/// The data for `parts/place`: a line of a file, and the ways to open it.
func placeModel(_ file: RepoPath, line: Int?, _ reader: EditionReader) -> JSON {
  let host = reader.sourceHost
  return [
    "file": file.string, "fileName": file.name, "line": line, "hostName": host?.name,
    "hostURL": host?.url(of: file, line: line ?? 1),
  ]
}

/// The data for `parts/diagnostic`.
func diagnosticModel(_ diagnostic: Diagnostic, _ reader: EditionReader) -> JSON {
  [
    "severity": diagnostic.severity.rawValue, "message": diagnostic.message,
    "place": placeModel(diagnostic.file, line: diagnostic.line, reader),
  ]
}

/// The data for `parts/crumbs`: a link to each group of a trail.
func crumbsModel(_ trail: [String]) -> [JSON] {
  trail.prefix(Group.maximumDepth).indices.map { ["name": trail[$0], "url": Group.url(of: trail[...$0])] }
}
