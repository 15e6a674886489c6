import Extraction
import Paths

/// The test files, arranged for look-up. No code but a test's sees what they declare.
final class TestIndex {
  /// The files that pass a string to a function, by the function's name.
  let namingCalls: FileSetTable<String>
  /// The files that declare a global helper, by its name.
  let globals: FileSetTable<String>
  /// The files that extend a type, by its last name.
  let extenders: FileSetTable<String>
  /// The files that declare a subclass, by the superclass's name.
  let subclasses: FileSetTable<String>
  /// The files with tests that may record images, by each folder above them.
  let recorders: FileSetTable<RepoPath>

  init(_ ledger: Ledger) {
    namingCalls = SetTable(ledger)
    globals = SetTable(ledger)
    extenders = SetTable(ledger)
    subclasses = SetTable(ledger)
    recorders = SetTable(ledger)
  }

  init(freezing original: TestIndex) {
    namingCalls = SetTable(freezing: original.namingCalls)
    globals = SetTable(freezing: original.globals)
    extenders = SetTable(freezing: original.extenders)
    subclasses = SetTable(freezing: original.subclasses)
    recorders = SetTable(freezing: original.recorders)
  }

  func set(_ source: SourceFacts?, at path: RepoPath) {
    let facts = source?.testFile
    namingCalls.replaceKeys(of: path, with: facts?.namingCalls ?? [])
    globals.replaceKeys(of: path, with: Set(facts?.globals ?? []))
    extenders.replaceKeys(of: path, with: Set(facts?.extendedTypes ?? []))
    let classes = source?.isTest == true ? source?.types.filter { $0.form == .class } : nil
    subclasses.replaceKeys(
      of: path, with: Set(classes?.compactMap(\.supertypes.first) ?? []).subtracting(["XCTestCase"]))
    let mayRecord = facts?.mentionsSnapshots == true && source?.mayRunTests == true
    recorders.replaceKeys(of: path, with: mayRecord ? path.ancestors : [])
  }
}

extension SourceFacts {
  /// Whether it is Swift, and has tests or a class that may inherit some.
  var mayRunTests: Bool {
    guard path.fileExtension == "swift" else { return false }
    return stories.contains { $0.kind == .test } || types.contains { $0.form == .class && !$0.supertypes.isEmpty }
  }
}
