import FoundationLibrary
import Interpreter
import Paths
import PlainText
import SwiftExpressions
import SwiftLibrary
import SwiftOutline
import SwiftProgram

/// Runs a manifest that is a Swift program, and gathers the targets that it reports.
///
/// In the tables of its library, `_Outside` is declared nowhere. So it is a type that is not known, which any argument fits.
final class ManifestRun {
  /// One call of `_report`. A text that is not known is left out of its list.
  struct Report {
    let name: String
    let kind: String
    /// Each list by its name, such as `sources`.
    var lists: [String: [String]] = [:]

    subscript(list: String) -> [String] { lists[list] ?? [] }
  }

  private static let steps = 4_000_000

  private static let hostTable = LibraryTable(
    globalsOf: "Foundation",
    [
      .native("func _report(_ name: String, kind: String)", .storesArguments) { call in
        let report = Report(name: (try? call[0].asString) ?? "", kind: (try? call[1].asString) ?? "")
        (call.interpreter.host as? ManifestRun)?.reports.append(report)
        return .void
      },
      .native("func _report(_ list: String, _ texts: [String])", .storesArguments) { call in
        guard let run = call.interpreter.host as? ManifestRun, let last = run.reports.indices.last else { return .void }
        let texts = ((try? call[1].asArray) ?? []).compactMap { try? $0.asString }
        run.reports[last].lists[try call[0].asString, default: []] += texts
        return .void
      },
    ])

  private var reports: [Report] = []

  static func library(adding tables: [LibraryTable]) -> Library {
    Library(SwiftLibrary.tables + FoundationLibrary.tables + [hostTable] + tables, isGuessing: true)
  }

  /// Gives the reports of each manifest. They share one interpreter, so that their helpers are checked once.
  ///
  /// - Parameter ending: The code that runs after a manifest's own, and makes the reports.
  static func reports(of manifests: [SourceFile], among sources: any SourceSet, library: Library, ending: String)
    -> [[Report]]
  {
    Interpreter.with(sources, library: library) { interpreter in
      manifests.map { manifest in
        let run = ManifestRun()
        interpreter.startRun(steps: steps)
        interpreter.host = run
        // A condition that is not known is nearly always about a variable of the environment, which is seldom set.
        interpreter.guesses?.outcomeOfConditions = false
        interpreter.guesses?.excusesEveryCrash = true
        for statement in statements(of: manifest) + [ending] {
          _ = interpreter.evaluate("{ () -> Void in\n\(statement)\n}()", in: manifest)
        }
        return run.reports
      }
    }
  }

  /// The file's top-level code, in order. The interpreter makes a global when it is first read, so each is read in its place.
  private static func statements(of manifest: SourceFile) -> [String] {
    let tokens = manifest.tokens
    let topLevel = manifest.outline.children(of: nil).map { manifest.outline.declarations[$0] }
    let declarations = Dictionary(topLevel.map { ($0.tokens.lowerBound, $0) }) { first, _ in first }
    let inactive = tokens.inactiveRangesInPreview
    return tokens.statements(in: tokens.indices).compactMap { statement in
      guard !inactive.contains(where: { $0.contains(statement.lowerBound) }) else { return nil }
      guard let declaration = declarations[statement.lowerBound] else {
        return tokens.text.string(tokens.bytes(of: statement))
      }
      return declaration.kind == .variable ? "_ = `\(declaration.name)`" : nil
    }
  }
}
