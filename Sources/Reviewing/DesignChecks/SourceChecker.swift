import Catalog
import Edition
import Machine
import Paths

/// Runs the design checks that read the source. From one state to the next, it reads only the files that changed.
package struct SourceChecker: Sendable {
  private var known: [RepoPath: (fingerprint: UInt64, code: ProductCode)] = [:]

  package init() {}

  package mutating func findings(in state: any RepositoryState) -> [Diagnostic] {
    let tokens = state.catalog.orderedDesignTokens
    let deprecations = DeprecationCheck(state.catalog)
    let files = state.fingerprints.filter { ProductCode.mayBe(at: $0.key) }.map {
      (path: $0.key, fingerprint: $0.value)
    }
    let codes = files.mapInParallel { [known] path, fingerprint in
      known[path].flatMap { $0.fingerprint == fingerprint ? $0.code : nil } ?? ProductCode(state.text(at: path) ?? [])
    }
    known = Dictionary(uniqueKeysWithValues: zip(files, codes).map { ($0.path, ($0.fingerprint, $1)) })
    var reexports: [String: Set<String>] = [:]
    for (file, code) in zip(files, codes) where !code.reexports.isEmpty {
      if let module = state.module(of: file.path) { reexports[module, default: []].formUnion(code.reexports) }
    }
    let literals = LiteralCheck(state, tokens: tokens, reexports: reexports)
    let inFiles = Array(zip(files.map(\.path), codes)).mapInParallel { path, code in
      literals.findings(in: code, at: path) + deprecations.findings(in: state.text(at: path) ?? [], at: path)
    }
    let palette = PaletteCheck(state, tokens: tokens)
    return inFiles.flatMap(\.self) + palette.similarColours + palette.coloursWithoutDark
  }
}
