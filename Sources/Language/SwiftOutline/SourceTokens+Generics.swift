extension SourceTokens {
  /// Real generic arguments have far fewer tokens. The bound limits the work that `a<a<a<...` can cause for each token.
  private static let longestGenerics = 200

  /// The index just past the `>` that matches the `<` at `start`, or nil when what follows cannot be types.
  package func end(ofGenericsAt start: Int) -> Int? {
    guard let first = token(at: start), first.kind == .operator, text.bytes[first.start] == "<" else { return nil }
    var index = start
    var depth = 0
    for _ in 0..<Self.longestGenerics {
      switch kind(at: index) {
      case .identifier, .number, .attribute, .comma, .colon, .dot, .openParen, .openBracket: break
      case .operator:
        guard let change = angleDepthChange(at: index) else { return nil }
        depth += change
        if depth <= 0 { return depth == 0 ? index + 1 : nil }
      default: return nil
      }
      index = end(ofGroupAt: index)
    }
    return nil
  }

  /// Returns how many more `<` than `>` an operator has, or nil for an operator that no type contains.
  private func angleDepthChange(at index: Int) -> Int? {
    switch word(at: index) {
    case "->", "==", "...": return 0
    case "&&": return nil
    default: break
    }
    var change = 0
    for offset in self[index].start..<self[index].end {
      switch text.bytes[offset] {
      case "<": change += 1
      case ">": change -= 1
      case "?", "!", "&", "~", "-": break
      default: return nil
      }
    }
    return change
  }
}
