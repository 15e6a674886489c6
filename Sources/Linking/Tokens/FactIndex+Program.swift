import Catalog
import Evaluation
import Extraction
import PlainText

/// Every answer comes from a table, so the ledger knows what each token was made from.
extension FactIndex: Program {
  func units(declaring member: String, of type: String) -> [SourceUnit] {
    let files =
      type.isEmpty ? globals[member].map(\.owner) : extensionRows(of: type).filter(\.row.addsMembers).map(\.owner)
    return files.distinct(by: \.self).compactMap { sources[$0] }.filter { $0.mayDeclare(member) }.map(\.unit)
  }

  func units(declaringType name: String) -> [SourceUnit] {
    types[Self.spellings(ofType: name)[0]].filter { $0.row.name.withoutSystemModule == name && !$0.row.isTest }
      .compactMap { sources[$0.owner]?.unit }
  }

  func addedConformances(of type: String) -> [String] { extensionRows(of: type).flatMap(\.row.supertypes) }

  func reach(from file: RepoPath, to other: RepoPath) -> Reach {
    guard file != other else { return .sameModule }
    guard let own = module(of: file)?.name, let theirs = module(of: other)?.name else { return .imported }
    return own == theirs
      ? .sameModule : imports[file.composed]?.contains(theirs.asModuleName) == true ? .imported : .apart
  }

  func colourSet(_ name: String, isSymbol: Bool, near file: RepoPath) -> (
    name: String, file: RepoPath, value: AdaptiveColour?
  )? {
    let parts = name.pieces(separatedBy: ".")
    let found =
      isSymbol
      ? interfaces.assets["." + (parts.last ?? "")].filter { entry in
        assetName(of: entry.owner).pieces(separatedBy: "/").dropLast().map { $0.assetSymbols(dropping: "")[0] }
          == parts.dropLast().map(\.lowercasingFirst)
      } : assets(named: name, near: file)
    for entry in found.best(by: { $0.owner.nearness(to: file) }) + found {
      if case .colour(let value) = entry.row { return (assetName(of: entry.owner), entry.owner, value) }
    }
    return nil
  }

  private func extensionRows(of type: String) -> [FileTable<String, ExtensionFacts>.Entry] {
    ["", "SwiftUI.", "UIKit."].flatMap { extensions[$0 + type] }
  }
}

extension String {
  /// The names that Xcode and other generators give an asset in code: `Brand Color` gives `brand` and `brandColor`.
  func assetSymbols(dropping suffix: String) -> [String] {
    let words = split { !$0.isLetter && !$0.isNumber }.map(String.init)
    let joined = words.enumerated().map { $0 == 0 ? $1 : $1.uppercasingFirst }.joined()
    // In `POSPrimary` the last capital starts the next word.
    let capitals = joined.prefix(while: \.isUppercase).count
    let lowered = capitals > 1 && joined.dropFirst(capitals).first?.isLowercase == true ? capitals - 1 : capitals
    let symbol =
      (joined.first?.isNumber == true ? "_" : "") + joined.prefix(lowered).lowercased() + joined.dropFirst(lowered)
    return [symbol.removingSuffix(suffix)?.nonEmpty ?? symbol, symbol].distinct(by: \.self)
  }
}
