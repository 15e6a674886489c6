import Catalog
import Containers
import Extraction
import Linking
import Localising
import Paths
import Sketching
import SwiftProgram
import SwiftUIBindings
import TestRunning

/// Draws one story of one edition: from its own code or its scene, or by running the test that records it.
struct SketchJob {
  /// A test that records only in one language of the simulator is tried in this many.
  private static let mostLanguages = 4

  let story: Story
  /// The name of the story's component.
  let subject: String
  let inputs: SketchInputs
  let tables: StringTableCache
  let dataModels: [(path: RepoPath, file: SourceFile?)]
  let memory: SketchMemory
  let log: ReadingLog?

  private var repository: FrozenRepository { inputs.repository }

  func sketch(_ options: Sketch.Options) -> Sketch {
    let strings = inputs.stringTables(near: story.file, cache: tables)
    var sketch =
      story.scene.map { fromScene($0.value, options, strings: strings) } ?? fromSwift(options, strings: strings)
    sketch.notes += strings.unreadable.sorted().map {
      Sketch.Note(kind: .ignored, message: "the texts that cannot be read in `\($0)`", file: $0.string)
    }
    sketch.notes += dataModels.filter { $0.file == nil }.map { path, _ in
      Sketch.Note(
        kind: .ignored, message: "the Core Data model `\(path)`, which cannot be read as XML", file: path.string)
    }
    log?.add(strings.partsRead)
    if story.scene == nil { log?.add([.file(story.file)]) }
    sketch.languages = strings.wasAsked ? strings.languages(near: story.file) : []
    return sketch
  }

  private func fromSwift(_ options: Sketch.Options, strings: StringTables) -> Sketch {
    guard let source = repository.source(at: story.file) else { return Sketch(refusing: "its file is gone") }
    guard !source.diagnostics.contains(where: { $0.rule == .syntaxError }) else {
      return Sketch(refusing: "its file has a syntax error")
    }
    return fromTest(options, strings: strings) ?? fromOwnCode(in: source, options, strings: strings)
  }

  private func fromScene(_ scene: Scene, _ options: Sketch.Options, strings: StringTables) -> Sketch {
    let conditions = conditions(options, for: nil)
    return Sketcher(
      sources: sources(), resources: resources(conditions, strings), memory: memory
    )
    .sketch(
      scene: scene.object, in: story.file.string, under: conditions,
      isWidthChosen: options.width != Sketch.Options().width)
  }

  private func fromOwnCode(in source: SourceFacts, _ options: Sketch.Options, strings: StringTables) -> Sketch {
    guard story.kind != .test else {
      return Sketch(refusing: "only the tests of XCTest, Swift Testing and Quick are run, in Swift")
    }
    guard let code = source.code(ofStoryAt: story.position) else { return Sketch(refusing: "its code is not one view") }
    var options = options
    if options.recording?.image.flatMap(repository.prefireSettings)?.dropsSafeArea == true {
      options.recording?.hasSafeArea = false
    }
    let conditions = conditions(options, for: code)
    return Sketcher(
      sources: sources(), resources: resources(conditions, strings),
      memory: memory
    )
    .sketch(code, in: source.file, of: subject, under: conditions, inputs: options.inputs)
  }

  /// Returns nil if the story is to be drawn from its own code. A provider is, unless it is to look like an image that
  /// a test has framed.
  private func fromTest(_ options: Sketch.Options, strings: StringTables) -> Sketch? {
    let isTest = story.kind == .test
    guard isTest || story.kind == .provider && options.recording != nil,
      let image = options.recording?.image ?? story.snapshot(nearestTo: options)?.path,
      let tests = repository.tests(recording: image, of: story)
    else { return nil }
    func run(in language: String?, on system: Sketch.System? = nil, upTo isWanted: @escaping (RecordedImage) -> Bool)
      -> Sketcher.TestOutcome
    {
      var options = options
      options.system = options.system ?? system
      var conditions = conditions(options, for: nil)
      conditions.language = language
      conditions.isInsideApp = tests.isHostedByApp
      strings.hasMainBundle = tests.isHostedByApp
      defer { strings.hasMainBundle = true }
      return Sketcher(
        sources: sources(ofTests: tests.sources), resources: resources(conditions, strings), memory: memory
      )
      .sketch(tests.entries, in: tests.file, upTo: isWanted, of: subject, under: conditions, options: options)
    }

    let first = run(in: options.language, upTo: tests.isWanted)
    guard case .notReached(let otherImages, let clause) = first else { return first.sketch }
    // The image's name may have parts that only the simulator knows.
    if isTest, otherImages == 1, let only = run(in: options.language, upTo: { _ in true }).sketch { return only }
    // A test may record only on one system.
    for system in isTest && options.system == nil ? Sketch.System.allCases : [] {
      if let sketch = run(in: options.language, on: system, upTo: tests.isWanted).sketch { return sketch }
    }
    for language in options.language == nil ? languages(in: strings) : [] {
      if let sketch = run(in: language, upTo: tests.isWanted).sketch { return sketch }
    }
    return isTest ? Sketch(refusing: clause ?? Sketcher.missedImage) : nil
  }

  private func sources(ofTests tests: (any SourceSet)? = nil) -> any SourceSet {
    let own = tests ?? repository.makeSources()
    let generated = dataModels.compactMap(\.file)
    let all = inputs.sources(behind: generated.isEmpty ? own : SourcesWithGenerated(own: own, generated: generated))
    return log?.watching(all, variant: tests == nil ? generated : nil) ?? all
  }

  private func languages(in strings: StringTables) -> [String] {
    let all = [repository.developmentLanguage(near: story.file)] + strings.languages(near: story.file)
    return Array(all.distinct(by: \.self).prefix(Self.mostLanguages))
  }

  private func conditions(_ options: Sketch.Options, for code: StoryCode?) -> Conditions {
    let isSnapshot = options.recording != nil
    var conditions = Conditions(options, for: code, system: repository.system(near: story.file, isSnapshot: isSnapshot))
    conditions.isInCompatibilityMode = options.system == nil && repository.keepsOldLook(isSnapshot: isSnapshot)
    return conditions
  }

  private func resources(_ conditions: Conditions, _ strings: StringTables) -> RepositoryResources {
    RepositoryResources(
      inputs: inputs, stringTables: strings, conditions: conditions, storyFile: story.file, log: log)
  }
}

extension Story {
  /// Its plainest snapshot in the appearance that the reader has chosen, or else in any.
  fileprivate func snapshot(nearestTo options: Sketch.Options) -> Snapshot? {
    snapshots.first { ($0.variant.axes[.appearance] == "dark") == options.isDark } ?? snapshots.first
  }
}

extension Sketcher.TestOutcome {
  fileprivate var sketch: Sketch? { if case .reached(let sketch) = self { sketch } else { nil } }
}
