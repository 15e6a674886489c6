import AppLibrary
import FoundationLibrary
import Interpreter
import Localising
import Paths
import StyleLibrary
import SwiftLibrary
import SwiftOutline
import SwiftProgram

let library = Library(SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables + AppLibrary.tables)

private struct Host: StringSource {
  let stringTables: StringTables
  let language: String?
}

/// An app of one source file and some string tables.
struct App {
  var declarations = ""
  var tables: [String: String] = [:]
  var language: String?

  /// Runs the body of a function, and describes its result. One that is not known starts with `unknown`.
  func run(_ body: String) -> String {
    evaluate(body, as: "Any") { outcome, interpreter in
      switch interpreter.describe(outcome) {
      case .text(let text): text
      case .unknown(let cause): "unknown \(cause)"
      case .halted(let halt): "\(halt.cause) \(halt)"
      }
    }
  }

  /// Runs the body of a function, and hands its result to some Swift.
  func read(_ body: String, as type: String, _ describe: (Value, Interpreter) throws -> String) -> String {
    evaluate(body, as: type) { outcome, interpreter in
      guard case .value(let value, _) = outcome else { return "\(outcome)" }
      do { return try describe(value, interpreter) } catch { return "unknown \(error)" }
    }
  }

  private func evaluate(_ body: String, as type: String, _ finish: (Interpreter.Outcome, Interpreter) -> String)
    -> String
  {
    let code = "import SwiftUI\nimport Combine\n\(declarations)\nfunc run() async throws -> \(type) {\n\(body)\n}"
    let file = SourceFile(path: "App/A.swift", outline: Outline(SourceText(code)))
    let files = tables.keys.map { StringTableFile(path: RepoPath($0), fingerprint: 1) }
    return Interpreter.with(FileList([(file, "App")]), library: library) { interpreter in
      let found = StringTables(files) { tables[$0.string].map { Array($0.utf8) } }
      interpreter.host = Host(stringTables: found, language: language)
      interpreter.startRun(steps: 2_000_000)
      return finish(interpreter.evaluate("try await run()", in: file), interpreter)
    }
  }
}
