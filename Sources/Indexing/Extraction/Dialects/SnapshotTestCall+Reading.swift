import Catalog
import SwiftOutline

extension SnapshotTestCall {
  init?(_ story: StoryFacts, in file: SwiftFile) {
    let tokens = file.tokens
    guard case .snapshotTest(_, _, let imageName) = story.origin,
      let function = file.declarations.first(where: { $0.body.map { [tokens.bytes(insideGroupAt: $0)] } == story.code })
    else { return nil }
    let attributes = sequence(first: function, next: file.parent).reversed().compactMap {
      file.attribute("@SnapshotTest", of: $0) ?? file.attribute("@SnapshotSuite", of: $0)
    }
    let arguments = attributes.flatMap { CallSyntax(named: $0, in: tokens)?.arguments ?? [] }
    func code(_ argument: CallSyntax.Argument) -> String { tokens.text.string(tokens.bytes(of: argument.value)) }

    self.init(function: function.name, imageName: imageName)
    labels = function.parameters.map { Input.parameters(at: $0, in: tokens).map(\.label) } ?? []
    isStatic = function.modifiers.contains(.static)
    suite = function.parent
    traits = arguments.filter { $0.label == nil && tokens.kind(at: $0.value.lowerBound) == .dot }.map(code)
    configurations = arguments.lazy.compactMap { argument in argument.label.map { ($0, code(argument)) } }.first
  }
}
