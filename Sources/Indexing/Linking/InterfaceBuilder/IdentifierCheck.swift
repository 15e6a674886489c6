import Catalog
import Containers
import Extraction
import PlainText

/// Finds the segue, storyboard and cell identifiers that a source file spells out and nothing defines.
struct IdentifierCheck {
  let source: SourceFacts
  let index: FactIndex

  var diagnostics: [Diagnostic] {
    guard index.seesEverything else { return [] }
    return source.interfaceBuilder.identifiers.requests.compactMap { request in
      guard !mayBeHidden(request), canJudge(request.kind), let message = complaint(about: request) else { return nil }
      return Diagnostic(.unknownIdentifier, file: source.path, line: request.line, message: message)
    }
  }

  private func mayBeHidden(_ request: IdentifierFacts.Request) -> Bool {
    let name = request.name
    let definitions: [InterfaceBuilderKey] =
      switch request.kind {
      case .storyboard: [.storyboard(name)]
      case .controller: [.controller(name), .unopenedStoryboardOrXib]
      case .segue: [.segue(name), .literal(name), .unopenedStoryboardOrXib]
      case .cell: [.cell(name), .literal(name), .class(name), .file(name + ".xib"), .unopenedStoryboardOrXib]
      }
    return definitions.contains(where: index.hides)
  }

  /// Whether the repository has files that could define this kind of identifier, and could read them whole.
  private func canJudge(_ kind: IdentifierFacts.Kind) -> Bool {
    let files = index.interfaceBuilder
    switch kind {
    case .storyboard: return files.anyStoryboard.exists
    case .controller, .segue: return files.anyStoryboard.exists && !files.anyDamagedStoryboard.exists
    case .cell: return files.anyStoryboardOrXib.exists && !files.anyDamagedStoryboard.exists
    }
  }

  private func complaint(about request: IdentifierFacts.Request) -> String? {
    let defined = index.interfaceBuilder.defined
    let name = request.name
    switch request.kind {
    case .storyboard:
      guard !defined.contains(.storyboard(name)) else { return nil }
      return "the repository has no `\(name).storyboard`; correct the name"
    case .controller:
      // If the storyboard that the code opens is not known, a scene of any storyboard will do.
      let opened = request.storyboard.map { defined[.storyboard($0)] } ?? []
      guard !defined[.controller(name)].contains(where: { opened.isEmpty || opened.contains($0) }) else { return nil }
      let scene = opened.first.map { "scene of `\($0.name)`" } ?? "scene"
      return "no \(scene) has the Storyboard ID `\(name)`; correct it, or give a scene that ID"
    case .segue:
      guard !defined.contains(.segue(name)), !defined.contains(.literal(name)) else { return nil }
      return "no storyboard has a segue `\(name)`; correct it, or give a segue that identifier"
    case .cell:
      guard !defined.contains(.cell(name)), !defined.contains(.literal(name)) else { return nil }
      // A cell is often registered under the name of its class or xib, which code works out.
      guard index.interfaceBuilder.classes[name].isEmpty, !defined.contains(.file(name + ".xib")) else { return nil }
      return "no storyboard or xib has a cell `\(name)`, and no code registers one; correct it, or register the cell"
    }
  }
}
