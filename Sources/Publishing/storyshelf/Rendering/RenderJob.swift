import Catalog
import Edition
import InterfaceBuilder
import JSON
import Paths
import Rasterising
import Site

/// One drawing that `render` makes, with the files that it goes into.
struct RenderJob: Sendable {
  enum Format: String, CaseIterable, Sendable {
    case png, svg, json
  }

  enum Target: Sendable {
    case plain(StoryID, Sketch.Options)
    /// The snapshot is nil for a file that is not one.
    case like(RepoPath, Snapshot?)
  }

  enum Outcome: Sendable {
    case written(paths: [String])
    /// The clause says why.
    case refused(String)
  }

  private struct Refusal: Error {
    let clause: String
  }

  let story: Story?
  let target: Target
  let format: Format

  /// What the command line calls it.
  var name: String {
    switch target {
    case .plain(let id, _): id.string
    case .like(let path, _): path.string
    }
  }

  var snapshotPath: RepoPath? { if case .like(let path, _) = target { path } else { nil } }

  /// A snapshot's likeness is always a PNG. Any other format goes beside that.
  private var files: [(path: RepoPath, format: Format)] {
    let formatted = (RepoPath("\(name).\(format.rawValue)"), format)
    guard let snapshotPath else { return [formatted] }
    return [(snapshotPath, .png)] + (format == .png ? [] : [formatted])
  }

  /// Throws only if a file cannot be written.
  func run(on edition: Edition, into folder: RenderFolder) throws -> Outcome {
    let contents: [[UInt8]]
    do {
      let (id, sketch) = try draw(on: edition)
      contents = try files.map { file throws(Refusal) in try bytes(of: sketch, story: id, as: file.format) }
    } catch {
      // An earlier run's picture would pass for this one's.
      for file in files { folder.remove(file.path) }
      return .refused(error.clause)
    }
    return .written(paths: try zip(files, contents).map { try folder.write($1, to: $0.path) })
  }

  private func draw(on edition: Edition) throws(Refusal) -> (StoryID, Sketch) {
    guard let story, let component = edition.catalog[story.id.component], let draw = edition.sketch else {
      throw Refusal(clause: "it is not a snapshot; \"storyshelf catalog\" lists those")
    }
    if story.kind == .orphan { throw Refusal(clause: "no story's source claims it; see \"storyshelf check\"") }
    if story.scene?.value.canBeSketched == false {
      throw Refusal(clause: "its scene is no view or controller of UIKit, and so has only a wireframe")
    }
    let sketch = draw(.story(story, of: component.name), try options())
    if let clause = sketch.refusal { throw Refusal(clause: ([clause] + sketch.packageAdvice).joined(separator: "; ")) }
    return (story.id, sketch)
  }

  private func options() throws(Refusal) -> Sketch.Options {
    switch target {
    case .plain(_, let options): return options
    case .like(_, let snapshot):
      var options = Sketch.Options()
      options.like = snapshot?.path
      if snapshot?.image.size != nil { return options }
      let isPointer = snapshot?.image.content == .lfsPointer
      throw Refusal(
        clause: isPointer ? "it is a Git LFS pointer; run git lfs pull" : "it cannot be read; see \"storyshelf check\"")
    }
  }

  private func bytes(of sketch: Sketch, story: StoryID, as format: Format) throws(Refusal) -> [UInt8] {
    switch format {
    case .svg: return Array(sketch.svg.utf8)
    case .json: return sketch.json(story: story).bytes + [UInt8(ascii: "\n")]
    case .png:
      func pixels(_ points: Double) -> Int { max(1, Int(exactly: (points * sketch.scale).rounded()) ?? .max) }
      do {
        return try Rasteriser.png(
          svg: sketch.svg, width: pixels(sketch.width), height: pixels(sketch.height), scale: sketch.scale)
      } catch {
        throw Refusal(clause: error.description)
      }
    }
  }
}
