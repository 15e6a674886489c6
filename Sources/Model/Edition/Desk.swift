import Catalog

/// A desk draws one story after another, in any state of one worktree, and notes what that reads. It is for one thread.
///
/// Most of a drawing's time goes into checking code, so the desk keeps that code for the next story. Kept code is not
/// read again, so each story counts as having read all that the desk has kept.
package protocol Desk: AnyObject {
  /// What the present story may have read so far. It is exact for the desk's first story, and otherwise for the parts
  /// that the desk watches.
  var readings: Readings { get }

  /// Lets go of the code that rests on a watched part, so that the next story has to read that part for itself.
  func turnToNextStory()
  /// The subject is the name of the story's component. The sketch has no controls.
  func sketch(_ story: Story, of subject: String, in state: any RepositoryState, _ options: Sketch.Options) -> Sketch
}
