import Paths
import PlainText

extension RepoPath {
  /// The name of the folder, and of the module, that holds the code which Tuist's manifests share.
  package static let tuistHelpers = "ProjectDescriptionHelpers"

  package var isAmongTuistHelpers: Bool {
    // The first test spares splitting nearly every path.
    string.contains(text: "Helpers") && parts.contains(Self.tuistHelpers)
  }
}
