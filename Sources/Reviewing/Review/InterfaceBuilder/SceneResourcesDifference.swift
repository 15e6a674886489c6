import Catalog
import InterfaceBuilder
import PlainText
import XML

/// How the colours, images and translations that a scene takes from other files differ, in sentences.
struct SceneResourcesDifference {
  private(set) var sentences: [String] = []
  /// The ids of the objects whose translations differ.
  private(set) var objects: Set<String> = []

  private let old: SceneResources
  private let new: SceneResources

  /// What only one side of the scene has is left out, since the scene's own edits tell of it.
  init(from before: Scene, to after: Scene) {
    old = before.sceneResources.value
    new = after.sceneResources.value
    guard old.fingerprint.value != new.fingerprint.value else { return }
    let formerNames = InterfaceBuilderNames(before.object)
    let names = InterfaceBuilderNames(after.object)
    let formerColours = Set(formerNames.colours.map(\.name))
    let formerImages = Set(formerNames.images.map(\.name))
    for name in names.colours.map(\.name) where formerColours.contains(name) {
      guard old.colours[name]?.fingerprint != new.colours[name]?.fingerprint else { continue }
      sentences.append("The colour “\(name)” changed")
    }
    for name in names.images.map(\.name) where formerImages.contains(name) {
      guard old.images[name]?.fingerprint != new.images[name]?.fingerprint else { continue }
      sentences.append("The image “\(name)” changed")
    }
    for language in Set(old.languages + new.languages).sorted() {
      compareTranslations(into: language, from: before.object, to: after.object)
    }
  }

  private mutating func compareTranslations(into language: String, from before: IBElement, to after: IBElement) {
    let formerTexts = old.strings[language]?.first?.value ?? [:]
    let texts = new.strings[language]?.first?.value ?? [:]
    func inWords(_ text: String?) -> String { text.map { "“\($0)”" } ?? "no translation" }
    for key in Set(formerTexts.keys).union(texts.keys).filter({ formerTexts[$0] != texts[$0] }).sorted() {
      guard let id = key.pieces(separatedBy: ".").first, let object = after.tree.element(withID: id),
        after.contains(object), before.tree.element(withID: id) != nil
      else { continue }
      sentences.append("\(object.distinctTitle) in \(language): \(inWords(formerTexts[key])) → \(inWords(texts[key]))")
      objects.insert(id)
    }
  }
}
