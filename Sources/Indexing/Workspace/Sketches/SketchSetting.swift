import Catalog
import Linking
import Localising
import Paths
import Sketching
import SwiftProgram
import SwiftUIBindings

/// What one drawing reads of an edition, as the code of one file sees it.
struct SketchSetting {
  let file: RepoPath
  let inputs: SketchInputs
  let strings: StringTables
  let dataModels: [(path: RepoPath, file: SourceFile?)]
  let memory: SketchMemory
  let log: ReadingLog?

  var repository: FrozenRepository { inputs.repository }

  func conditions(_ options: Sketch.Options, for code: StoryCode?) -> Conditions {
    let isSnapshot = options.recording != nil
    var conditions = Conditions(options, for: code, system: repository.system(near: file, isSnapshot: isSnapshot))
    conditions.isInCompatibilityMode = options.system == nil && repository.keepsOldLook(isSnapshot: isSnapshot)
    return conditions
  }

  /// - Parameter tests: The sources that a test sees, in place of the product's.
  func sketcher(under conditions: Conditions, tests: (any SourceSet)? = nil) -> Sketcher {
    let own = tests ?? repository.makeSources()
    let generated = dataModels.compactMap(\.file)
    let all = inputs.sources(behind: generated.isEmpty ? own : SourcesWithGenerated(own: own, generated: generated))
    let resources = RepositoryResources(
      inputs: inputs, stringTables: strings, conditions: conditions, storyFile: file, log: log)
    return Sketcher(
      sources: log?.watching(all, variant: tests == nil ? generated : nil) ?? all, resources: resources, memory: memory)
  }

  /// Adds what only the files around a drawing can tell.
  ///
  /// The memory may keep this function, which therefore must not hold the memory.
  var finishing: (Sketch) -> Sketch {
    { [file, strings, dataModels, log] drawn in
      var sketch = drawn
      sketch.notes += strings.unreadable.sorted().map {
        Sketch.Note(kind: .ignored, message: "the texts that cannot be read in `\($0)`", file: $0.string)
      }
      sketch.notes += dataModels.filter { $0.file == nil }.map { path, _ in
        Sketch.Note(
          kind: .ignored, message: "the Core Data model `\(path)`, which cannot be read as XML", file: path.string)
      }
      log?.add(strings.partsRead)
      sketch.languages = strings.wasAsked ? strings.languages(near: file) : []
      return sketch
    }
  }
}
