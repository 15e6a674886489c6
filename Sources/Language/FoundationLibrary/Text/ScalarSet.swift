import Interpreter
import SwiftLibrary
import SwiftProgram

/// The contents of a `CharacterSet`: runs of code points, each with the categories that belong to the set there.
struct ScalarSet {
  private struct Run {
    let start: UInt32
    let categories: ScalarCategories
  }

  private static let end: UInt32 = 0x110000

  /// The first starts at zero, and each lasts until the next.
  private let runs: [Run]

  init(_ categories: ScalarCategories) { runs = [Run(start: 0, categories: categories)] }

  init(_ range: Range<UInt32>) { self.init(disjoint: [range]) }

  init(charactersIn text: String) {
    self.init(disjoint: Set(text.unicodeScalars).sorted().map { $0.value..<$0.value + 1 })
  }

  /// The ranges are in order.
  private init(disjoint ranges: [Range<UInt32>]) {
    let edges = ranges.flatMap {
      [Run(start: $0.lowerBound, categories: .all), Run(start: $0.upperBound, categories: [])]
    }
    self.init(runs: [Run(start: 0, categories: [])] + edges)
  }

  /// Drops the runs that are empty or change nothing.
  private init(runs: [Run]) {
    var kept: [Run] = []
    for run in runs {
      if kept.last?.start == run.start { kept.removeLast() }
      if kept.last?.categories != run.categories { kept.append(run) }
    }
    self.runs = kept
  }

  /// The steps that an operation on the whole set takes.
  var weight: Int { 8 * runs.count }

  var inverted: ScalarSet { combined(with: ScalarSet(.all)) { $1.subtracting($0) } }

  func contains(_ scalar: Unicode.Scalar) -> Bool { categories(at: scalar.value).includes(scalar) }

  func union(_ other: ScalarSet) -> ScalarSet { combined(with: other) { $0.union($1) } }

  func combined(with other: ScalarSet, by combine: (ScalarCategories, ScalarCategories) -> ScalarCategories)
    -> ScalarSet
  {
    let starts = (runs + other.runs).map(\.start).sorted()
    return ScalarSet(
      runs: starts.map { Run(start: $0, categories: combine(categories(at: $0), other.categories(at: $0))) })
  }

  func isEmpty(_ budget: Budget) throws -> Bool {
    for (run, end) in zip(runs, runs.dropFirst().map(\.start) + [Self.end]) where !run.categories.isEmpty {
      for scalar in (run.start..<end).lazy.compactMap(Unicode.Scalar.init) {
        try budget.charge(2)
        if run.categories.includes(scalar) { return false }
      }
    }
    return true
  }

  private func categories(at codePoint: UInt32) -> ScalarCategories {
    var candidates = runs[...]
    while candidates.count > 1 {
      let middle = candidates.startIndex + candidates.count / 2
      candidates = runs[middle].start <= codePoint ? candidates[middle...] : candidates[..<middle]
    }
    return candidates.first?.categories ?? []
  }
}
