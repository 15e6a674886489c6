import Catalog
import Containers
import Extraction
import Hashing
import Paths
import SwiftOutline
import SwiftProgram

/// The repository as the interpreter sees it, for one job. Its facts must not change meanwhile.
///
/// The interpreter asks from threads of its own, where the ledger does not listen. So what it looks up is kept here, for
/// the job to report.
final class IndexedSources: SourceSet {
  private let index: any ProgramFacts
  private var knownExtenders: [String: [SourceFacts]] = [:]
  private var keys: [Ledger.Key] = []

  init(_ index: any ProgramFacts) { self.index = index }

  /// Tells the ledger, on the job's own thread, of all that was looked up.
  func reportReadings() { Ledger.read(keys) }

  func files(declaring name: String) -> [SourceFile] {
    asking { index in
      let types = index.types[name].filter { $0.row.name == name && !$0.row.isTest }.map(\.owner)
      return (types + index.globals[name]).distinct(by: \.self).compactMap { index.sources[$0]?.file }
    }
  }

  func files(extending type: String, with member: String) -> [SourceFile] {
    let isWord = member.utf8.allSatisfy(\.isPartOfWord)
    let hash = StableHash(member)
    return extenders(of: type).filter { (!isWord || $0.words.mayContain(wordWith: hash)) && $0.mayDeclare(member) }
      .map(\.file)
  }

  func mayExtend(_ type: String) -> Bool { !extenders(of: type).isEmpty }

  func files(addingConformancesTo type: String) -> [SourceFile] {
    asking { index in
      let paths = index.extensions(ofTypesNamedLike: type).filter { !$0.row.supertypes.isEmpty }.map(\.owner)
      return paths.distinct(by: \.self).compactMap { index.sources[$0] }.filter { !$0.isTest }.map(\.file)
    }
  }

  /// Each look-up of a member asks about every protocol of its type, so the answers are kept.
  private func extenders(of type: String) -> [SourceFacts] {
    if let known = knownExtenders[type] { return known }
    let found = asking { index in
      let paths = index.extensions(ofTypesNamedLike: type).filter(\.row.addsMembers).map(\.owner)
      return paths.distinct(by: \.self).compactMap { index.sources[$0] }
    }
    knownExtenders[type] = found
    return found
  }

  /// An alias that nothing is written to extend makes no difference.
  func aliases(of type: String) -> [String] {
    asking { index in
      let names = Set(index.aliases[SourceFile.lastName(ofExtended: type)].map(\.row))
      return names.filter { !index.extensions(ofTypesNamedLike: $0).isEmpty }.sorted()
    }
  }

  func module(of file: SourceFile) -> String? { asking { $0.module(of: RepoPath(file.path))?.importName } }

  func asking<Answer>(_ question: (any ProgramFacts) -> Answer) -> Answer {
    let (answer, read) = Ledger.recording { question(index) }
    keys += read
    return answer
  }
}

extension ProgramFacts {
  /// The extensions of every type with the same last name, however they spell it.
  fileprivate func extensions(ofTypesNamedLike type: String) -> [FileTable<String, ExtensionFacts>.Entry] {
    let name = SourceFile.lastName(ofExtended: type)
    return extensions[name] + qualifiedExtensions[name]
  }
}
