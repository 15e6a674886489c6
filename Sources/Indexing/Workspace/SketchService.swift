import Catalog
import Disk
import Evaluation
import Extraction
import Images
import Linking
import Localising
import Paths
import Sketching
import Synchronization

/// Draws sketches from the files as they are now. It holds the index only for each question, so no save waits for a
/// drawing. A sketch that a save overtakes is asked for again with the edition that follows.
final class SketchService: Sendable {
  private let index: SharedIndex
  private let files: RepoFiles
  private let tableFiles = Mutex<[RepoPath: StringTableFile]>([:])
  private let parsedTables = StringTableCache()
  private let isUsed = Atomic(false)

  init(_ index: SharedIndex, root: String) {
    self.index = index
    files = RepoFiles(root: root)
  }

  /// Whether any sketch has been drawn, and so may be stale after a save that changes nothing else.
  var hasDrawn: Bool { isUsed.load(ordering: .sequentiallyConsistent) }

  /// Forgets the texts of the tables that have changed. A nil reading stands for a file that is gone.
  func note(_ readings: [RepoPath: FileReader.Reading?]) {
    tableFiles.withLock { tables in
      for (path, reading) in readings where StringTableFile.isTable(path) {
        tables[path] = reading.map { StringTableFile(path: path, fingerprint: $0.fingerprint ?? 0) }
      }
    }
  }

  func sketch(_ story: Story, of subject: String, _ options: Sketch.Options) -> Sketch {
    isUsed.store(true, ordering: .sequentiallyConsistent)
    guard let source = index.borrow({ $0.source(at: story.file) }), let code = source.code(ofStoryAt: story.position)
    else {
      return Sketch(refusing: "its code is not one view")
    }
    guard !source.diagnostics.contains(where: { $0.rule == .syntaxError }) else {
      return Sketch(refusing: "its file has a syntax error")
    }
    let drawn = onLargeStack { [self] in
      let tables = StringTables(tableFiles.withLock { Array($0.values) }, cache: parsedTables) { [files] path in
        files.bytes(at: path, upTo: FileReader.sizeLimit)
      }
      var pages: [RepoPath: (width: Double, height: Double)] = [:]
      let resources = SketchResources(
        translate: { key, file in
          tables.format(for: StringRequest(key: key, language: options.language, near: file))?.text
        },
        image: { [index] name, isSymbol, file in
          index.borrow { $0.image(named: name, isSymbol: isSymbol, near: file, for: options.assetTraits) }
        },
        pageSize: { [files] path in
          let size = pages[path] ?? files.bytes(at: path, upTo: FileReader.sizeLimit).flatMap(pageSize(ofPDF:))
          pages[path] = size
          return size
        })
      let program = BorrowedProgram(index, for: options.assetTraits)
      var sketch = Sketch(code, subject: subject, program: program, resources: resources, options: options)
      sketch.ignored += tables.unreadable.sorted().map { "the texts that cannot be read in `\($0)`" }
      sketch.languages = tables.wasAsked ? tables.languages(near: story.file) : []
      return sketch
    }
    return drawn ?? Sketch(refusing: "it was not drawn")
  }
}

/// The evaluator's view of the repository, which takes the index's lock for each question.
private struct BorrowedProgram: Program {
  private let index: SharedIndex
  private let program: any Program

  init(_ index: SharedIndex, for traits: AssetTraits) {
    self.index = index
    program = index.borrow { $0.program(for: traits) }
  }

  func units(declaring member: String, of type: String) -> [SourceUnit] {
    index.borrow { _ in program.units(declaring: member, of: type) }
  }

  func units(declaringType name: String) -> [SourceUnit] { index.borrow { _ in program.units(declaringType: name) } }

  func addedConformances(of type: String) -> [String] { index.borrow { _ in program.addedConformances(of: type) } }

  func reach(from file: RepoPath, to other: RepoPath) -> Reach {
    index.borrow { _ in program.reach(from: file, to: other) }
  }

  func colourSet(_ name: String, isSymbol: Bool, near file: RepoPath) -> (
    name: String, file: RepoPath, value: AdaptiveColour?
  )? {
    index.borrow { _ in program.colourSet(name, isSymbol: isSymbol, near: file) }
  }
}
