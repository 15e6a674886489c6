import Catalog
import Containers
import Evaluation
import Extraction
import Paths
import PlainText

/// The repository as the evaluator sees it, for one sketch.
///
/// A sketch asks much the same again and again, so answers are kept.
final class IndexedProgram: Program {
  private let index: FactIndex
  private let traits: AssetTraits
  private var members: [[String]: [SourceUnit]] = [:]
  private var types: [String: [SourceUnit]] = [:]
  private var modules: [RepoPath: String?] = [:]

  init(_ index: FactIndex, for traits: AssetTraits = AssetTraits()) {
    self.index = index
    self.traits = traits
  }

  func units(declaring member: String, of type: String) -> [SourceUnit] {
    Self.kept([type, member], in: &members) {
      let files =
        type.isEmpty ? index.globals[member] : extensions(of: type).filter(\.row.addsMembers).map(\.owner)
      return files.distinct(by: \.self).compactMap { index.sources[$0] }.filter { $0.mayDeclare(member) }.map(\.unit)
    }
  }

  func units(declaringType name: String) -> [SourceUnit] {
    Self.kept(name, in: &types) {
      index.types[FactIndex.key(ofType: name)].filter {
        $0.row.name.withoutSystemModule == name && !$0.row.isTest
      }
      .compactMap { index.sources[$0.owner]?.unit }
    }
  }

  func addedConformances(of type: String) -> [String] { extensions(of: type).flatMap(\.row.supertypes) }

  func reach(from file: RepoPath, to other: RepoPath) -> Reach {
    guard file != other else { return .sameModule }
    guard let own = module(of: file), let theirs = module(of: other) else { return .imported }
    guard own != theirs else { return .sameModule }
    return index.imports[file.composed]?.contains(theirs) == true ? .imported : .apart
  }

  func colourSet(_ name: String, isSymbol: Bool, near file: RepoPath) -> (
    name: String, file: RepoPath, value: AdaptiveColour?
  )? {
    index.colourSet(name, isSymbol: isSymbol, near: file, for: traits)
  }

  private func extensions(of type: String) -> [FileTable<String, ExtensionFacts>.Entry] {
    ["", "SwiftUI.", "UIKit."].flatMap { index.extensions[$0 + type] }
  }

  private func module(of file: RepoPath) -> String? {
    Self.kept(file, in: &modules) { index.module(of: file)?.importName }
  }

  private static func kept<Key, Answer>(_ key: Key, in known: inout [Key: Answer], find: () -> Answer) -> Answer {
    if let answer = known[key] { return answer }
    let answer = find()
    known[key] = answer
    return answer
  }
}
