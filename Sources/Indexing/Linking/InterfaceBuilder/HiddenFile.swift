import Catalog
import Extraction
import Paths
import PlainText

/// What a file outside the catalog may define, such as a generated source that git ignores.
///
/// The app is built with such files too, so they can excuse a check's finding. Nothing of them is ever shown.
package struct HiddenFile: Sendable {
  let keys: [InterfaceBuilderIndex.Key]

  /// The rules whose findings say that something is not there.
  package static let excusedRules: Set<Diagnostic.Rule> = [
    .missingClass, .staleOutlet, .staleAction, .brokenReference, .unknownIdentifier, .missingImage, .missingColor,
  ]

  package static func mayMatter(_ path: RepoPath) -> Bool {
    FileKind(path).map { [.swift, .objectiveC, .interface, .asset, .image, .foreignImage].contains($0) } == true
  }

  /// Whether it takes more than the file's name to tell what it defines.
  package static func hasContent(_ path: RepoPath) -> Bool {
    FileKind(path).map { [.swift, .objectiveC, .interface].contains($0) } == true
  }

  /// `facts` is nil for a file that was not opened.
  package init(at path: RepoPath, facts: FileFacts?) {
    guard Self.hasContent(path) else {
      keys = [.resource(path.isInAssetCatalog ? path.parent.stem.composed : InterfaceBuilderIndex.bundleName(of: path))]
      return
    }
    guard let facts, !facts.isSkipped else {
      keys = FileKind(path) == .interface ? [.file(FileFacts.fileKey(path)), .unopenedInterface] : [.unopenedSource]
      return
    }
    let classes = (facts.source?.classes ?? []).flatMap { declared -> [InterfaceBuilderIndex.Key] in
      guard declared.part != .extension else { return [.classExtension(declared.name)] }
      return [declared.name, declared.otherName].compactMap { $0.map(InterfaceBuilderIndex.Key.class) }
    }
    keys = facts.keys(at: path) + classes
  }
}

extension FactIndex {
  /// Whether a file outside the catalog defines this.
  func hides(_ key: InterfaceBuilderIndex.Key) -> Bool { !interfaces.hidden[key].isEmpty }

  /// Whether `exclude` keeps a source of this file's module from being read, which could define anything.
  func hasUnopenedSource(inModuleOf file: RepoPath) -> Bool {
    interfaces.hidden[.unopenedSource].contains { module(of: $0.owner)?.name == module(of: file)?.name }
  }

  /// Whether a file outside the catalog may be the image or colour of this name.
  func hides(resource name: String) -> Bool {
    [RepoPath(name).name, InterfaceBuilderIndex.bundleName(of: RepoPath(name))].contains { hides(.resource($0)) }
  }
}
