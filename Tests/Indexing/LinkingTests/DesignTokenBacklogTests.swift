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
    linker.saveInHaste([:])
    #expect(linker.lengths == [8])
    #expect(linker.makeBacklog() == nil)
  }

  @Test func whatTheBacklogReadIsFollowedAfterwards() throws {
    linker.saveInHaste(["Base.swift": base(8)])
    try #require(linker.makeBacklog()).run()
    linker.save(["Base.swift": base(9)])
    #expect(linker.lengths == [9])
  }

  @Test func aBacklogThatASaveOvertakesIsMadeAgain() throws {
    linker.saveInHaste(["Base.swift": base(8)])
    let overtaken = try #require(linker.makeBacklog())
    linker.saveInHaste(["Base.swift": base(9)])
    overtaken.run()
    try #require(linker.makeBacklog()).run()
    linker.saveInHaste([:])
    #expect(linker.lengths == [9])
  }

  @Test func aDeletedFileLeavesTheBacklog() {
    linker.saveInHaste(["Base.swift": base(8)])
    linker.saveInHaste(["Spacing.swift": nil])
    #expect(linker.lengths == [])
    #expect(linker.makeBacklog() == nil)
  }

  @Test func aComparisonSeesWholeCatalogs() {
    linker.saveInHaste(["Base.swift": base(8)])
    let supposed = linker.catalog(supposing: [RepoPath("Card.swift"): facts("Card.swift", view("Card"))])
    #expect(supposed.orderedDesignTokens.map(\.value) == [.length(8)])
    #expect(linker.lengths == [8])
  }
}
