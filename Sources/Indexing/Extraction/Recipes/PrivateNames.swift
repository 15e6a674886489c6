import Catalog
import PlainText
import SwiftOutline

/// The declarations that code in a file can name and code in another file cannot. A story that uses one can be
/// copied into a generated file only together with it.
struct PrivateNames {
  private let file: SwiftFile
  /// A private initialiser is listed under its type's name and under `init`. So is a property that makes the
  /// memberwise initialiser private.
  private let byName: [String: [Declaration]]

  /// The dotted names of the host and of the types around it.
  private let hostPath: [String]

  private var tokens: SourceTokens { file.tokens }

  /// - Parameter host: The type that the code stands in, whose `private` members it can name too.
  init(in file: SwiftFile, seenFrom host: String?) {
    self.file = file
    hostPath = host?.dottedPrefixes ?? []
    var found: [(String, [Declaration])] = []
    for declaration in file.declarations where ![.extension, .import, .macroExpansion].contains(declaration.kind) {
      let owner = file.typeName(at: declaration.parent)
      let isInHost = owner.map(hostPath.contains) ?? true
      guard Self.isConfined(declaration, isInHost: isInHost, in: file) else { continue }
      let typeName = owner?.pieces(separatedBy: ".").last ?? ""
      if declaration.kind != .initializer { found.append((declaration.name, [declaration])) }
      if declaration.kind == .initializer || Self.confinesMemberwiseInitializer(declaration, in: file) {
        found += [(typeName, [declaration]), ("init", [declaration])]
      }
    }
    byName = Dictionary(found, uniquingKeysWith: +)
  }

  /// Returns the private declarations that the code uses.
  func all(in code: [Int]) -> [Declaration] {
    guard !byName.isEmpty else { return [] }
    var used: [Declaration] = []
    let bindings = code.filter { tokens.isLetOrVar(at: $0 - 1) }
    let locals = Dictionary(bindings.map { (tokens.spelling(at: $0), $0) }, uniquingKeysWith: min)
    for index in code where tokens[index].kind == .identifier {
      let name = tokens.spelling(at: index)
      // In `let item = item`, the second is not the local one.
      let isLocal = locals[name].map { $0 == index || tokens.line(at: $0) < tokens.line(at: index) } ?? false
      guard !tokens.isArgumentLabel(at: index), tokens.kind(at: index - 1) == .dot || !isLocal else { continue }
      used += (byName[name] ?? []).filter { isUse(of: $0, at: index) }
    }
    return used
  }

  /// Whether the name at `index` means this declaration, as far as that can be told without types.
  private func isUse(of declaration: Declaration, at index: Int) -> Bool {
    guard declaration.name == tokens.spelling(at: index), declaration.kind != .initializer else {
      return callsPrivateInitializer(declaration, at: index)
    }
    let parent = file.parent(of: declaration)
    // What is not private itself is listed for its `fileprivate(set)`, so only an assignment counts.
    if !declaration.modifiers.contains(.private), parent?.modifiers.contains(.private) != true {
      return tokens.has("=", at: index + 1)
    }
    if let parameters = declaration.parameters, declaration.kind == .function,
      let call = CallSyntax(named: index, in: tokens),
      !accepts(call.arguments.map(\.label), at: parameters)
    {
      return false
    }
    guard tokens.kind(at: index - 1) == .dot else { return parent == nil || isMemberOfHost(declaration) }
    guard parent != nil else { return false }
    // With nothing before the dot, as in `style: .plain`, the name cannot be that of an instance's property.
    let isImplicitMember = [.openParen, .openBracket, .comma, .colon].contains(tokens.kind(at: index - 2))
    let isInstanceProperty = declaration.kind == .variable && !declaration.modifiers.contains(.static)
    return !(isImplicitMember && isInstanceProperty)
  }

  /// - Parameter declaration: A private initialiser, or a property that makes the memberwise one private.
  private func callsPrivateInitializer(_ declaration: Declaration, at index: Int) -> Bool {
    guard let labels = CallSyntax(named: index, in: tokens)?.arguments.map(\.label) else { return false }
    if let parameters = declaration.parameters { return accepts(labels, at: parameters) }
    return tokens.has("init", at: index) ? labels.contains(declaration.name) : !labels.isEmpty
  }

  private func isMemberOfHost(_ member: Declaration) -> Bool {
    hostPath.contains(file.typeName(at: member.parent) ?? "")
  }

  /// Whether a call with these labels fits the parameter list that opens at `parameters`.
  private func accepts(_ labels: [String?], at parameters: Int) -> Bool {
    let declared = Input.parameters(at: parameters, in: tokens)
    guard labels.isEmpty else { return labels.allSatisfy(declared.map(\.label).contains) }
    return declared.allSatisfy { $0.defaultValue != nil || $0.type?.contains(text: "->") == true }
  }

  /// Whether the code can reach a declaration, or its setter, only because it stands in the same file.
  private static func isConfined(_ declaration: Declaration, isInHost: Bool, in file: SwiftFile) -> Bool {
    if file.isMarked("fileprivate", declaration) { return true }
    return declaration.modifiers.contains(.private) ? isInHost : file.isInPrivateExtension(declaration)
  }

  /// A struct's memberwise initialiser is private if it takes a private property.
  private static func confinesMemberwiseInitializer(_ property: Declaration, in file: SwiftFile) -> Bool {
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
