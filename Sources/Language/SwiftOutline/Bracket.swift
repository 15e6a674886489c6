/// The three kinds of bracket.
enum Bracket: Int, CaseIterable {
  case paren, square, brace

  init?(openedBy kind: SourceToken.Kind) {
    switch kind {
    case .openParen: self = .paren
    case .openBracket: self = .square
    case .openBrace: self = .brace
    default: return nil
    }
  }

  init?(closedBy kind: SourceToken.Kind) {
    switch kind {
    case .closeParen: self = .paren
    case .closeBracket: self = .square
    case .closeBrace: self = .brace
    default: return nil
    }
  }

  var opener: String {
    switch self {
    case .paren: "("
    case .square: "["
    case .brace: "{"
    }
  }

  var closer: String {
    switch self {
    case .paren: ")"
    case .square: "]"
    case .brace: "}"
    }
  }
}
