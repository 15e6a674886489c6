import Interpreter
import SwiftOutline
import SwiftProgram
import Testing

/// A table is only text until some program uses it, so a slip in one would otherwise show as an unknown value, later.
@Test func everyDeclarationParsesAndNamesTypesThatExist() {
  let problems = Interpreter.with(FileList([]), library: library) { interpreter in
    interpreter.startRun(steps: 100_000_000)
    return library.allFiles.flatMap { file -> [String] in
      let members = file.outline.declarations.indices.compactMap { interpreter.program.member(at: $0, of: file) }
      let broken = members.filter { member in
        let signature = interpreter.program.signature(of: member)
        return (signature.parameters.map(\.type) + [signature.result]).contains { $0.contains { $0.unknown != nil } }
      }
      return file.outline.problems.map(\.message) + broken.map(\.dottedName)
    }
  }
  #expect(problems == [])
}
