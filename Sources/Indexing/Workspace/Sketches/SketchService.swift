import Catalog
import Disk
import Extraction
import Linking
import Localising
import Paths
import Sketching
import SwiftUIBindings
import Synchronization

/// Draws sketches from frozen facts, so that no save waits for a drawing and no drawing sees half of a save.
final class SketchService: Sendable {
  private let index: SharedIndex
  private let files: RepoFiles
  private let tables = StringTableCache()
  private let memory = SketchMemory()
  private let isUsed = Atomic(false)

  init(_ index: SharedIndex, root: String) {
    self.index = index
    files = RepoFiles(root: root)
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

  private func sketch(_ story: Story, of subject: String, _ options: Sketch.Options, in repository: FrozenRepository)
    -> Sketch
  {
    guard let source = repository.source(at: story.file), let code = source.code(ofStoryAt: story.position) else {
      return Sketch(refusing: "its code is not one view")
    }
    guard !source.diagnostics.contains(where: { $0.rule == .syntaxError }) else {
      return Sketch(refusing: "its file has a syntax error")
    }
    let system = repository.system(near: story.file, isSnapshot: options.recording != nil)
    var options = options
    if options.recording?.image.flatMap(repository.prefireSettings)?.dropsSafeArea == true {
      options.recording?.hasSafeArea = false
    }
    let conditions = Conditions(options, for: code, system: system)
    let strings = StringTables(
      repository.stringTableFiles, developmentLanguage: repository.developmentLanguage(near: story.file), cache: tables,
      mayHold: repository.bundle(of:mayHold:)
    ) { [files] in files.bytes(at: $0, upTo: FileReader.sizeLimit) }
    let resources = RepositoryResources(
      repository: repository, files: files, stringTables: strings, conditions: conditions,
      storyFile: story.file)
    var sketch = Sketcher(sources: repository.makeSources(), resources: resources, memory: memory)
      .sketch(code, in: source.file, of: subject, under: conditions, inputs: options.inputs)
    sketch.notes += strings.unreadable.sorted().map {
      Sketch.Note(kind: .ignored, message: "the texts that cannot be read in `\($0)`", file: $0.string)
    }
    sketch.languages = strings.wasAsked ? strings.languages(near: story.file) : []
    return sketch
  }
}
