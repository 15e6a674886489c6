import Catalog
import Linking
import Paths
import Testing

/// A spacing that takes many steps, and reads a constant of another file.
private let slowSpacing = """
  enum Spacing {
    static let wide: Double = {
      var sum = 0
      for _ in 0..<5_000 { sum += Base.unit }
      return Double(sum / 5_000)
    }()
  }
  """

private func base(_ unit: Int) -> String { "enum Base { static let unit = \(unit) }" }

extension Linker {
  fileprivate func saveInHaste(_ files: [String: String?]) {
    let changes = files.map { path, text in (RepoPath(path), text.flatMap { facts(path, $0) }) }
    apply(Dictionary(uniqueKeysWithValues: changes), interpretingAtMost: 5_000)
  }

  fileprivate var lengths: [Double] {
    catalog.orderedDesignTokens.compactMap { if case .length(let points) = $0.value { points } else { nil } }
  }
}

struct DesignTokenBacklogTests {
  private let linker: Linker

  init() throws { linker = try Linker(["Spacing.swift": slowSpacing, "Base.swift": base(4)]) }

  @Test func aQuickTokenComesWithItsSave() {
    linker.saveInHaste(["Spacing.swift": "enum Spacing { static let wide: Double = 6 }"])
    #expect(linker.lengths == [6])
    #expect(linker.makeBacklog() == nil)
  }

  @Test func aSlowTokenKeepsItsValueUntilTheBacklogHasRun() throws {
    linker.saveInHaste(["Base.swift": base(8), "Card.swift": view("Card")])
    #expect(linker.catalog.orderedComponents.map(\.name) == ["Card"])
    #expect(linker.lengths == [4])
    let backlog = try #require(linker.makeBacklog())
    #expect(!linker.hasFinishedBacklog)
    backlog.run()
    #expect(linker.hasFinishedBacklog)
    linker.takeInBacklog()
    #expect(linker.lengths == [8])
    #expect(linker.makeBacklog() == nil)
  }

  @Test func whatTheBacklogReadIsFollowedAfterwards() throws {
    linker.saveInHaste(["Base.swift": base(8)])
    try workOffBacklog()
    linker.save(["Base.swift": base(9)])
    #expect(linker.lengths == [9])
  }

  @Test func aResultThatASaveOutdatesIsWorkedOutAgain() throws {
    linker.saveInHaste(["Base.swift": base(8)])
    try workOffBacklog(afterSaving: ["Base.swift": base(9)])
    #expect(linker.lengths == [4])
    try workOffBacklog()
    #expect(linker.lengths == [9])
  }

  @Test func anUnrelatedSaveLeavesAResultValid() throws {
    linker.saveInHaste(["Base.swift": base(8)])
    try workOffBacklog(afterSaving: ["Card.swift": view("Card")])
    #expect(linker.lengths == [8])
    #expect(!linker.hasPostponedJobs)
  }

  @Test func aFileThatIsDeletedMeanwhileGetsNoTokens() throws {
    linker.saveInHaste(["Base.swift": base(8)])
    try workOffBacklog(afterSaving: ["Spacing.swift": nil])
    #expect(linker.lengths == [])
    #expect(!linker.hasPostponedJobs)
  }

  @Test func theSavedFileGetsTheStepsFirst() {
    linker.saveInHaste(["Base.swift": base(8), "Z.swift": "enum Radius { static let card: Double = 3 }"])
    #expect(linker.lengths.sorted() == [3, 4])
  }

  @Test func aSupposedCatalogIsWholeAndLeavesThePresentOneAlone() throws {
    let present = linker.catalog
    let changes = ["Base.swift": base(2), "Card.swift": view("Card", body: "Text(\"\").padding(Spacing.wide)")]
    let supposed = linker.catalog(
      supposing: changes.reduce(into: [:]) { $0[RepoPath($1.key)] = facts($1.key, $1.value) })
    #expect(linker.catalog == present)
    linker.save(changes)
    #expect(linker.lengths == [2])
    #expect(supposed.completed() == linker.catalog)
  }

  @Test func aSupposedCatalogHasThePostponedTokens() {
    linker.saveInHaste(["Base.swift": base(8)])
    #expect(linker.catalog(supposing: [:]).completed().orderedDesignTokens.map(\.value) == [.length(8)])
  }

  private func workOffBacklog(afterSaving files: [String: String?] = [:]) throws {
    let backlog = try #require(linker.makeBacklog())
    if !files.isEmpty { linker.saveInHaste(files) }
    backlog.run()
    linker.takeInBacklog()
  }
}
