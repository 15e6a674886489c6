import SwiftOutline

extension Outline {
  var facts: [Fact] {
    tokens.comments.map { Fact("comment", $0) } + tokens.indices.compactMap(literalFact) + declarations.map(fact)
  }

  private func literalFact(at index: Int) -> Fact? {
    switch tokens[index].kind {
    case .stringStart: Fact("string \(tokens.stringLiteral(at: index)?.value?.debugDescription ?? "")", group(index))
    case .interpolationStart: Fact("interpolation", group(index))
    case .regex: Fact("regex", group(index))
    case .number: Fact("number", group(index))
    default: nil
    }
  }

  private func fact(about declaration: Declaration) -> Fact {
    var fact = DeclarationFact(
      kind: declaration.kind, name: declaration.name, bytes: tokens.bytes(of: declaration.tokens),
      parent: declaration.parent.map { declarations[$0].name }, attributes: declaration.attributes.count,
      modifiers: declaration.modifiers)
    fact.parts[.body] = declaration.body.map(group)
    guard declaration.kind != .other else { return fact.fact }
    fact.inherited = declaration.inherited
    fact.parts[.parameters] = declaration.parameters.map(group)
    fact.parts[.type] = declaration.type.map(tokens.bytes(of:))
    fact.parts[.value] = declaration.value.map(tokens.bytes(of:))
    fact.parts[.whereClause] = declaration.whereClause.map(tokens.bytes(of:))
    return fact.fact
  }

  private func group(_ index: Int) -> Range<Int> { tokens.bytes(of: index..<tokens.end(ofGroupAt: index)) }
}
