import Paths

extension RepoPath {
  /// The extensions of the images that a page may show.
  package static let imageExtensions = snapshotExtensions + ["gif", "svg"]
  /// The extensions of the images that a snapshot library records.
  package static let snapshotExtensions = ["png", "jpg", "jpeg", "heic", "webp"]
}
