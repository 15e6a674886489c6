import Catalog
import PlainText
import SwiftOutline

/// What code in a file can name and code in another file cannot.
struct PrivateNames {
  private let file: SwiftFile
  private let byName: [String: [Declaration]]

  /// The host, and the types around it.
  private let hostPath: [String]

  private var tokens: SourceTokens { file.tokens }

  /// - Parameter host: The type that the code stands in, whose `private` members it can name too.
  init(in file: SwiftFile, seenFrom host: String?) {
    self.file = file
    hostPath = host?.dottedPrefixes ?? []
    var found: [(String, [Declaration])] = []
    for declaration in file.declarations where ![.extension, .import, .macroExpansion].contains(declaration.kind) {
      let parent = declaration.parent.map { file.declarations[$0] }
      let owner = file.typeName(at: declaration.parent)
      let isInside = owner.map(hostPath.contains) ?? true
      let header = declaration.tokens.lowerBound..<declaration.keyword
      let isFilePrivate = header.contains { file.tokens.has("fileprivate", at: $0) }
      let isConfined =
        declaration.modifiers.contains(.private)
        ? isInside || isFilePrivate
        : isFilePrivate || parent?.kind == .extension && parent?.modifiers.contains(.private) == true
      guard isConfined else { continue }
      let typeName = owner?.pieces(separatedBy: ".").last ?? ""
      if declaration.kind != .initializer { found.append((declaration.name, [declaration])) }
      if declaration.kind == .initializer || Self.confinesMemberwiseInitialiser(declaration, in: file) {
        found += [(typeName, [declaration]), ("init", [declaration])]
      }
    }
    byName = Dictionary(found, uniquingKeysWith: +)
  }

  /// The first of them that the code uses.
  func first(in code: [Int]) -> Declaration? {
    guard !byName.isEmpty else { return nil }
    let bindings = code.filter { tokens.has("let", at: $0 - 1) || tokens.has("var", at: $0 - 1) }
    let locals = Dictionary(bindings.map { (tokens.spelling(at: $0), $0) }, uniquingKeysWith: min)
    for index in code where tokens[index].kind == .identifier {
      let name = tokens.spelling(at: index)
      let isArgumentLabel =
        tokens.isLabel(at: index) && [.openParen, .comma, .closeBrace].contains(tokens.kind(at: index - 1))
      // In `let item = item`, the second is not the local one.
      let isLocal = locals[name].map { $0 == index || tokens.line(at: $0) < tokens.line(at: index) } ?? false
      guard !isArgumentLabel, tokens.kind(at: index - 1) == .dot || !isLocal else { continue }
      if let used = byName[name]?.first(where: { isUse(of: $0, at: index) }) { return used }
    }
    return nil
  }

  private func isUse(of declaration: Declaration, at index: Int) -> Bool {
    guard declaration.name == tokens.spelling(at: index), declaration.kind != .initializer else {
      // The name is the type's, and what is private is an initialiser.
      guard let labels = CallSyntax(named: index, in: tokens)?.arguments.map(\.label) else { return false }
      guard let parameters = declaration.parameters else {
        return tokens.has("init", at: index) ? labels.contains(declaration.name) : !labels.isEmpty
      }
      return accepts(labels, at: parameters)
    }
    // `fileprivate(set)`.
    let parent = declaration.parent.map { file.declarations[$0] }
    if !declaration.modifiers.contains(.private), parent?.modifiers.contains(.private) != true {
      return tokens.has("=", at: index + 1)
    }
    if let parameters = declaration.parameters, declaration.kind == .function,
      let call = CallSyntax(named: index, in: tokens),
      !accepts(call.arguments.map(\.label), at: parameters)
    {
      return false
    }
    guard tokens.kind(at: index - 1) == .dot else { return parent == nil || isNamedBare(declaration) }
    let isImplicit = [.openParen, .openBracket, .comma, .colon].contains(tokens.kind(at: index - 2))
    return parent != nil && (!isImplicit || declaration.modifiers.contains(.static) || declaration.kind != .variable)
  }

  private func isNamedBare(_ member: Declaration) -> Bool {
    hostPath.contains(file.typeName(at: member.parent) ?? "")
  }

  private func accepts(_ labels: [String?], at parameters: Int) -> Bool {
    let declared = Input.parameters(at: parameters, in: tokens)
    return labels.allSatisfy(declared.map(\.label).contains)
      && (!labels.isEmpty || declared.allSatisfy { $0.defaultValue != nil || $0.type?.contains(text: "->") == true })
  }

  private static func confinesMemberwiseInitialiser(_ property: Declaration, in file: SwiftFile) -> Bool {
    guard property.kind == .variable, property.modifiers.contains(.private), !property.modifiers.contains(.static),
      property.body == nil,
      property.value == nil || property.attributes.isEmpty && file.tokens.has("var", at: property.keyword),
      let parent = property.parent, file.declarations[parent].kind == .struct
    else { return false }
    let takesNoArgument = property.attributes.contains { file.tokens.spelling(at: $0).begins(with: "@Environment") }
    return !takesNoArgument
      && !file.outline.children(of: parent).contains { file.declarations[$0].kind == .initializer }
  }
}

extension String {
  /// `A.B` gives `A` and `A.B`.
  package var dottedPrefixes: [String] {
    let parts = pieces(separatedBy: ".")
    return parts.indices.map { parts[...$0].joined(separator: ".") }
  }
}
