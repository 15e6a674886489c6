import FoundationLibrary
import Interpreter
import SwiftLibrary
import SwiftOutline
import SwiftProgram

/// The library that an app's logic sees.
package let appLibrary = Library(SwiftLibrary.tables + FoundationLibrary.tables)

/// Evaluates `run()` at the top level of the last file. A file's module is the first folder of its path.
///
/// The result is the value's description, or it starts with `unknown`, `trap`, `overBudget` or `cancelled`, and then has
/// the place and the reason.
package func interpret(
  _ files: KeyValuePairs<String, String>, steps: Int = 1_000_000, cancellation: Cancellation? = nil
) -> String {
  let sources = files.map { path, text in
    (file: SourceFile(path: path, outline: Outline(SourceText(text))), module: String(path.prefix { $0 != "/" }))
  }
  return Interpreter.with(FileList(sources), library: appLibrary, cancellation: cancellation) { interpreter in
    interpreter.startRun(steps: steps)
    return switch interpreter.describe(interpreter.evaluate("try await run()", in: sources[sources.count - 1].file)) {
    case .text(let text): text
    case .unknown(let cause): "unknown \(cause)"
    case .halted(let halt): "\(halt.cause) \(halt)"
    }
  }
}

package func interpret(_ code: String, steps: Int = 1_000_000) -> String {
  interpret(["App/A.swift": code], steps: steps)
}
