import Catalog
import JSON
import Paths

/// Where a sketch shows the views that are stored in a storyboard or xib, each with the line of its XML element.
/// `Public/js/scenes/pictures.js` joins them by that line to the rows of the scene's list of views.
func sketchedViewsModel(_ sketch: Sketch, storedIn file: RepoPath) -> [JSON] {
  sketch.allViews.compactMap { view in
    guard view.file == file.string, let line = view.line, view.frame.width > 0, view.frame.height > 0 else {
      return nil
    }
    return SketchOverlay.model(of: view.frame).merging(["line": line])
  }
}
