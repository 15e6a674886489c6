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
  /// All that a drawing depends on, but for its events.
  private struct PlayKey: Hashable {
    let story: StoryID
    let options: Sketch.Options
    let repository: ObjectIdentifier
    let packages: ObjectIdentifier?
  }

  /// A test that records only in one language of the simulator is tried in this many.
  private static let mostLanguages = 4

  let story: Story
  /// The name of the story's component.
  let subject: String
  let setting: SketchSetting
  /// Whether to cut the picture down to the first view of the subject's type.
  var drawsOnlySubject = false

  private var repository: FrozenRepository { setting.repository }
  private var strings: StringTables { setting.strings }

  func sketch(_ options: Sketch.Options) -> Sketch {
    if let key = playKey(options), let next = setting.memory.sketch(after: options.events, for: key) { return next }
    let sketch = story.scene.map { fromScene($0.value, options) } ?? fromSwift(options)
    if story.scene == nil { setting.log?.add([.file(story.file)]) }
    return setting.finishing(sketch)
  }

  private func playKey(_ options: Sketch.Options) -> PlayKey? {
    guard !options.events.isEmpty, !drawsOnlySubject else { return nil }
    var unplayed = options
    unplayed.events = []
    return PlayKey(
      story: story.id, options: unplayed, repository: repository.identity,
      packages: setting.inputs.packages.map(ObjectIdentifier.init))
  }

  private func fromSwift(_ options: Sketch.Options) -> Sketch {
    guard let source = repository.source(at: story.file) else { return Sketch(refusing: "its file is gone") }
    guard !source.diagnostics.contains(where: { $0.rule == .syntaxError }) else {
      return Sketch(refusing: "its file has a syntax error")
    }
    return fromTest(options) ?? fromOwnCode(in: source, options)
  }

  private func fromScene(_ scene: Scene, _ options: Sketch.Options) -> Sketch {
    let conditions = conditions(options, for: nil)
    return setting.sketcher(under: conditions).sketch(
      scene: scene.object, in: story.file.string, under: conditions,
      isWidthChosen: options.width != Sketch.Options().width)
  }

  private func fromOwnCode(in source: SourceFacts, _ options: Sketch.Options) -> Sketch {
    guard story.kind != .test else {
      return Sketch(refusing: "only the tests of XCTest, Swift Testing and Quick are run, in Swift")
    }
    guard let code = source.code(ofStoryAt: story.position) else { return Sketch(refusing: "its code is not one view") }
    let ticket = playKey(options).map { PlayTicket(key: $0, finish: setting.finishing) }
    var options = options
    if options.recording?.image.flatMap(repository.prefireSettings)?.dropsSafeArea == true {
      options.recording?.hasSafeArea = false
    }
    let conditions = conditions(options, for: code)
    return setting.sketcher(under: conditions).sketch(
      code, in: source.file, of: subject, under: conditions, inputs: options.inputs, ticket: ticket)
  }

  /// Returns nil if the story is to be drawn from its own code. A provider is, unless it is to look like an image that
  /// a test has framed.
  private func fromTest(_ options: Sketch.Options) -> Sketch? {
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
      return setting.sketcher(under: conditions, tests: tests.sources)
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
    for language in options.language == nil ? languages : [] {
      if let sketch = run(in: language, upTo: tests.isWanted).sketch { return sketch }
    }
    return isTest ? Sketch(refusing: clause ?? Sketcher.missedImage) : nil
  }

  private var languages: [String] {
    let all = [repository.developmentLanguage(near: story.file)] + strings.languages(near: story.file)
    return Array(all.distinct(by: \.self).prefix(Self.mostLanguages))
  }

  private func conditions(_ options: Sketch.Options, for code: StoryCode?) -> Conditions {
    var conditions = setting.conditions(options, for: code)
    if drawsOnlySubject {
      conditions.part = SourceFile.lastName(ofExtended: subject)
      conditions.events = []
    }
    return conditions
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
