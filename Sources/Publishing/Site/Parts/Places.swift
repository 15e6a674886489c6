import Catalog
import Edition
import JSON
import Paths

/// The data for `parts/place`: a line of a file, and the ways to open it.
func placeModel(_ file: RepoPath, line: Int?, _ reader: EditionReader) -> JSON {
  let host = reader.sourceHost
  return [
    "file": file.string, "fileName": file.name, "line": line, "hostName": host?.name,
    "hostURL": host?.url(of: file, line: line ?? 1),
  ]
}

/// The data for `parts/crumbs`: a link to each group of a trail.
func crumbsModel(_ trail: [String]) -> [JSON] {
  trail.prefix(Group.maximumDepth).indices.map { ["name": trail[$0], "url": Group.url(of: trail[...$0])] }
}
