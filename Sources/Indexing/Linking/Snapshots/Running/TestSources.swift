import Containers
import Extraction
import Paths
import SwiftProgram

/// The repository as one test file sees it: the product's code, and the helpers of the tests around it.
final class TestSources: SourceSet {
  private let product: IndexedSources
  private let testFile: RepoPath
  private var knownExtenders: [String: [SourceFacts]] = [:]

  init(_ product: IndexedSources, for testFile: RepoPath) {
    self.product = product
    self.testFile = testFile
  }

  /// Several test targets often have a helper of the same name, and then the nearest counts.
  func files(declaring name: String) -> [SourceFile] {
    let helpers = product.asking { index in
      let types = index.types[name].filter { $0.row.name == name && $0.row.isTest }.map(\.owner)
      let nearest = types.best { $0.nearness(to: testFile) }
      return (nearest + index.tests.globals[name]).distinct(by: \.self).compactMap { index.sources[$0] }
    }
    return product.files(declaring: name) + visible(among: helpers)
  }

  func files(extending type: String, with member: String) -> [SourceFile] {
    product.files(extending: type, with: member) + visible(among: extenders(of: type).filter { $0.mayDeclare(member) })
  }

  func mayExtend(_ type: String) -> Bool { product.mayExtend(type) || !extenders(of: type).isEmpty }

  func files(addingConformancesTo type: String) -> [SourceFile] {
    let name = SourceFile.lastName(ofExtended: type)
    let conforming = extenders(of: type).filter { source in
      source.extensions.contains { !$0.supertypes.isEmpty && SourceFile.lastName(ofExtended: $0.type) == name }
    }
    return product.files(addingConformancesTo: type) + visible(among: conforming)
  }

  func aliases(of type: String) -> [String] { product.aliases(of: type) }

  func module(of file: SourceFile) -> String? { product.module(of: file) }

  private func extenders(of type: String) -> [SourceFacts] {
    if let known = knownExtenders[type] { return known }
    let found = product.asking { index in
      index.tests.extenders[SourceFile.lastName(ofExtended: type)].compactMap { index.sources[$0] }
    }
    knownExtenders[type] = found
    return found
  }

  /// Leaves out the files of other test targets, if any of the files is in this one or in none.
  private func visible(among helpers: [SourceFacts]) -> [SourceFile] {
    let target = testFile.testFolder
    return helpers.preferring { $0.path.testFolder == target || !$0.path.isInTestFolder }.map(\.file)
  }
}

extension RepoPath {
  /// The folder that seems to be the whole of a test target, such as `Tests/KitTests`.
  var testFolder: RepoPath? {
    let folders = ancestors.filter { $0.name.isTestFolderName }
    return folders.last { $0.name != "Tests" } ?? folders.last
  }
}
