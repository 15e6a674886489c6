import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Decides which component a story shows. The rules are listed under "Components" in `docs/recognised.md`.
struct Attribution {
  let index: FactIndex

  /// A component that a story's code uses, with the first place where it does.
  private struct Used {
    let subject: Subject
    let mention: StoryReferences.Mention
  }

  func component(of ref: StoryRef) -> ComponentKey? {
    guard let story = index.story(ref), let source = index.sources[ref.file] else { return nil }
    if let name = story.doc.component ?? index.mapping(for: ref.file)?.name ?? story.home?.name {
      return declared(name, from: ref.file) ?? ComponentKey(.label, name: name)
    }
    guard story.kind == .test else { return component(ofPreview: ref, story: story, in: source) }
    if let provider = index.providers(mentionedBy: ref).first { return component(of: provider.first) }
    return component(ofTest: ref, story: story)
  }

  /// The first call in a preview is as often a wrapper as the subject, so names count before order.
  private func component(ofPreview ref: StoryRef, story: StoryFacts, in source: SourceFacts) -> ComponentKey {
    let file = ref.file
    let used = used(by: index.trace(ref).mentions, in: file)
    let stem = previewSubject(ofFile: file)
    let providerName = story.kind == .provider ? providerSubject(story.declaration) : nil
    let names = [providerName, file.stem.composed, stem].compactMap { $0 }

    // The provider or the file is named after a component that the preview uses.
    if let named = first(of: used.filter { !$0.subject.isPrivate }, calledAnyOf: names) { return named }
    // The provider is named after a component of this file.
    if let providerName, let named = declared(providerName, from: file), named.file == file { return named }
    // The preview uses another component of this file.
    let candidates = used.filter { !$0.subject.isPrivate && !$0.subject.isScaffolding }
    if let own = principal(among: candidates.filter { $0.subject.key.file == file }, hint: story.name) { return own }

    let isOnlyPreviews =
      source.uses.isEmpty || stem != file.stem
      || ["Preview", "Stories", "Example"].contains { stem.contains(text: $0) }
    // One of several providers that shows nothing of this file is about what it is named for.
    if let providerName, !isOnlyPreviews, !used.contains(where: { $0.subject.key.file == file }),
      source.stories.contains(where: { $0.declaration != story.declaration })
    {
      return declared(providerName, from: file) ?? ComponentKey(.label, name: providerName, file: file)
    }
    // Only a file that holds nothing but previews is taken to be about a component of another file.
    if let named = firstDeclared(of: names, from: file), named.file == file || isOnlyPreviews { return named }
    if isOnlyPreviews, let other = principal(among: candidates, hint: story.name ?? story.declaration) { return other }
    return namesake(of: file, called: stem)
  }

  /// Returns the type that a file is named after, even if that is no view, else a label by the file's name.
  private func namesake(of file: RepoPath, called name: String) -> ComponentKey {
    if let type = index.type(named: name, from: file), type.owner == file, type.row.name == name, !type.row.isTest {
      return index.key(of: type)
    }
    return ComponentKey(.label, name: name, file: file)
  }

