import SwiftOutline
import SwiftSyntax

extension DeclarationFact {
  private static let kinds: [SyntaxKind: Declaration.Kind] = [
    .structDecl: .struct, .classDecl: .class, .enumDecl: .enum, .actorDecl: .actor, .protocolDecl: .protocol,
    .extensionDecl: .extension, .functionDecl: .function, .initializerDecl: .initializer, .variableDecl: .variable,
    .enumCaseDecl: .enumCase, .importDecl: .import, .typeAliasDecl: .typealias, .macroExpansionDecl: .macroExpansion,
    .macroExpansionExpr: .macroExpansion, .subscriptDecl: .other, .deinitializerDecl: .other, .operatorDecl: .other,
    .precedenceGroupDecl: .other, .associatedTypeDecl: .other, .macroDecl: .other,
  ]

  private static let modifiersByName: [String: Modifiers] = [
    "static": .static, "class": .static, "private": .private, "fileprivate": .private, "public": .public,
    "open": .public, "package": .package, "override": .override, "lazy": .lazy, "convenience": .convenience,
    "required": .required,
  ]

  init?(_ node: Syntax, parent: String?) {
    guard let kind = Self.kinds[node.kind] else { return nil }
    self.init(
      kind: kind, name: node.asProtocol(NamedDeclSyntax.self)?.name.bareText ?? "", bytes: node.bytes, parent: parent)
    attributes = node.asProtocol(WithAttributesSyntax.self)?.attributes.countInAllBranches ?? 0
    if let list = node.asProtocol(WithModifiersSyntax.self)?.modifiers {
      modifiers = Modifiers(list.filter { $0.detail == nil }.compactMap { Self.modifiersByName[$0.name.text] })
    }
    parts[.body] = node.asProtocol(WithOptionalCodeBlockSyntax.self)?.body?.bytes
    if kind != .other {
      parts[.whereClause] = node.asProtocol(WithGenericParametersSyntax.self)?.genericWhereClause?.bytes
    }
    if let group = node.asProtocol(DeclGroupSyntax.self) {
      parts[.body] = group.memberBlock.bytes
      parts[.whereClause] = group.genericWhereClause?.bytes
      inherited = group.inheritanceClause?.inheritedTypes.flatMap(\.type.lastNames) ?? []
    }
    if let macro = node.asProtocol(FreestandingMacroExpansionSyntax.self) {
      name = macro.macroName.bareText
      parts[.body] = macro.trailingClosure?.bytes
      parts[.parameters] = span(macro.leftParen, macro.rightParen)
    }
    addDetails(of: node)
  }

  private mutating func addDetails(of node: Syntax) {
    switch node.as(SyntaxEnum.self) {
    case .extensionDecl(let node): name = node.extendedType.dottedName
    case .importDecl(let node): name = node.path.first?.name.bareText ?? ""
    case .typeAliasDecl(let node): parts[.value] = node.initializer.value.bytes
    case .deinitializerDecl: name = "deinit"
    case .precedenceGroupDecl(let node): parts[.body] = span(node.leftBrace, node.rightBrace)
    case .subscriptDecl(let node):
      name = "subscript"
      parts[.body] = node.accessorBlock?.bytes
    case .initializerDecl(let node):
      name = "init"
      parts[.parameters] = node.signature.parameterClause.bytes
    case .functionDecl(let node):
      parts[.parameters] = node.signature.parameterClause.bytes
      parts[.type] = node.signature.returnClause?.type.bytes
    default: break
    }
  }

  private func span(_ first: TokenSyntax?, _ last: TokenSyntax?) -> Range<Int>? {
    guard let first, let last else { return nil }
    return first.bytes.lowerBound..<last.bytes.upperBound
  }
}

extension TokenSyntax {
  var bareText: String { text.filter { $0 != "`" } }
}

extension AttributeListSyntax {
  fileprivate var countInAllBranches: Int {
    reduce(0) { count, element in
      guard case .ifConfigDecl(let block) = element else { return count + 1 }
      return block.clauses.reduce(count) { $0 + ($1.elements?.as(AttributeListSyntax.self)?.countInAllBranches ?? 0) }
    }
  }
}

extension TypeSyntax {
  fileprivate var dottedName: String {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): type.name.bareText
    case .memberType(let type): type.baseType.dottedName + "." + type.name.bareText
    default: trimmedDescription
    }
  }

  fileprivate var lastNames: [String] {
    switch self.as(TypeSyntaxEnum.self) {
    case .identifierType(let type): [type.name.bareText]
    case .memberType(let type): [type.name.bareText]
    case .attributedType(let type): type.baseType.lastNames
    case .compositionType(let type): type.elements.flatMap(\.type.lastNames)
    case .classRestrictionType: ["class"]
    default: []
    }
  }
}
