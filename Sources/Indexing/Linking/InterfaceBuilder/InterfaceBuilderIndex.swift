import Catalog
import Containers
import Extraction
import InterfaceBuilder
import Paths
import PlainText

/// The facts that join storyboards and xibs to each other and to source files, arranged for look-up.
final class InterfaceBuilderIndex {
  let files: Register<RepoPath, InterfaceBuilderFile>
  /// The declarations and extensions of each class, by its name in Swift and in Objective-C.
  let classes: FileTable<String, ClassFacts>
  /// The files of the catalog, by what they define.
  let defined: FileSetTable<InterfaceBuilderKey>
  /// The files outside the catalog, by what they define. See `HiddenFile`.
  let hidden: FileSetTable<InterfaceBuilderKey>

  // Where a repository has no file of a sort, a missing name must lie outside it, so the checks stay silent. They also
  // do so where a damaged file may hold the name.
  let anyStoryboard: Presence
  let anyStoryboardOrXib: Presence
  let anySwiftClass: Presence
  let anyAssetCatalog: Presence
  let anyDamagedStoryboard: Presence
  let anyDamagedSource: Presence

  init(_ ledger: Ledger) {
    files = Register(ledger)
    classes = Table(ledger)
    defined = SetTable(ledger)
    hidden = SetTable(ledger)
    anyStoryboard = Presence(ledger) { $0.interfaceBuilderFile?.isStoryboard == true }
    anyStoryboardOrXib = Presence(ledger) { $0.interfaceBuilderFile != nil }
    anySwiftClass = Presence(ledger) { $0.source?.declaresSwiftClass == true }
    anyAssetCatalog = Presence(ledger) { $0.asset != nil }
    anyDamagedStoryboard = Presence(ledger, of: \.isDamagedStoryboard)
    anyDamagedSource = Presence(ledger) { $0.source?.hasSyntaxError == true }
  }

  func update(for change: FileChange) {
    let path = change.path
    defined.replaceKeys(of: path, with: change.new.map { InterfaceBuilderKey.all(in: $0, at: path) } ?? [])
    anyAssetCatalog.update(for: change)
    if change.involves({ $0.source != nil }) {
      classes.replaceRows(of: path, with: change.new?.source.map(Self.classRows) ?? [])
      anySwiftClass.update(for: change)
      anyDamagedSource.update(for: change)
    } else if change.involves({ $0.interfaceBuilderFile != nil || $0.isSkipped }) {
      files.set(change.new?.interfaceBuilderFile, for: path)
      anyStoryboard.update(for: change)
      anyStoryboardOrXib.update(for: change)
      anyDamagedStoryboard.update(for: change)
    }
  }

  private static func classRows(of source: SourceFacts) -> [(String, ClassFacts)] {
    source.interfaceBuilder.classes.flatMap { facts -> [(String, ClassFacts)] in
      guard facts.part != .alias, let objectiveCName = facts.otherName else { return [(facts.name, facts)] }
      return [(facts.name, facts), (objectiveCName, facts)]
    }
  }
}

extension FileFacts {
  fileprivate var isDamagedStoryboard: Bool {
    switch self {
    case .interfaceBuilder(let file): file.isStoryboard && !file.isWhole
    case .skipped(let reason): reason.file.fileExtension == "storyboard"
    default: false
    }
  }
}

extension SourceFacts {
  var hasSyntaxError: Bool { diagnostics.contains { $0.rule == .syntaxError } }

  fileprivate var declaresSwiftClass: Bool { interfaceBuilder.classes.contains { $0.part == .swiftClass } }
}
