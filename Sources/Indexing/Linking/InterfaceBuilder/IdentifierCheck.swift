import Catalog
import Extraction
import PlainText

/// Finds the segue, storyboard and cell identifiers that a source file spells out and nothing defines.
struct IdentifierCheck {
  let source: SourceFacts
  let index: FactIndex

  var diagnostics: [Diagnostic] {
    guard index.seesEverything else { return [] }
    return source.identifiers.uses.filter { !mayBeHidden($0) }.compactMap { use in
      complaint(about: use).map { Diagnostic(.unknownIdentifier, file: source.path, line: use.line, message: $0) }
    }
  }

  private func mayBeHidden(_ use: IdentifierFacts.Use) -> Bool {
    let name = use.name
    let definitions: [InterfaceBuilderIndex.Key] =
      switch use.kind {
      case .storyboard: [.file(name + ".storyboard")]
      case .controller: [.controller(name), .unopenedInterface]
      case .segue: [.segue(name), .literal(name), .unopenedInterface]
      case .cell: [.cell(name), .literal(name), .class(name), .file(name + ".xib"), .unopenedInterface]
      }
    return definitions.contains(where: index.hides)
  }

  private func complaint(about use: IdentifierFacts.Use) -> String? {
    let names = index.interfaces
    let name = use.name
    guard names.has(use.kind == .cell ? .interface : .storyboard),
      use.kind == .storyboard || !names.has(.damagedStoryboard)
    else { return nil }
    switch use.kind {
    case .storyboard:
      guard names[.file(name + ".storyboard")].isEmpty else { return nil }
      return "the repository has no `\(name).storyboard`; correct the name"
    case .controller:
      let opened = use.storyboard.flatMap { names[.file($0 + ".storyboard")].nonEmpty }
      guard !names[.controller(name)].contains(where: { opened?.contains($0) != false }) else { return nil }
      return
        "no scene\(opened?.first.map { " of `\($0.name)`" } ?? "") has the Storyboard ID `\(name)`; correct it, or give a scene that ID"
    case .segue:
      guard names[.segue(name)].isEmpty, names[.literal(name)].isEmpty else { return nil }
      return "no storyboard has a segue `\(name)`; correct it, or give a segue that identifier"
    case .cell:
      // A cell is often registered under the name of its class or xib, which code works out.
      guard names[.cell(name)].isEmpty, names[.literal(name)].isEmpty, names.classes[name].isEmpty,
        names[.file(name + ".xib")].isEmpty
      else { return nil }
      return "no storyboard or xib has a cell `\(name)`, and no code registers one; correct it, or register the cell"
    }
  }
}
