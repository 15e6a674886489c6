import Catalog
import Edition
import Linking
import Localising
import Paths
import Sketching

/// Draws stories from one source of files, and keeps what one drawing can pass on to the next.
final class Studio: Sendable {
  let files: any FileSource
  let finder: PackageFinder
  private let tables = StringTableCache()
  private let dataModels = DataModelCache()
  private let memory = SketchMemory()

  init(files: any FileSource, finder: PackageFinder) {
    self.files = files
    self.finder = finder
  }

  func inputs(of repository: FrozenRepository) -> SketchInputs {
    SketchInputs(repository: repository, packages: finder.packages(of: repository), files: files)
  }

  func sketch(
    _ story: Story, of subject: String, _ chosen: Sketch.Options, from inputs: SketchInputs,
    memory: SketchMemory? = nil, log: ReadingLog? = nil
  ) -> Sketch {
    guard
      let options = chosen.like.map({ path in story.snapshots.first { $0.path == path }.flatMap(files.options(like:)) })
        ?? chosen
    else { return Sketch(refusing: "its snapshot cannot be read") }
    let job = SketchJob(
      story: story, subject: subject, inputs: inputs, tables: tables,
      dataModels: dataModels.models(in: inputs, near: story.file), memory: memory ?? self.memory,
      log: log)
    var sketch = job.sketch(options)
    let doubtful = sketch.causes.filter(\.isOfUnknownName).compactMap(\.file)
    sketch.missingPackages = finder.missing(importedBy: doubtful, of: inputs.repository, found: inputs.packages)
    return sketch
  }
}
