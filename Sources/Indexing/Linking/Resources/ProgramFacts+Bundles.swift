import Catalog
import Containers
import Manifests
import Paths

extension ProgramFacts {
  /// This is false only when the manifests agree that the resource goes into another bundle.
  func bundle(of asker: ResourceAsker, mayHold resource: RepoPath) -> Bool {
    switch asker.bundle {
    case .notKnown: return true
    case .main:
      guard let holder = soleModule(of: resource), holder.hasOwnBundle else { return true }
      // To an app extension's own code, the main bundle is the extension's.
      return holder.rank == .other && module(of: asker.file)?.name == holder.module
    case .ofModule(let file):
      guard let own = soleModule(of: file), let other = soleModule(of: resource) else { return true }
      return own.module == other.module
    }
  }

  /// Few sets have a namesake, and the rest need not depend on any manifest.
  func preferringBundle(of asker: ResourceAsker, among sets: [AssetEntry]) -> [AssetEntry] {
    sets.count > 1 ? sets.preferring { bundle(of: asker, mayHold: $0.owner) } : sets
  }
}
