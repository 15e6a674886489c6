import Interpreter
import SwiftOutline
import SwiftProgram
import TestSupport
import Testing

/// A table is only text until some program uses it, so a slip in one would otherwise show as an unknown value, later.
@Test func everyDeclarationOfTheLibraryParsesAndNamesTypesThatExist() {
  let problems = Interpreter.with(FileList([]), library: appLibrary) { interpreter in
    interpreter.startRun(steps: 100_000_000)
    return appLibrary.allFiles.flatMap { file -> [String] in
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
