import Catalog
import Extraction
import Paths
import PlainText

extension FactIndex {
  struct Module {
    let name: String
    /// The folder that groups start below; the root when the module's files are listed one by one.
    let folder: RepoPath
    /// Nil unless a manifest names it.
    var claim: ModuleClaim?

    /// What `import` takes.
    var importName: String { (claim?.product ?? name).asModuleName }
  }

  /// By the configuration, else the nearest manifest's word, else the `Sources/<Module>` layout.
  func module(of file: RepoPath) -> Module? {
    let file = file.composed
    let folders = file.ancestors
    for path in configuration.modules.isEmpty ? [] : [file] + folders {
      if let name = configuration.modules[path] { return Module(name: name, folder: path == file ? file.parent : path) }
    }
    // An app extension that only borrows a file from the app's folder is not named in its path.
    let claims = ([file] + folders).compactMap { path in modules[path].min { $0.row.rank < $1.row.rank }?.row }
    if let claim = claims.first(where: {
      $0.path != file || $0.rank != .other || $0.module.identifierWords.last.map(file.parts.contains) == true
    }) ?? claims.first {
      let folder = claim.rank == .package && claim.path != file ? claim.path : .root
      return Module(name: claim.module, folder: folder, claim: claim)
    }
    return folders.first { $0.parent.name == "Sources" }.map { Module(name: $0.name, folder: $0) }
  }

  /// The one target that has a file, when every manifest agrees on that.
  func soleModule(of file: RepoPath) -> ModuleClaim? {
    let claims = ([file.composed] + file.composed.ancestors).flatMap { modules[$0].map(\.row) }
    return claims.allSatisfy { !$0.isShared && $0.module == claims.first?.module } ? claims.first : nil
  }
}
