import Catalog
import Extraction
import InterfaceBuilder
import Paths

/// Checks one storyboard or xib, or the identifiers that one source file asks for, against the other files.
struct InterfaceBuilderJob {
  private let path: RepoPath
  /// What is wrong with the file by itself.
  private let ownDiagnostics: [Diagnostic]
  /// This is nil when the file no longer has anything to check.
  private let findings: [Diagnostic]?

  static func schedule(for change: FileChange, in ledger: Ledger) {
    let isInterfaceBuilderFile = change.involves { $0.interfaceBuilderFile != nil }
    // A storyboard or xib is also a component, whose stories are its scenes.
    if isInterfaceBuilderFile { ledger.schedule(.locate(ComponentKey(interfaceBuilderFile: change.path))) }
    if isInterfaceBuilderFile || change.involves({ $0.source?.asksForIdentifiers == true }) {
      ledger.schedule(.checkInterfaceBuilder(change.path))
    }
  }

  init(_ path: RepoPath, index: FactIndex) {
    let facts = index.facts[path]
    self.path = path
    ownDiagnostics = facts?.diagnostics ?? []
    if let file = facts?.interfaceBuilderFile {
      findings = InterfaceBuilderCheck(file: file, index: index).diagnostics
    } else if let source = facts?.source, source.asksForIdentifiers {
      findings = IdentifierCheck(source: source, index: index).diagnostics
    } else {
      findings = nil
    }
  }

  func write(to draft: inout CatalogDraft) -> Job.Fate {
    draft.report(ownDiagnostics + (findings ?? []), in: path)
    return findings == nil ? .forget : .keep
  }
}

extension SourceFacts {
  fileprivate var asksForIdentifiers: Bool { !interfaceBuilder.identifiers.requests.isEmpty }
}
