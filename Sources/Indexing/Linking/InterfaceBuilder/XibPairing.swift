import Catalog
import Containers
import InterfaceBuilder
import Paths
import PlainText

/// Pairs a class with its own xib, one to one. Both sides ask the same questions, so they always agree.
struct XibPairing {
  let index: FactIndex
  let stageOutputs: StageOutputs

  /// The id of a class's own xib.
  func xib(ofClass key: ComponentKey) -> ComponentID? {
    chosenXib(of: key).flatMap { stageOutputs.link(to: ComponentKey(interfaceBuilderFile: $0)) }?.id
  }

  /// The id of the class whose own xib this is.
  func `class`(ofXib file: InterfaceBuilderFile) -> ComponentID? {
    guard let key = mainClass(of: file), chosenXib(of: key) == file.path else { return nil }
    return stageOutputs.link(to: key)?.id
  }

  /// Of several xibs that are mainly about one class, it takes the one with its name. With no single best, it has none.
  private func chosenXib(of key: ComponentKey) -> RepoPath? {
    let names = index.runtimeNames(ofClass: key)
    let candidates = index.interfaceBuilderFiles(naming: names).filter { mainClass(of: $0) == key }.map(\.path)
    guard candidates.count > 1 else { return candidates.first }
    let namesakes = candidates.filter { names.contains($0.stem.composed) }
    let best = namesakes.preferring { $0.parent.name == "Base.lproj" }.best { $0.nearness(to: key.file) }
    return best.count == 1 ? best.first : nil
  }

  /// The class that a xib is mainly about. Of its File's Owner and the classes of its top-level views, that is the one
  /// with the file's name, else the owner, else the class of the only view.
  private func mainClass(of file: InterfaceBuilderFile) -> ComponentKey? {
    guard !file.isStoryboard, !file.scenes.isEmpty else { return nil }
    let join = ClassJoin(file.path, index: index)
    let declared = file.mentions.classes.filter { use in
      let isOwnerOrRoot = use.object.isFilesOwner || file.scenes.contains { $0.object == use.object }
      return isOwnerOrRoot && !join.class(of: use).declarations.isEmpty
    }
    let stem = file.path.stem.composed
    if let namesake = declared.first(where: { $0.name == stem }) { return join.component(of: namesake) }
    // A xib that has the name of some other class is that one's, and here names only a superclass or a plain container.
    guard index.interfaceBuilder.classes[stem].isEmpty else { return nil }
    if let owner = declared.first(where: \.object.isFilesOwner) { return join.component(of: owner) }
    return file.scenes.count == 1 ? declared.first.flatMap(join.component) : nil
  }
}

extension FactIndex {
  /// The names by which a storyboard or xib can ask for a component's class: that in Swift, and any in Objective-C.
  func runtimeNames(ofClass key: ComponentKey) -> [String] {
    let declarations = interfaceBuilder.classes[key.name].filter { $0.owner == key.file && $0.row.part == .swiftClass }
    return ([key.name] + declarations.compactMap(\.row.otherName)).distinct(by: \.self)
  }

  /// The storyboards and xibs that have an object whose custom class has one of these names.
  func interfaceBuilderFiles(naming classNames: [String]) -> [InterfaceBuilderFile] {
    let paths = classNames.flatMap { interfaceBuilder.defined[.usersOfClass($0)] }.distinct(by: \.self)
    return paths.compactMap { interfaceBuilder.files[$0] }
  }
}
