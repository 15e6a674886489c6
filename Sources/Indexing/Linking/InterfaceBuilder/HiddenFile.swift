import Catalog
import Extraction
import Paths
import PlainText

/// What a file outside the catalog may define, such as a generated source that git ignores.
///
/// The app is built with such files too, so they can excuse a check's finding. Nothing of them is ever shown.
package struct HiddenFile: Sendable {
  let keys: [InterfaceBuilderKey]

  /// The rules whose findings say that something is not there.
  package static let excusedRules: Set<Diagnostic.Rule> = [
    .missingClass, .staleOutlet, .staleAction, .brokenReference, .unknownIdentifier, .missingImage, .missingColor,
  ]

  /// Whether a file could define something that a check looks for.
  package static func mayMatter(_ path: RepoPath) -> Bool {
    switch FileKind(path) {
    case .swift, .objectiveC, .interfaceBuilder, .image, .resource(.asset), .resource(.foreignImage): true
    default: false
    }
  }

  /// Whether it takes more than the file's name to tell what it defines.
  package static func hasContent(_ path: RepoPath) -> Bool {
    switch FileKind(path) {
    case .swift, .objectiveC, .interfaceBuilder: true
    default: false
    }
  }

  /// `facts` is nil for a file that was not opened.
  package init(at path: RepoPath, facts: FileFacts?) {
    guard Self.hasContent(path) else {
      keys = [.resource(path.isInAssetCatalog ? path.parent.stem.composed : path.bundleName)]
      return
    }
    guard let facts, !facts.isSkipped else {
      keys = FileKind(path) == .interfaceBuilder ? [.file(at: path), .unopenedStoryboardOrXib] : [.unopenedSource]
      return
    }
    let classes = (facts.source?.interfaceBuilder.classes ?? []).flatMap { declared -> [InterfaceBuilderKey] in
      guard declared.part != .extension else { return [.classExtension(declared.name)] }
      return [declared.name, declared.otherName].compactMap { $0.map(InterfaceBuilderKey.class) }
    }
    keys = InterfaceBuilderKey.all(in: facts, at: path) + classes
  }
}

extension FactIndex {
  /// Whether a file outside the catalog defines this.
  func hides(_ key: InterfaceBuilderKey) -> Bool { interfaceBuilder.hidden.contains(key) }

  /// Whether `exclude` keeps a source of this file's module from being read, which could define anything.
  func hasUnopenedSource(inModuleOf file: RepoPath) -> Bool {
    interfaceBuilder.hidden[.unopenedSource].contains { module(of: $0)?.name == module(of: file)?.name }
  }

  /// Whether a file outside the catalog may be the image or colour of this name.
  func hides(resource name: String) -> Bool {
    [RepoPath(name).name, RepoPath(name).bundleName].contains { hides(.resource($0)) }
  }
}
