import Catalog
import InterfaceBuilder
import Paths
import PlainText

extension FactIndex {
  enum ReferenceTarget {
    case scene(SceneFacts, in: RepoPath)
    /// The message gives the cause and the way out.
    case broken(String)
    /// The target may be in another bundle, or in a file that cannot be read.
    case unknown
  }

  /// Where a storyboard reference leads. Two targets may each have a storyboard of that name, so the nearest comes
  /// first.
  func target(ofReference reference: IBElement, in file: RepoPath) -> ReferenceTarget {
    let name = reference["storyboardName"]?.nonEmpty
    let identifier = reference["referencedIdentifier"]?.nonEmpty
    // A reference with no name leads into its own storyboard, and one with no identifier to the initial scene.
    let storyboards = name.map { interfaceBuilder.defined[.storyboard($0)] } ?? [file]
    let paths = storyboards.sorted { $0.nearness(to: file) > $1.nearness(to: file) }
    for path in paths {
      let scene = interfaceBuilder.files[path]?.scenes.first { scene in
        guard scene.object != reference else { return false }
        return identifier == nil ? scene.isEntry : scene.object.storyboardIdentifier == identifier
      }
      if let scene { return .scene(scene, in: path) }
    }
    let isInOtherBundle = reference["bundleIdentifier"]?.nonEmpty != nil
    let areAllWhole = paths.allSatisfy { interfaceBuilder.files[$0]?.isWhole == true }
    guard !isInOtherBundle, areAllWhole else { return .unknown }
    guard let nearest = paths.first else { return target(ofMissingStoryboard: name ?? "") }
    guard let identifier else {
      return .broken(
        "`\(nearest.name)` has no initial view controller; choose one, or give the reference a Referenced ID")
    }
    return .broken(
      "no scene of `\(nearest.name)` has the Storyboard ID `\(identifier)`; correct the reference, or give a scene that ID"
    )
  }

  private func target(ofMissingStoryboard name: String) -> ReferenceTarget {
    guard seesEverything, !hides(.storyboard(name)) else { return .unknown }
    return .broken("the repository has no `\(name).storyboard`; correct the reference, or delete it")
  }

  /// This is false when `include` narrows what is read, so that what is not found may be there all the same.
  var seesEverything: Bool { !configuration.isNarrowed }
}
