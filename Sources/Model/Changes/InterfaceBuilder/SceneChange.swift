import Catalog

/// Two states of a storyboard's or xib's scene, of which one may be missing.
package struct SceneChange: Sendable {
  package let old: Scene?
  package let new: Scene?
  /// The differences in sentences. There are none when the scene was added or removed.
  package let edits: [String]
  /// The ids of the objects that the edits are about.
  package let objects: Set<String>

  package init(old: Scene?, new: Scene?, edits: [String], objects: Set<String>) {
    self.old = old
    self.new = new
    self.edits = edits
    self.objects = objects
  }
}
