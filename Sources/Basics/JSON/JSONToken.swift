/// One token of JSON text, with the line on which it starts.
struct JSONToken {
  enum Kind: Equatable, CustomStringConvertible {
    /// A mark is a bracket, a brace, a comma or a colon.
    case mark(String)
    case scalar(JSON)
    /// A word is unquoted text, which is always a mistake. The parser knows which mistake from where it stands.
    case word(String)
    case end

    var description: String {
      switch self {
      case .mark(let text), .word(let text): "\"\(text)\""
      case .scalar(let scalar): scalar.text
      case .end: "the end of the file"
      }
    }

    /// A description that quotes no value from the text, which may be private.
    var withoutContent: String {
      switch self {
      case .scalar(.string): "a text"
      case .scalar: "a value"
      case .word: "an unquoted word"
      case .mark, .end: description
      }
    }
  }

  let kind: Kind
  let line: Int
  var flaw: JSONFlaw?
}
