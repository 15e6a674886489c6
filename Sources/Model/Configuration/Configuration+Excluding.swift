import Paths

extension Configuration {
  /// Whether `exclude` forbids reading a file. The last pattern that matches decides.
  package func excludes(file: RepoPath) -> Bool { exclude.last { $0.matches(file) }?.isNegated == false }
}
