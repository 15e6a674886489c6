import Catalog
import Containers
import Paths
import PlainText

extension ProgramFacts {
  /// Finds a font by the name of a face, or by the name of a family, which stands for its regular face.
  func fontFile(named name: String, near file: RepoPath) -> FontFile? {
    let wanted = name.lowered
    return resources.fonts[wanted].map(\.row)
      .preferring { $0.faceNames.contains { $0.lowered == wanted } }
      .preferring { $0.faceNames.first?.ends(with: "Regular") == true }
      .best { $0.path.nearness(to: file) }.first
  }
}

extension FontFile {
  /// The PostScript name and the full name, which come before the names of the family.
  fileprivate var faceNames: ArraySlice<String> { names.prefix(2) }
}
