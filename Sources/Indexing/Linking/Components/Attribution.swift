import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Decides which component a story shows.
struct Attribution {
  let index: FactIndex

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
    let used = used(by: index.trace(ref).mentions, in: ref.file)
    let stem = previewSubject(ofFile: ref.file)
    let names = (story.kind == .provider ? [providerSubject(story.declaration)] : []) + [ref.file.stem.composed, stem]
    if let named = first(of: used.filter { !$0.subject.isPrivate }, calledAnyOf: names) { return named }

    if story.kind == .provider, let named = declared(names[0], from: ref.file), named.file == ref.file { return named }

    let isOnlyPreviews =
      source.uses.isEmpty || stem != ref.file.stem
      || ["Preview", "Stories", "Example"].contains { stem.contains(text: $0) }
    let candidates = used.filter { !$0.subject.isPrivate && !$0.subject.isScaffolding }
    if let own = principal(among: candidates.filter { $0.subject.key.file == ref.file }, hint: story.name) {
      return own
    }
    // One of several providers that shows nothing of this file is about what it is named for.
    if story.kind == .provider, !isOnlyPreviews, !used.contains(where: { $0.subject.key.file == ref.file }),
      source.stories.contains(where: { $0.declaration != story.declaration })
    {
      return declared(names[0], from: ref.file) ?? ComponentKey(.label, name: names[0], file: ref.file)
    }
    if let named = names.lazy.compactMap({ declared($0, from: ref.file) }).first,
      named.file == ref.file || isOnlyPreviews
    {
      return named
    }
    if isOnlyPreviews, let other = principal(among: candidates, hint: story.name ?? story.declaration) { return other }
    return index.type(named: stem, from: ref.file).flatMap {
      $0.owner == ref.file && $0.row.name == stem && !$0.row.isTest ? index.key(of: $0) : nil
    }
      ?? ComponentKey(.label, name: stem, file: ref.file)
  }

  private func component(ofTest ref: StoryRef, story: StoryFacts) -> ComponentKey {
    let file = ref.host?.file ?? ref.file
    let stems = testSubjects(of: file.stem.composed)
    let suite = ref.host?.suite ?? story.suite
    if file.fileExtension == "mm", let named = suite.flatMap({ componentKitSubject(of: $0, from: file) }) {
      return named
    }
    let names = (suite.map(testSubjects) ?? []) + stems
    let usedInFile = used(by: index.sources[file]?.traces.file.mentions ?? [], in: file)
    if let named = first(of: usedInFile, calledAnyOf: names) { return named }

    let trace = index.trace(ref)
    let usedInTest = used(by: trace.shown, in: ref.file).nonEmpty ?? used(by: trace.mentions, in: ref.file)
    if let shown = principal(among: usedInTest, hint: "\(story.declaration) \(file.stem)") { return shown }
    if let named = names.lazy.compactMap({ declared($0, from: file) }).first { return named }
    if usedInTest.isEmpty, usedInFile.count == 1, let setUp = usedInFile.first { return setUp.subject.key }

    // A file of previews by the same name gathers under a label too, and the two should meet.
    let label = stems.last ?? file.stem
    let previews = index.previewFiles[label].best { $0.owner.nearness(to: file) }.first
    return ComponentKey(.label, name: label, file: previews?.owner ?? .root)
  }

  /// The longest component name that starts the test class's: `CKFlexboxComponent` for `CKFlexboxComponentDeepTests`.
  private func componentKitSubject(of suite: String, from file: RepoPath) -> ComponentKey? {
    (1...max(1, suite.count)).reversed().lazy.compactMap {
      index.subject(of: .type(String(suite.prefix($0))), from: file)
    }
    .first { $0.nature == .componentKit }?.key
  }

  private func used(by mentions: [StoryReferences.Mention], in file: RepoPath) -> [Used] {
    mentions.distinct(by: \.symbol)
      .compactMap { mention in index.subject(of: mention.symbol, from: file).map { Used(subject: $0, mention: mention) }
      }
      .distinct(by: \.subject.key)
  }

  private func declared(_ name: String, from file: RepoPath) -> ComponentKey? {
    index.subject(of: .type(name), from: file).flatMap { $0.isPrivate || $0.isScaffolding ? nil : $0.key }
  }

  private func first(of used: [Used], calledAnyOf names: [String]) -> ComponentKey? {
    names.lazy.compactMap { name in used.first { $0.subject.key.name.lowered == name.lowered } }.first?
      .subject.key
  }

  /// The one that the code is about: named in `hint`, else a view before a modifier, and content before its wrapper.
  private func principal(among used: [Used], hint: String?) -> ComponentKey? {
    let hint = hint?.identifierWords.map { $0.lowered } ?? []
    let named = used.filter { hint.contains($0.subject.key.name.identifierWords.map { $0.lowered }) }
    if let longest = named.best(by: \.subject.key.name.count).first { return longest.subject.key }

    let views = used.filter { $0.subject.nature.role == .view || $0.subject.nature.role == .viewController }
    guard views.isEmpty else {
      return views.preferring { !$0.subject.key.name.hasPrefix("Preview") }.preferring { outer in
        !views.contains { outer.mention.wraps($0.mention) }
      }.first?.subject.key
    }
    // Several styles side by side are a showcase, and belong to none of them.
    let others = used.preferring { $0.subject.nature.role == .style }
    return others.count == 1 ? others.first?.subject.key : nil
  }
}
