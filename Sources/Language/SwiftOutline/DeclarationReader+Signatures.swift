import PlainText

// These read the declarations that have one name: types, functions, imports and macro expansions.
extension DeclarationReader {
  /// Reads what follows the keyword. Returns false when it turns out to declare nothing.
  mutating func read(_ declaration: inout Declaration) -> Bool {
    switch declaration.kind {
    case .macroExpansion: return readMacroExpansion(&declaration)
    case .import: return readImport(&declaration)
    case .extension: guard readExtendedType(&declaration) else { return false }
    default: guard readName(&declaration) else { return false }
    }
    readSignature(&declaration)
    return true
  }

  /// Takes an identifier, unless it starts the next declaration because the name has not been typed yet.
  mutating func takeName() -> Int? {
    kind == .identifier && (isOnSameLine || !isAtDeclaration) ? take(.identifier) : nil
  }

  private mutating func readName(_ declaration: inout Declaration) -> Bool {
    switch word(at: declaration.keyword) {
    case "init": if isOnSameLine { _ = take(word: "?") || take(word: "!") }
    case "subscript", "deinit": break
    default:
      guard let name = takeName() ?? take(.operator) else { return false }
      declaration.nameToken = name
    }
    declaration.name = tokens.spelling(at: declaration.nameToken)
    return true
  }

  private mutating func readExtendedType(_ declaration: inout Declaration) -> Bool {
    guard let type = read(.type) else { return false }
    declaration.nameToken = type.lowerBound
    if kind(at: type.lowerBound) == .identifier, !tokens.has("?", at: type.upperBound - 1) {
      declaration.name = identifiers(in: type).map(tokens.spelling).joined(separator: ".")
    } else {
      declaration.name = tokens.text.string(tokens.bytes(of: type))
    }
    return true
  }

  private mutating func readSignature(_ declaration: inout Declaration) {
    skipGenerics()
    if !declaration.kind.hasMembers {
      declaration.parameters = take(.openParen)
      skipEffects()
      if take(word: "->") { declaration.type = read(.type) }
    }
    if take(.colon) != nil {
      repeat {
        if let type = read(.type) { declaration.inherited += inheritedNames(in: type) }
      } while take(.comma) != nil
    }
    if take(word: "=") { declaration.value = read(tokens.has("macro", at: declaration.keyword) ? .value : .type) }
    // Whatever a half-typed signature leaves over must not hide the body.
    while isOnSameLine, kind != .openBrace, kind != .semicolon, kind != .pound, !word.is("where") { advance() }
    let whereKeyword = position
    if take(word: "where") {
      read(.requirements)
      declaration.whereClause = whereKeyword..<position
    }
    declaration.body = take(.openBrace)
  }

  private mutating func skipEffects() {
    while true {
      switch word {
      case "async" where isOnSameLine || !isAtDeclaration, "reasync", "rethrows": position += 1
      case "throws":
        position += 1
        if isOnSameLine { take(.openParen) }
      default: return
      }
    }
  }

  /// The identifiers of a type that lie outside its generic arguments and brackets.
  private func identifiers(in type: Range<Int>) -> [Int] {
    var ahead = DeclarationReader(tokens: tokens, position: type.lowerBound, limit: type.upperBound)
    var found: [Int] = []
    while ahead.position < ahead.limit {
      if let identifier = ahead.take(.identifier) { found.append(identifier) } else { ahead.advance() }
      ahead.skipGenerics()
    }
    return found
  }

  /// Returns the last identifier of each type in `A.B & C`. It leaves out `~Copyable`, which takes a conformance away.
  private func inheritedNames(in type: Range<Int>) -> [String] {
    let names = identifiers(in: type)
    return names.indices.compactMap { index in
      let isLast = index == names.count - 1 || tokens.has("&", at: names[index + 1] - 1)
      return isLast && !tokens.has("~", at: names[index] - 1) ? tokens.spelling(at: names[index]) : nil
    }
  }

  private mutating func readImport(_ declaration: inout Declaration) -> Bool {
    // In `import struct Foundation.URL` a keyword comes before the module.
    if isOnSameLine, declarationKind(at: position) != nil { position += 1 }
    guard let module = takeName() else { return false }
    declaration.nameToken = module
    declaration.name = tokens.spelling(at: module)
    while isOnSameLine, kind != .semicolon { advance() }
    return true
  }

  private mutating func readMacroExpansion(_ declaration: inout Declaration) -> Bool {
    declaration.name = String(utf8: tokens.spelling(at: declaration.keyword).utf8.dropFirst().filter { $0 != "`" })
    skipGenerics()
    if isOnSameLine { declaration.parameters = take(.openParen) }
    declaration.body = take(.openBrace)
    while declaration.body != nil, isAtLabelledClosure {
      position += 2
      advance()
    }
    // In `#expression.member` or `#expression + 1` the macro is only part of a statement.
    guard isOnSameLine, kind == .dot || kind == .operator else { return true }
    read(.statement)
    return false
  }
}
