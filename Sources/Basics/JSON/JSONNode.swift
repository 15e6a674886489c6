/// A parsed JSON value that knows its line, so that whoever reads it can say where a mistake is.
package struct JSONNode: Hashable, Sendable {
  package enum Value: Hashable, Sendable {
    /// The value is null, a Boolean, a number or a string.
    case scalar(JSON)
    case array([JSONNode])
    case object([Member])
  }

  package struct Member: Hashable, Sendable {
    package let key: String
    /// The line of the key, which may differ from that of the value.
    package let line: Int
    package let value: JSONNode
    /// A mistake inside the key. Only parsing with `asFoundation` sets it.
    package var keyFlaw: JSONFlaw?
  }

  package let value: Value
  /// The line on which the value starts, counting from 1.
  package let line: Int
  /// A mistake inside the string or number. Only parsing with `asFoundation` sets it.
  package var flaw: JSONFlaw?

  /// Parses UTF-8 with `\n` line ends, allowing comments and trailing commas. Returns nil if the text holds no value.
  ///
  /// - Parameter asFoundation: Whether to accept just what `JSONDecoder` does. Comments and unusual spaces are then
  ///   errors, and the first of a repeated key counts. An error then quotes nothing from the text, since nobody can
  ///   tell which values of a broken payload are private.
  package static func parse(_ bytes: [UInt8], asFoundation: Bool = false) throws(JSONSyntaxError) -> JSONNode? {
    var parser = JSONParser(bytes, asFoundation: asFoundation)
    return try parser.parse()
  }

  /// The value of a member, if this is an object that has it.
  package subscript(key: String) -> JSONNode? { members.first { $0.key == key }?.value }

  /// The elements of an array. Any other value has none.
  package var elements: [JSONNode] { if case .array(let elements) = value { elements } else { [] } }
  /// The members of an object. Any other value has none.
  package var members: [Member] { if case .object(let members) = value { members } else { [] } }

  package var scalar: JSON? { if case .scalar(let scalar) = value { scalar } else { nil } }

  /// The value as a message names it: `a list`, `an object`, or the text of a scalar.
  package var inWords: String {
    switch value {
    case .scalar(let scalar): scalar.text
    case .array: "a list"
    case .object: "an object"
    }
  }

  /// The value without its line numbers. This recurses on the value's depth, which the parser bounds.
  package var json: JSON {
    switch value {
    case .scalar(let scalar): scalar
    case .array(let elements): .array(elements.map(\.json))
    case .object(let members): .object(JSONObject(members.map { ($0.key, $0.value.json) }))
    }
  }
}

/// The reason why a text is not JSON.
package struct JSONSyntaxError: Error, Hashable, Sendable {
  package let line: Int
  /// The message names the cause and how to fix it.
  package let message: String
  /// Whether the text's only fault is to be nested deeper than this parser goes, so that `JSONDecoder` may accept it.
  package var isOverLimit: Bool

  package init(line: Int, message: String, isOverLimit: Bool = false) {
    self.line = line
    self.message = message
    self.isOverLimit = isOverLimit
  }
}
