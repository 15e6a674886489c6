import Interpreter
import SwiftProgram
import Testing

/// A misspelt type in a table would only make its overload unknown, and no drawing might show that.
@Test func everyDeclarationNamesOnlyKnownTypes() {
  let problems = Interpreter.with(FileList([]), library: library) { interpreter in
    interpreter.startRun(steps: 100_000_000)
    let files = library.allFiles.filter { ["SwiftUI", "Charts", "WidgetKit"].contains($0.libraryModule) }
    let members = files.flatMap { file in
      file.outline.declarations.indices.compactMap { interpreter.program.member(at: $0, of: file) }
    }
    #expect(members.count > 500)
    return members.filter { member in
      let signature = interpreter.program.signature(of: member)
      return (signature.parameters.map(\.type) + [signature.result]).contains { $0.contains { $0.unknown != nil } }
    }.map { $0.file.excerpt($0.declaration.tokens) }
  }
  #expect(problems == [])
}
