import Catalog
import Paths
import PlainText

extension Configuration {
  /// Whether `include` and `exclude` let a file be read.
  package func includes(file: RepoPath) -> Bool {
    if exclude.last(where: { $0.matches(file) })?.isNegated == false { return false }
    guard isNarrowed else { return include.last { $0.matches(file) } == nil }
    return include.last { $0.matches(file) }?.isNegated == false || isNamedByAnotherKey(file) || describesModules(file)
  }

  /// False only when no file below the folder can be included, so that a walk may pass it by.
  package func mayInclude(folder: RepoPath) -> Bool {
    guard !folder.isRoot else { return true }
    if let index = exclude.lastIndex(where: { !$0.isNegated && $0.covers(folder: folder) }),
      !exclude[index...].contains(where: { $0.isNegated && $0.mayMatch(below: folder) })
    {
      return false
    }
    return !isNarrowed || leadsToWantedFiles(folder)
      || folder.fileExtension == "xcodeproj" && leadsToWantedFiles(folder.parent)
  }

  /// An `include` that only takes things away starts from everything.
  package var isNarrowed: Bool { include.contains { !$0.isNegated } }

  private func leadsToWantedFiles(_ folder: RepoPath) -> Bool {
    let folder = RepoPath(folder.string.composed)
    return include.contains { !$0.isNegated && $0.mayMatch(below: folder) }
      || guides.contains { $0.glob.mayMatch(below: folder) || $0.mayHoldPictures(folder) }
      || components.contains { mapping in
        mapping.storiesFile.isWithin(folder)
          || mapping.snapshotsFolder.map { $0.isWithin(folder) || folder.isWithin($0) } == true
      }
  }

  private func isNamedByAnotherKey(_ file: RepoPath) -> Bool {
    let file = RepoPath(file.string.composed)
    if components.contains(where: { $0.storiesFile == file || $0.snapshotsFolder.map(file.isWithin) == true }) {
      return true
    }
    switch file.fileExtension {
    case "md", "markdown": return guides.contains { $0.glob.matches(file) }
    case let other where RepoPath.imageExtensions.contains(other):
      return guides.contains { $0.mayHoldPictures(file.parent) }
    default: return false
    }
  }

  /// Manifests above an included folder say which module it is.
  private func describesModules(_ file: RepoPath) -> Bool {
    switch file.name {
    case "Package.swift": leadsToWantedFiles(file.parent)
    case "project.pbxproj": leadsToWantedFiles(file.parent.parent)
    default: false
    }
  }
}

extension Configuration.GuideSource {
  /// Guides keep their pictures in or below their own folder. For a guide at the root that would be everything.
  fileprivate func mayHoldPictures(_ folder: RepoPath) -> Bool {
    let base = ["md", "markdown"].contains(glob.base.fileExtension) ? glob.base.parent : glob.base
    return glob.covers(folder: folder) || !base.isRoot && folder.isWithin(base)
  }
}
