/// A parsed JSON value that knows its line, so that whoever reads it can say where a mistake is.
package struct JSONNode: Hashable, Sendable {
  package enum Value: Hashable, Sendable {
    /// Null, a Boolean, a number or a string.
    case scalar(JSON)
    case array([JSONNode])
    case object([Member])
  }

  package struct Member: Hashable, Sendable {
    package let key: String
    /// The key's line.
    package let line: Int
    package let value: JSONNode
    /// Set only when the text was parsed as Foundation does.
    package var keyFlaw: JSONFlaw?
  }

  package let value: Value
  /// Where the value starts, counting from 1.
  package let line: Int
  /// Set only when the text was parsed as Foundation does.
  package var flaw: JSONFlaw?

  /// Parses UTF-8 with `\n` line ends, comments and trailing commas. Nil when the text holds no value at all.
  ///
  /// - Parameter asFoundation: Takes what `JSONDecoder` does: no comments or odd spaces, and the first of a repeated key.
  ///   An error then quotes nothing from the text, since nobody can tell which values of a broken payload are private.
  package static func parse(_ bytes: [UInt8], asFoundation: Bool = false) throws(JSONSyntaxError) -> JSONNode? {
    var parser = JSONParser(bytes, asFoundation: asFoundation)
    return try parser.parse()
  }

  /// A member, if this is an object that has it.
  package subscript(key: String) -> JSONNode? { members.first { $0.key == key }?.value }

  /// Empty for any other value, as are `members`.
  package var elements: [JSONNode] { if case .array(let elements) = value { elements } else { [] } }
  package var members: [Member] { if case .object(let members) = value { members } else { [] } }

  package var scalar: JSON? { if case .scalar(let scalar) = value { scalar } else { nil } }

  /// For a message that says what was found.
  package var inWords: String {
    switch value {
    case .scalar(let scalar): scalar.text
    case .array: "a list"
    case .object: "an object"
    }
  }

  /// The value without its lines. Recurses on its depth, which the parser bounds.
  package var json: JSON {
    switch value {
    case .scalar(let scalar): scalar
    case .array(let elements): .array(elements.map(\.json))
    case .object(let members): .object(JSONObject(members.map { ($0.key, $0.value.json) }))
    }
  }
}

/// Why a text is not JSON.
package struct JSONSyntaxError: Error, Hashable, Sendable {
  package let line: Int
  /// The cause and the way out.
  package let message: String
  /// Whether the text is only nested deeper than this parser goes, and `JSONDecoder` may take it.
  package var isOverLimit: Bool

  package init(line: Int, message: String, isOverLimit: Bool = false) {
    self.line = line
    self.message = message
    self.isOverLimit = isOverLimit
  }
}
