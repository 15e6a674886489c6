import Catalog
import InterfaceBuilder
import Paths
import PlainText

extension FactIndex {
  enum ReferenceTarget {
    case scene(SceneFacts, in: RepoPath)
    /// The cause and the way out.
    case broken(String)
    /// In another bundle, or in a file that cannot be read.
    case unknown
  }

  /// Where a storyboard reference leads. Two targets may each have a storyboard of that name, so the nearest comes first.
  func target(ofReference reference: IBElement, in file: RepoPath) -> ReferenceTarget {
    let name = reference["storyboardName"]?.nonEmpty
    let identifier = reference["referencedIdentifier"]?.nonEmpty
    let paths = (name.map { interfaces[.file($0 + ".storyboard")] } ?? [file]).sorted {
      $0.nearness(to: file) > $1.nearness(to: file)
    }
    for path in paths {
      let scene = interfaces.files[path]?.scenes.first { scene in
        scene.object != reference
          && (identifier == nil ? scene.isEntry : scene.object.storyboardIdentifier == identifier)
      }
      if let scene { return .scene(scene, in: path) }
    }
    guard reference["bundleIdentifier"]?.nonEmpty == nil, paths.allSatisfy({ interfaces.files[$0]?.isWhole == true })
    else {
      return .unknown
    }
    guard let nearest = paths.first else {
      return seesEverything && !hides(.file((name ?? "") + ".storyboard"))
        ? .broken("the repository has no `\(name ?? "").storyboard`; correct the reference, or delete it") : .unknown
    }
    return .broken(
      identifier.map {
        "no scene of `\(nearest.name)` has the Storyboard ID `\($0)`; correct the reference, or give a scene that ID"
      }
        ?? "`\(nearest.name)` has no initial view controller; choose one, or give the reference a Referenced ID")
  }

  /// False when `include` narrows what is read, so that what is not found may be there all the same.
  var seesEverything: Bool { !configuration.isNarrowed }
}
