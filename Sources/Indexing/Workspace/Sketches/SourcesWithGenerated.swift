import SwiftProgram

/// Some sources, with generated files beside them.
struct SourcesWithGenerated: SourceSet {
  let own: any SourceSet
  let generated: [SourceFile]

  func files(declaring name: String) -> [SourceFile] {
    own.files(declaring: name) + generated.filter { $0.declaresAtTopLevel(name) }
  }

  func files(extending type: String, with member: String) -> [SourceFile] {
    own.files(extending: type, with: member) + extending(type)
  }

  func files(addingConformancesTo type: String) -> [SourceFile] {
    own.files(addingConformancesTo: type) + extending(type)
  }

  func mayExtend(_ type: String) -> Bool { own.mayExtend(type) || !extending(type).isEmpty }

  func aliases(of type: String) -> [String] { own.aliases(of: type) }

  func module(of file: SourceFile) -> String? { own.module(of: file) }

  private func extending(_ type: String) -> [SourceFile] { generated.filter { $0.extends(type) } }
}
