// These read a declaration's header: the attributes and modifiers before its keyword.
extension DeclarationReader {
  /// No real header has this many parts. The bound limits the work that looking ahead costs for each line.
  private static let longestHeader = 32

  mutating func readHeader() -> (attributes: [Int], modifiers: Modifiers) {
    var attributes: [Int] = []
    var modifiers: Modifiers = []
    while true {
      if let attribute = takeAttribute() {
        attributes.append(attribute)
      } else if let modifier = takeModifier() {
        modifiers.formUnion(modifier)
      } else if let conditional = takeConditionalAttributes() {
        attributes += conditional
      } else {
        return (attributes, modifiers)
      }
    }
  }

  /// Whether a declaration starts here.
  var isAtDeclaration: Bool {
    var ahead = self
    for _ in 0..<Self.longestHeader {
      if ahead.takeAttribute() == nil, ahead.takeModifier() == nil { break }
    }
    return ahead.declarationKind(at: ahead.position) != nil
  }

  mutating func takeAttribute() -> Int? {
    guard let attribute = take(.attribute) else { return nil }
    skipGenerics()
    while isOnSameLine, take(.dot) != nil, take(.identifier) != nil { skipGenerics() }
    if isOnSameLine { take(.openParen) }
    return attribute
  }

  /// Steps over an `#if` that holds nothing but attributes, which belong to the declaration after it.
  private mutating func takeConditionalAttributes() -> [Int]? {
    guard kind == .pound, word.is("#if") else { return nil }
    var ahead = self
    var depth = 0
    var attributes = [Int]()
    for _ in 0..<Self.longestHeader {
      if ahead.word.is("#if") { depth += 1 }
      if ahead.word.is("#endif") { depth -= 1 }
      if let attribute = ahead.takeAttribute() {
        attributes.append(attribute)
      } else if !ahead.skipDirective() {
        return nil
      }
      if depth == 0 { break }
    }
    guard depth == 0, !attributes.isEmpty else { return nil }
    position = ahead.position
    return attributes
  }

  private mutating func takeModifier() -> Modifiers? {
    guard kind == .identifier, let modifier = modifier(at: position) else { return nil }
    // A detail is the word in brackets in `private(set)` or `unowned(safe)`.
    let hasDetail = kind(at: position + 1) == .openParen && tokens.inside(groupAt: position + 1).count == 1
    let next = hasDetail ? tokens.end(ofGroupAt: position + 1) : position + 1
    // Most modifiers are also ordinary names, and `class` also starts a class.
    guard declarationKind(at: next) != nil || self.modifier(at: next) != nil || kind(at: next) == .attribute
    else { return nil }
    if word.is("class"), isClassName(at: next) { return nil }
    position = next
    return hasDetail ? [] : modifier
  }

  /// Tells `class open {`, which declares a class named like a modifier, from `class open func`.
  private func isClassName(at index: Int) -> Bool {
    kind(at: index + 1) == .openBrace || kind(at: index + 1) == .colon || tokens[index].startsLine
  }

  /// Returns nil for a token that is no modifier, and an empty set for a modifier that the outline does not record.
  func modifier(at index: Int) -> Modifiers? {
    switch word(at: index) {
    case "static", "class": .static
    case "private", "fileprivate": .private
    case "public", "open": .public
    case "package": .package
    case "override": .override
    case "lazy": .lazy
    case "convenience": .convenience
    case "required": .required
    case "internal", "final", "weak", "unowned", "mutating", "nonmutating", "dynamic", "optional", "indirect", "infix",
      "prefix", "postfix", "nonisolated", "isolated", "distributed", "consuming", "borrowing", "async", "__consuming",
      "_const":
      Modifiers()
    default: nil
    }
  }
}
