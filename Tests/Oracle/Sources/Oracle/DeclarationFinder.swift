import SwiftOutline
import SwiftSyntax

/// Collects the top-level declarations and members that SwiftSyntax sees.
struct DeclarationFinder {
  private(set) var facts: [Fact] = []

  mutating func find(in node: Syntax, parent: String? = nil) {
    switch node.as(SyntaxEnum.self) {
    case .sourceFile(let file): find(in: Syntax(file.statements))
    case .codeBlockItemList(let items): for item in items { find(in: Syntax(item.item), parent: parent) }
    case .memberBlockItemList(let items): for item in items { find(in: Syntax(item.decl), parent: parent) }
    case .ifConfigDecl(let block):
      for elements in block.clauses.compactMap(\.elements) { find(in: Syntax(elements), parent: parent) }
    default:
      guard var fact = DeclarationFact(node, parent: parent) else { return }
      if let variable = node.as(VariableDeclSyntax.self) {
        add(variable, like: fact)
      } else if let cases = node.as(EnumCaseDeclSyntax.self) {
        for element in cases.elements {
          fact.name = element.name.bareText
          fact.parts[.parameters] = element.parameterClause?.bytes
          fact.parts[.value] = element.rawValue?.value.bytes
          facts.append(fact.fact)
        }
      } else {
        facts.append(fact.fact)
      }
      if let group = node.asProtocol(DeclGroupSyntax.self) {
        find(in: Syntax(group.memberBlock.members), parent: fact.name)
      }
    }
  }

  private mutating func add(_ variable: VariableDeclSyntax, like template: DeclarationFact) {
    var sharedType: Range<Int>?
    for binding in variable.bindings.reversed() {
      var fact = template
      fact.parts[.type] = binding.typeAnnotation?.type.bytes ?? (binding.initializer == nil ? sharedType : nil)
      fact.parts[.value] = binding.initializer?.value.bytes
      fact.parts[.body] = binding.accessorBlock?.bytes
      sharedType = binding.initializer == nil ? fact.parts[.type] : nil
      for token in binding.pattern.tokens(viewMode: .sourceAccurate) where token.parent?.kind == .identifierPattern {
        fact.name = token.bareText
        facts.append(fact.fact)
      }
    }
  }
}
