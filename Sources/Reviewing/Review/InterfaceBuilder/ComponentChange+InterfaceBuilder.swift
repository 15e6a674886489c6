import Catalog
import Changes
import InterfaceBuilder
import XML

extension ComponentChange {
  /// Nil when two versions of a storyboard or xib differ only in what Xcode changes by itself.
  init?(interfaceFrom old: Component?, to new: Component?, problems: [Diagnostic]) {
    guard let component = new ?? old else { return nil }
    let pairs = pair(old?.stories ?? [], new?.stories ?? [], by: [{ $0.scene?.value.object.id ?? "" }, \.id.anchor])
    // A file that can no longer be read has not lost its scenes.
    let isUnreadable = new == nil && !problems.isEmpty
    let stories =
      isUnreadable ? [] : pairs.enumerated().compactMap { StoryChange(sceneFrom: $1.0, to: $1.1, isFirst: $0 == 0) }
    var edits: [String] = []
    if let before = old?.root, let after = new?.root { edits = SceneDifference.sentences(fromFile: before, to: after) }
    if let old, old.name != component.name { edits.insert("Renamed from \(old.name)", at: 0) }
    edits += problems.filter { new == nil || $0.rule == .syntaxError }.map { "Line \($0.line ?? 1): \($0.message)" }
    guard !stories.isEmpty || !edits.isEmpty else { return nil }
    self.init(
      component, status: old == nil ? .added : new == nil && !isUnreadable ? .removed : .changed, source: nil,
      hasNewInputs: false,
      stories: stories)
    self.edits = edits
  }
}

extension StoryChange {
  fileprivate init?(sceneFrom old: Story?, to new: Story?, isFirst: Bool) {
    guard let story = new ?? old else { return nil }
    let before = old?.scene?.value
    let after = new?.scene?.value
    let difference = before.flatMap { before in
      after.map { SceneDifference(from: before.object, to: $0.object, isFirst: isFirst) }
    }
    let materials = before.flatMap { before in after.map { MaterialDifference(from: before, to: $0) } }
    let edits = (difference?.sentences ?? []) + (materials?.sentences ?? [])
    guard difference == nil || !edits.isEmpty else { return nil }
    self.init(story, status: old == nil ? .added : new == nil ? .removed : .changed, code: nil, snapshots: [])
    let objects = (difference?.objects ?? []).union(materials?.objects ?? [])
    scene = SceneChange(old: before, new: after, edits: edits, objects: objects)
  }
}

extension Component {
  /// What a storyboard or xib keeps when it is renamed. For any other component, something that none shares.
  var likeness: String { stories.first?.scene?.value.object.digest.hex ?? "\(id) \(file)" }

  /// Changes with what a storyboard or xib takes from other files.
  var materialsFingerprint: UInt64? { stories.first?.scene?.value.materials.value.fingerprint.value }

  fileprivate var root: IBElement? { stories.first?.scene?.value.object.tree.root }
}
