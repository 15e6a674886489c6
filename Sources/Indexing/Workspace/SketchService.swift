import Catalog
import Containers
import Disk
import Evaluation
import Extraction
import Images
import Linking
import Paths
import Sketching
import Synchronization

/// Draws sketches from the files as they are now. It holds the index only for each question, so no save waits for a
/// drawing. A sketch that a save overtakes is asked for again with the edition that follows.
final class SketchService: Sendable {
  private let index: SharedIndex
  private let files: RepoFiles
  /// The repository's string tables, such as `en.lproj/Localizable.strings`.
  private let tables = Mutex<[RepoPath: Table]>([:])
  private let isUsed = Atomic(false)

  /// One string table, which is read when its texts are first asked for.
  private final class Table: Sendable {
    let path: RepoPath
    let texts = Mutex<StringTable?>(nil)

    init(at path: RepoPath) { self.path = path }
  }

  /// An app's own table is nearly always among the nearest few, and a large one takes 20 ms to read.
  private static let mostTablesTried = 3

  init(_ index: SharedIndex, root: String) {
    self.index = index
    files = RepoFiles(root: root)
  }

  /// Whether any sketch has been drawn, and so may be stale after a save that changes nothing else.
  var hasDrawn: Bool { isUsed.load(ordering: .sequentiallyConsistent) }

  /// Forgets the texts of the tables that have changed. A nil reading stands for a file that is gone.
  func note(_ readings: [RepoPath: FileReader.Reading?]) {
    tables.withLock { tables in
      for (path, reading) in readings where StringTable.isDefault(path) {
        tables[path] = reading == nil ? nil : Table(at: path)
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
      var nearest: [RepoPath: [Table]] = [:]
      var unreadable: Set<RepoPath> = []
      var pages: [RepoPath: (width: Double, height: Double)] = [:]
      let resources = SketchResources(
        translate: { [self] key, file in
          let found = nearest[file] ?? tables(near: file, in: options.language)
          nearest[file] = found
          for language in [options.language, nil] {
            for table in found {
              let texts = texts(of: table)
              if let text = texts.text(key, in: language) { return text }
              if !texts.isWhole { unreadable.insert(table.path) }
            }
          }
          return nil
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
      sketch.ignored += unreadable.sorted().map { "the texts that cannot be read in `\($0)`" }
      sketch.languages = nearest.isEmpty ? [] : languages(near: story.file)
      return sketch
    }
    return drawn ?? Sketch(refusing: "it was not drawn")
  }

  /// The tables to try for a file's texts: the nearest in the language, and then the nearest in English.
  private func tables(near file: RepoPath, in language: String?) -> [Table] {
    let all = tables.withLock { Array($0.values) }
    return [language ?? "en", "en"].distinct(by: \.self).flatMap { wanted -> [Table] in
      // A table with no language of its own, such as a string catalog, may hold any.
      let candidates = all.filter { [wanted, nil].contains(StringTable.language(of: $0.path)) }
      let ranked = candidates.map { (table: $0, nearness: $0.path.nearness(to: file)) }
        .sorted { $0.nearness == $1.nearness ? $0.table.path < $1.table.path : $0.nearness > $1.nearness }
      return ranked.prefix(Self.mostTablesTried).map(\.table)
    }
  }

  private func languages(near file: RepoPath) -> [String] {
    let named = tables.withLock { $0.keys.compactMap(StringTable.language) }
    return Set(named + tables(near: file, in: nil).flatMap { texts(of: $0).languages }).sorted()
  }

  private func texts(of table: Table) -> StringTable {
    table.texts.withLock { known in
      let texts = known ?? StringTable(files.bytes(at: table.path, upTo: FileReader.sizeLimit), at: table.path)
      known = texts
      return texts
    }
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