  private func component(ofTest ref: StoryRef, story: StoryFacts) -> ComponentKey {
    let file = ref.runningFile
    let stems = testSubjects(of: file.stem.composed)
    let suite = ref.host?.suite ?? story.suite
    if let suite, let named = index.componentKitSubject(ofSuite: suite, in: file) { return named }
    let names = (suite.map(testSubjects) ?? []) + stems
    let usedInFile = used(by: index.sources[file]?.storyReferences.file.mentions ?? [], in: file)
    let trace = index.trace(ref)
    let flowing = used(by: trace.shown, in: ref.file)
    if let named = first(of: usedInFile, calledAnyOf: names) {
      // A file may test a view's relatives too.
      guard !used(by: trace.mentions + trace.shown, in: ref.file).contains(where: { $0.subject.key == named }) else {
        return named
      }
      let others = flowing.filter {
        $0.subject.framework.isViewOrController && !$0.subject.isPrivate && !$0.subject.isScaffolding
      }
      // A wrapper may be given the view that `setUp` made.
      return others.contains(where: \.mention.mayWrap)
        ? named : principal(among: others, hint: story.declaration) ?? named
    }
    // What the test is named for may be no view. It counts unless a view holds it, as one does its model.
    let outsideViews = trace.shown.prefix { $0.symbol != flowing.first?.mention.symbol }
    let made = outsideViews.filter { $0.symbol.typeName.map(names.contains) == true }
    if let named = made.compactMap({ maker($0.symbol, from: ref.file) }).first { return named }
    // A flow, a presenter or a factory is the subject if the test is named for it, or if no view is given to it.
    if let source = maker(trace.source, from: ref.file) {
      if names.contains(source.name) { return source }
      let isGivenView = flowing.contains(where: \.subject.framework.isViewOrController)
      if !isGivenView { return firstDeclared(of: names, from: file) ?? source }
    }
    let usedInTest = flowing.nonEmpty ?? used(by: trace.mentions, in: ref.file)
    if let shown = principal(among: usedInTest, hint: "\(story.declaration) \(file.stem)") { return shown }
    if let named = firstDeclared(of: names, from: file) { return named }
    // A test that uses no component itself shows the one that its file sets up.
    if usedInTest.isEmpty, usedInFile.count == 1, let setUp = usedInFile.first { return setUp.subject.key }

    // A file of previews by the same name gathers under a label too, and the two should meet.
    let label = stems.last ?? file.stem
    let previews = index.previewFiles[label].best { $0.nearness(to: file) }.first
    return ComponentKey(.label, name: label, file: previews ?? .root)
  }

  /// Returns the product's type that a symbol means, whether or not it is a view.
  private func maker(_ symbol: Symbol?, from file: RepoPath) -> ComponentKey? {
    guard let name = symbol?.typeName, let type = index.type(named: name, from: file), !type.row.isTest,
      type.row.form != .protocol, !type.row.isPrivate, !type.owner.isInTestSupport
    else { return nil }
    return index.subject(type)?.key ?? index.key(of: type)
  }

  private func used(by mentions: [StoryReferences.Mention], in file: RepoPath) -> [Used] {
    let used = mentions.distinct(by: \.symbol).compactMap { mention in
      index.subject(of: mention.symbol, from: file).map { Used(subject: $0, mention: mention) }
    }
    return used.distinct(by: \.subject.key)
  }

  /// Returns the component that a name means in a file, unless it is private or only scaffolding for previews.
  private func declared(_ name: String, from file: RepoPath) -> ComponentKey? {
    guard let subject = index.subject(of: .type(name), from: file), !subject.isPrivate, !subject.isScaffolding else {
      return nil
    }
    return subject.key
  }

  private func firstDeclared(of names: [String], from file: RepoPath) -> ComponentKey? {
    for name in names {
      if let key = declared(name, from: file) { return key }
    }
    return nil
  }

  private func first(of used: [Used], calledAnyOf names: [String]) -> ComponentKey? {
    for name in names {
      if let found = used.first(where: { $0.subject.key.name.lowered == name.lowered }) { return found.subject.key }
    }
    return nil
  }

  /// Picks the component that the code is about: the one named in `hint`, else a view before a modifier, and content
  /// before its wrapper.
  private func principal(among used: [Used], hint: String?) -> ComponentKey? {
    let hint = hint?.identifierWords.map { $0.lowered } ?? []
    let named = used.filter { hint.contains($0.subject.key.name.identifierWords.map { $0.lowered }) }
    if let longest = named.best(by: \.subject.key.name.count).first { return longest.subject.key }

    let views = used.filter(\.subject.framework.isViewOrController)
    if !views.isEmpty {
      let innermost = views.preferring { !$0.subject.key.name.hasPrefix("Preview") }
        .preferring { outer in !views.contains { outer.mention.wraps($0.mention) } }
      return innermost.first?.subject.key
    }
    // Several styles side by side are a showcase, and belong to none of them.
    let others = used.preferring { $0.subject.framework.role == .style }
    return others.count == 1 ? others.first?.subject.key : nil
  }
}
