import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Builds one component from all that earlier stages found.
struct Assembly {
  let index: FactIndex
  let stageOutputs: StageOutputs

  /// Returns nil when the component is not listed.
  func component(_ key: ComponentKey) -> Component? {
    guard let location = stageOutputs.locations[key], let link = stageOutputs.link(to: key) else { return nil }
    let interfaceBuilder = InterfaceBuilderAssembly(index: index, stageOutputs: stageOutputs)
    guard key.form != .interfaceBuilder else {
      var component = interfaceBuilder.component(key, as: link)
      component?.group = stageOutputs.folders.group(of: location)
      return component
    }
    let list = StoryList(index: index, stageOutputs: stageOutputs, component: link)
    let refs = stageOutputs.members[key].compactMap { if case .story(let ref) = $0.row { ref } else { nil } }
    let stories = key.form == .orphans ? list.orphans(in: key.file) : list.stories(refs)
    let facts = refs.compactMap(index.story)
    let declared = ComponentDeclaration(key, index: index)
    // A component without a declaration is placed at its first story.
    let declaredPlace = declared.map { (key.file, $0.line) }
    guard let (file, line) = declaredPlace ?? stories.first.map({ ($0.file, $0.line) }) else { return nil }

    var component = Component(
      id: link.id, name: link.name, kind: declared?.kind ?? kind(ofLabel: key, facts, file: file), file: file,
      line: line)
    component.stories = stories
    let configuredGroup = refs.lazy.compactMap { index.mapping(for: $0.file)?.group }.first
    component.group = configuredGroup ?? writtenGroup(declared, facts) ?? stageOutputs.folders.group(of: location)
    component.notes = key.form == .orphans ? [] : notes(for: key, beside: file)
    if let declared {
      let relations = Relations(index: index, stageOutputs: stageOutputs, key: key, symbols: declared.symbols)
      component.summary = declared.doc.summary
      component.tags = declared.doc.tags
      component.status = declared.doc.status
      component.reference = declared.reference
      component.extensionFiles = declared.extensionFiles
      component.uses = relations.uses(in: declared.reference.implementationFile ?? key.file)
      component.usage = relations.usage
      if declared.kind != .swiftui, declared.kind != .componentkit {
        component.scenes = interfaceBuilder.scenes(showing: key)
      }
      component.ownXib = XibPairing(index: index, stageOutputs: stageOutputs).xib(ofClass: key)
    }
    return component
  }

  /// Returns the group that the component's doc comment gives, else the first that a story's comment or dialect gives.
  private func writtenGroup(_ declared: ComponentDeclaration?, _ stories: [StoryFacts]) -> [String]? {
    if let group = declared?.doc.group { return group }
    return stories.lazy.compactMap { $0.doc.group ?? $0.home?.group }.first
  }

  /// Guesses the framework of a component that has no declaration, from its name and its stories.
  private func kind(ofLabel key: ComponentKey, _ stories: [StoryFacts], file: RepoPath) -> Component.Kind {
    let systemKind = FrameworkRole(ofSystemClass: key.name)?.kind
    guard let story = stories.first(where: { $0.kind != .test }) else { return systemKind ?? .other }
    if case .nativeBook = story.origin { return .uikit }
    let imports = index.imports[file.composed] ?? []
    let importsOnlyUIKit = imports.contains("UIKit") && !imports.contains("SwiftUI")
    return systemKind ?? (importsOnlyUIKit ? .uikit : .swiftui)
  }

  /// Finds a component's Markdown: `Card.md` beside `Card.swift`, and the `README.md` of a folder named `Card`.
  private func notes(for key: ComponentKey, beside file: RepoPath) -> [Document] {
    let folder = file.parent
    // The notes that are named after the file belong to the component of that name, or to all if there is none.
    var stems = [key.name]
    if key.name.composed == file.stem.composed
      || stageOutputs.locations[ComponentKey(.type, name: file.stem, file: file)] == nil
    {
      stems.append(file.stem)
    }
    var names = stems.flatMap { ["\($0).md", "\($0).markdown"] }
    if folder.name.composed == key.name { names.append("README.md") }
    return names.map(folder.appending).distinct { $0 }.compactMap { index.documents[$0] }
  }
}
