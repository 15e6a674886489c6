import Foundation
import FoundationLibrary
import Interpreter
import SwiftLibrary
import SwiftOutline
import SwiftProgram

// Runs the interpreter alone, for the comparison with the compiler and for benchmarks.

let usage = """
  usage: RunSwift [--module NAME] [--steps COUNT] [--evaluate CODE]... FILE...

  Evaluates each piece of code in a run of its own, at the top level of the last file, and prints a line of JSON for it:
  its description under "value", or a reason under "unknown" or "trap". The line also has the steps and seconds taken.
  """

var module = "main"
var steps = 200_000_000
var snippets: [String] = []
var files: [SourceFile] = []
var arguments = CommandLine.arguments.dropFirst()
while let argument = arguments.popFirst() {
  switch argument {
  case "--module": module = arguments.popFirst() ?? module
  case "--steps": steps = arguments.popFirst().flatMap { Int($0) } ?? steps
  case "--evaluate": snippets += arguments.popFirst().map { [$0] } ?? []
  default:
    guard let bytes = FileManager.default.contents(atPath: argument) else {
      print("\(argument): no such file\n\n\(usage)")
      exit(2)
    }
    files.append(SourceFile(path: argument, outline: Outline(SourceText(Array(bytes)))))
  }
}
guard let lastFile = files.last else {
  print(usage)
  exit(2)
}

let library = Library(SwiftLibrary.tables + FoundationLibrary.tables)
Interpreter.with(FileList(files.map { ($0, module) }), library: library) { interpreter in
  for snippet in snippets {
    interpreter.startRun(steps: steps)
    let start = Date()
    var line: [String: Any]
    switch interpreter.describe(interpreter.evaluate(snippet, in: lastFile)) {
    case .text(let text): line = ["value": text]
    case .unknown(let cause): line = ["unknown": cause.description]
    case .halted(let halt): line = [halt.cause == .trap ? "trap" : "unknown": halt.description]
    }
    line["steps"] = interpreter.budget.spent
    line["seconds"] = Date().timeIntervalSince(start)
    let json = try? JSONSerialization.data(withJSONObject: line, options: [.sortedKeys, .withoutEscapingSlashes])
    // This is not buffered, so the lines before a crash show which piece of code caused it.
    FileHandle.standardOutput.write((json ?? Data()) + Data("\n".utf8))
  }
}
