import Catalog
import Extraction
import Paths
import PlainText

/// The module that a file is compiled into.
struct Module {
  let name: String
  /// The folder that groups start below; the root when the module's files are listed one by one.
  let folder: RepoPath
  /// What a manifest says of the module. This is nil if only the configuration or the layout names it.
  var claim: ModuleClaim?

  /// The name that an `import` statement gives.
  var importName: String { (claim?.product ?? name).asModuleName }
}

extension ProgramFacts {
  /// Finds a file's module in the configuration, else in the nearest manifest, else by a `Sources/<Module>` layout.
  func module(of file: RepoPath) -> Module? {
    let file = file.composed
    let folders = file.ancestors
    for path in configuration.modules.isEmpty ? [] : [file] + folders {
      if let name = configuration.modules[path] { return Module(name: name, folder: path == file ? file.parent : path) }
    }
    let claims = ([file] + folders).compactMap { path in modules[path].min { $0.row.rank < $1.row.rank }?.row }
    if let claim = claims.first(where: { !$0.onlyBorrows(file) }) ?? claims.first {
      let folder = claim.rank == .package && claim.path != file ? claim.path : .root
      return Module(name: claim.module, folder: folder, claim: claim)
    }
    return folders.first { $0.parent.name == "Sources" }.map { Module(name: $0.name, folder: $0) }
  }

  /// Returns the one target that has a file, when every manifest agrees on that.
  func soleModule(of file: RepoPath) -> ModuleClaim? {
    let claims = ([file.composed] + file.composed.ancestors).flatMap { modules[$0].map(\.row) }
    return claims.allSatisfy { !$0.isShared && $0.module == claims.first?.module } ? claims.first : nil
  }
}

extension ModuleClaim {
  /// Whether this is an app extension's claim on a single file in the app's folder. A file that is the extension's own
  /// has the last word of the extension's name among its folders.
  fileprivate func onlyBorrows(_ file: RepoPath) -> Bool {
    guard path == file, rank == .other else { return false }
    guard let lastWord = module.identifierWords.last else { return true }
    return !file.parts.contains(lastWord)
  }
}
