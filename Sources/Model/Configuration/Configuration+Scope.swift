import Catalog
import Paths
import PlainText

extension Configuration {
  /// Whether `exclude` forbids reading a file.
  package func excludes(file: RepoPath) -> Bool { exclude.selects(file) }

  /// Whether `include` and `exclude` let a file be read.
  package func includes(file: RepoPath) -> Bool {
    if excludes(file: file) { return false }
    guard isNarrowed else { return !include.contains { $0.matches(file) } }
    return include.selects(file) || isNamedByAnotherKey(file) || describesModules(file)
  }

  /// This is false only when no file below the folder can be included, so that a walk may skip the folder.
  package func mayInclude(folder: RepoPath) -> Bool {
    guard !folder.isRoot else { return true }
    if excludesEverything(below: folder) { return false }
    if !isNarrowed || leadsToWantedFiles(folder) { return true }
    if folder.name == "Tuist" && leadsToWantedFiles(folder.parent) || helpsWantedManifests(folder) { return true }
    return folder.fileExtension == "xcodeproj" && leadsToWantedFiles(folder.parent)
  }

  /// Whether `include` names what to read. One that has only `!` patterns starts from everything instead.
  package var isNarrowed: Bool { include.contains { !$0.isNegated } }

  /// Whether a pattern excludes the folder, and no later `!` pattern can bring back a file below it.
  private func excludesEverything(below folder: RepoPath) -> Bool {
    guard let index = exclude.lastIndex(where: { !$0.isNegated && $0.covers(folder: folder) }) else { return false }
    return !exclude[index...].contains { $0.isNegated && $0.mayMatch(below: folder) }
  }

  /// Whether the folder may hold a file that `include`, `guides` or `components` asks for.
  private func leadsToWantedFiles(_ folder: RepoPath) -> Bool {
    let folder = RepoPath(folder.string.composed)
    return include.contains { !$0.isNegated && $0.mayMatch(below: folder) }
      || guides.contains { $0.glob.mayMatch(below: folder) || $0.mayHoldPictures(folder) }
      || components.contains { mapping in
        mapping.storiesFile.isWithin(folder)
          || mapping.snapshotsFolder.map { $0.isWithin(folder) || folder.isWithin($0) } == true
      }
  }

  /// Whether `components` or `guides` asks for the file, which `include` then does not hide.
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

  /// Whether the file is a manifest or holds settings, and lies above an included folder, which it describes.
  private func describesModules(_ file: RepoPath) -> Bool {
    switch file.name {
    case "Package.swift", "Package.resolved", "Project.swift":
      leadsToWantedFiles(file.parent)
    case _ where ["yml", "yaml"].contains(file.fileExtension):
      leadsToWantedFiles(file.parent)
    case _ where file.name.ends(with: "Info.plist") || file.name.contains(text: ".podspec"):
      leadsToWantedFiles(file.parent)
    case "project.pbxproj", "project.xcproj": leadsToWantedFiles(file.parent.parent)
    default: helpsWantedManifests(file)
    }
  }

  /// Whether the path is among the helpers of a Tuist root that lies above an included folder.
  private func helpsWantedManifests(_ path: RepoPath) -> Bool {
    guard path.isAmongTuistHelpers, let tuist = path.ancestors.last(where: { $0.name == "Tuist" }) else { return false }
    return leadsToWantedFiles(tuist.parent)
  }
}

extension Configuration.GuideSource {
  /// Guides keep their pictures in or below their own folder. For a guide at the root that would be everything.
  fileprivate func mayHoldPictures(_ folder: RepoPath) -> Bool {
    let base = ["md", "markdown"].contains(glob.base.fileExtension) ? glob.base.parent : glob.base
    return glob.covers(folder: folder) || !base.isRoot && folder.isWithin(base)
  }
}
