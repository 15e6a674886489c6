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
  private let memory: SketchMemory

  /// - Parameter hasControls: Without controls, all components share their checked code.
  init(files: any FileSource, finder: PackageFinder, hasControls: Bool = true) {
    memory = SketchMemory(hasControls: hasControls)
    self.files = files
    self.finder = finder
  }

  func inputs(of repository: FrozenRepository) -> SketchInputs {
    SketchInputs(repository: repository, packages: finder.packages(of: repository), files: files)
  }

  func sketch(
    _ source: Sketch.Source, _ options: Sketch.Options, from inputs: SketchInputs, memory: SketchMemory? = nil,
    log: ReadingLog? = nil
  ) -> Sketch {
    func setting(near file: RepoPath) -> SketchSetting {
      SketchSetting(
        file: file, inputs: inputs, strings: inputs.stringTables(near: file, cache: tables),
        dataModels: dataModels.models(in: inputs, near: file), memory: memory ?? self.memory, log: log)
    }
    var sketch: Sketch
    switch source {
    case .story(let story, let subject):
      let recorded = options.like.map { path in story.snapshots.first { $0.path == path }.flatMap(files.options(like:))
      }
      guard let options = recorded ?? options else { return Sketch(refusing: "its snapshot cannot be read") }
      sketch = SketchJob(story: story, subject: subject, setting: setting(near: story.file)).sketch(options)
    case .part(let component, let story):
      var job = SketchJob(story: story, subject: component.name, setting: setting(near: story.file))
      job.drawsOnlySubject = component.reference.role == .view
      sketch = job.sketch(options)
      if sketch.refusal == nil { sketch.preview = SampleJob(component, setting: setting(near: component.file)).preview }
    case .call(let component, let site):
      sketch = SampleJob(component, setting: setting(near: site.file)).sketch(options, calledAt: site)
    case .sample(let component):
      sketch = SampleJob(component, setting: setting(near: component.file)).sketch(options, calledAt: nil)
    }
    let doubtful = sketch.causes.filter(\.isOfUnknownName).compactMap(\.file)
    sketch.missingPackages = finder.missing(importedBy: doubtful, of: inputs.repository, found: inputs.packages)
    return sketch
  }
}
