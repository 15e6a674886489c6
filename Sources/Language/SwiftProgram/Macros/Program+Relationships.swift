/// A property of a SwiftData `@Model` that holds one or many other models.
package struct Relationship {
  package let name: String
  /// The property of the other models that refers back.
  package let inverse: String?
  /// Whether the other models are deleted with this one.
  package let cascades: Bool
}

extension Program {
  package func isRelationship(_ member: Member) -> Bool { destination(of: member) != nil }

  package func relationships(of model: Nominal) -> [Relationship] {
    storedProperties(of: model).filter(isRelationship).map { member in
      Relationship(
        name: member.name, inverse: inverse(of: member)?.name,
        cascades: member.settings(of: "Relationship").contains("cascade"))
    }
  }

  /// The groups of properties in which no two models may have the same values, from `@Attribute` and `#Unique`.
  package func uniqueKeys(of model: Nominal) -> [[String]] {
    let single = storedProperties(of: model).filter { $0.settings(of: "Attribute").contains("unique") }
    let tokens = model.file.tokens
    let macros = model.file.members(in: model.index).filter { $0.kind == .macroExpansion && $0.name == "Unique" }
    let lists = macros.flatMap(\.tokens).filter { tokens.kind(at: $0) == .openBracket }
    let groups = lists.map { list in tokens.items(inGroupAt: list).map { tokens.spelling(at: $0.upperBound - 1) } }
    return single.map { [$0.name] } + groups
  }

  private func destination(of member: Member) -> Nominal? {
    guard isGuessing, member.owner?.hasAttribute("Model") == true, member.isInstanceMember, isStored(member),
      !member.hasAttribute("Transient")
    else { return nil }
    let type = signature(of: member).result.unwrapped
    let held = type.builtin == .array ? type.arguments.first?.nominal : type.nominal
    return held?.hasAttribute("Model") == true ? held : nil
  }

  /// Either side may name the other. If neither does, SwiftData joins two properties that have no other choice.
  private func inverse(of member: Member) -> Member? {
    let candidates = possibleInverses(of: member)
    if let name = member.namedInverse { return candidates.first { $0.name == name } }
    if let naming = candidates.first(where: { $0.namedInverse == member.name }) { return naming }
    guard candidates.count == 1, let only = candidates.first, only.namedInverse == nil,
      possibleInverses(of: only).count == 1
    else { return nil }
    return only
  }

  private func possibleInverses(of member: Member) -> [Member] {
    let others = destination(of: member).map(storedProperties) ?? []
    return others.filter { $0 !== member && destination(of: $0) === member.owner }
  }
}

extension Member {
  /// The words in the arguments of one of its macros.
  fileprivate func settings(of macro: String) -> [String] {
    guard let list = syntax.attributes.first(where: { $0.name.names.last == macro })?.arguments else {
      return []
    }
    return file.tokens.identifiers(in: file.tokens.inside(groupAt: list)).map(file.tokens.spelling)
  }

  /// The `trip` of `inverse: \Stop.trip`, which is among the last arguments.
  fileprivate var namedInverse: String? {
    settings(of: "Relationship").drop { $0 != "inverse" }.dropFirst().prefix { $0 != "hashModifier" }.last
  }
}
