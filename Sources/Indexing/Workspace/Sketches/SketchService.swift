import Catalog
import Disk
import Edition
import Linking
import Localising
import Sketching
import Synchronization

/// Draws sketches from frozen facts, so that no save waits for a drawing and no drawing sees half of a save.
final class SketchService: Sendable {
  private let index: SharedIndex
  private let files: RepoFiles
  private let finder: PackageFinder
  private let tables = StringTableCache()
  private let dataModels = DataModelCache()
  private let memory = SketchMemory()
  private let isUsed = Atomic(false)

  init(_ index: SharedIndex, finder: PackageFinder) {
    self.index = index
    self.finder = finder
    files = RepoFiles(root: finder.root)
  }

  /// Whether any sketch has been drawn, and so may be stale after a save that changes nothing else.
  var hasDrawn: Bool { isUsed.load(ordering: .sequentiallyConsistent) }

  /// Makes the function with which an edition of the index's present state draws a story.
  ///
  /// Frozen facts make the next save copy the tables that it changes. So until a sketch is first asked for, editions
  /// freeze nothing. One of those takes the facts of the moment of asking, and any later save publishes a new edition.
  func drawingFunction() -> @Sendable (Story, String, Sketch.Options) -> Sketch {
    let frozen = hasDrawn ? index.borrow(\.frozen) : nil
    return { [self] story, subject, options in
      isUsed.store(true, ordering: .sequentiallyConsistent)
      return sketch(story, of: subject, options, in: frozen ?? index.borrow(\.frozen))
    }
  }

  private func sketch(_ story: Story, of subject: String, _ chosen: Sketch.Options, in repository: FrozenRepository)
    -> Sketch
  {
    guard
      let options = chosen.like.map({ path in story.snapshots.first { $0.path == path }.flatMap(files.options(like:)) })
        ?? chosen
    else { return Sketch(refusing: "its snapshot cannot be read") }
    let inputs = SketchInputs(repository: repository, packages: finder.packages(of: repository), files: files)
    let job = SketchJob(
      story: story, subject: subject, inputs: inputs, tables: tables,
      dataModels: dataModels.models(in: inputs, near: story.file), memory: memory)
    var sketch = job.sketch(options)
    let doubtful = sketch.causes.filter(\.isOfUnknownName).compactMap(\.file)
    sketch.missingPackages = finder.missing(importedBy: doubtful, of: repository, found: inputs.packages)
    return sketch
  }
}
