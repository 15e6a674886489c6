import Interpreter

/// `Decoder` and its containers.
///
/// The requirements whose names start with `_` are ours, so a decoder of the repository's own gives unknown results.
enum DecodingContainers {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol Decoder",
      [
        .source(
          """
          var codingPath: [any CodingKey] { get }
          var userInfo: [CodingUserInfoKey: Any] { get }
          func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key>
          func unkeyedContainer() throws -> any UnkeyedDecodingContainer
          func singleValueContainer() throws -> any SingleValueDecodingContainer
          """)
      ]),
    LibraryTable(
      "protocol SingleValueDecodingContainer",
      [
        .source(
          """
          var codingPath: [any CodingKey] { get }
          func decodeNil() -> Bool
          func _decode<T: Decodable>(_ type: T.Type) throws -> T
          func _decodeScalar<T>(_ type: T.Type) throws -> T
          """)
      ]),
    LibraryTable(
      "extension SingleValueDecodingContainer",
      [.source("func decode<T: Decodable>(_ type: T.Type) throws -> T { try _decode(type) }")]),
    // It decodes one value of a tree, in whichever way it is asked to.
    LibraryTable(
      "protocol _TreeDecoder: Decoder, SingleValueDecodingContainer",
      [
        .source(
          """
          func _child(_ name: String, at key: any CodingKey) -> (any _TreeDecoder)?
          func _null(at key: any CodingKey) -> any _TreeDecoder
          var _names: [String] { get }
          func _element(at index: Int) -> any _TreeDecoder
          """)
      ]),
    LibraryTable(
      "protocol UnkeyedDecodingContainer",
      [
        .source(
          """
          var codingPath: [any CodingKey] { get }
          var count: Int? { get }
          var isAtEnd: Bool { get }
          var currentIndex: Int { get }
          func _current(as type: Any.Type) throws -> any _TreeDecoder
          mutating func _advance()
          """)
      ]),
    // A value that fails to decode is not passed over.
    LibraryTable(
      "extension UnkeyedDecodingContainer",
      [
        .source(
          """
          mutating func decode<T: Decodable>(_ type: T.Type) throws -> T {
            let value = try _current(as: type)._decode(type)
            _advance()
            return value
          }
          mutating func decodeIfPresent<T: Decodable>(_ type: T.Type) throws -> T? {
            guard !isAtEnd, try !decodeNil() else { return nil }
            return .some(try decode(type))
          }
          mutating func decodeNil() throws -> Bool {
            guard try _current(as: Never.self).decodeNil() else { return false }
            _advance()
            return true
          }
          mutating func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
            let container = try _current(as: KeyedDecodingContainer<Key>.self).container(keyedBy: type)
            _advance()
            return container
          }
          mutating func nestedUnkeyedContainer() throws -> any UnkeyedDecodingContainer {
            let container = try _current(as: (any UnkeyedDecodingContainer).self).unkeyedContainer()
            _advance()
            return container
          }
          mutating func superDecoder() throws -> any Decoder {
            let decoder = try _current(as: (any Decoder).self)
            _advance()
            return decoder
          }
          """)
      ]),
    LibraryTable(
      "struct _UnkeyedTreeContainer: UnkeyedDecodingContainer",
      [
        .source(
          """
          let decoder: any _TreeDecoder
          let length: Int
          var currentIndex = 0
          var codingPath: [any CodingKey] { decoder.codingPath }
          var count: Int? { length }
          var isAtEnd: Bool { currentIndex >= length }
          mutating func _advance() { currentIndex += 1 }
          func _current(as type: Any.Type) throws -> any _TreeDecoder {
            guard isAtEnd else { return decoder._element(at: currentIndex) }
            let isForSuper = type == (any Decoder).self
            let text =
              isForSuper ? "Cannot get superDecoder() -- unkeyed container is at end." : "Unkeyed container is at end."
            let path = codingPath + [_CodingKey(index: currentIndex)]
            throw DecodingError.valueNotFound(type, DecodingError.Context(codingPath: path, debugDescription: text))
          }
          """)
      ]),
    LibraryTable(
      "struct KeyedDecodingContainer<K: CodingKey>", [keyedMembers] + CodedScalars.names.map(keyedOverloads)),
  ]

  private static let keyedMembers = LibraryTable.Entry.source(
    """
    typealias Key = K
    let _decoder: any _TreeDecoder
    init(_decoder: any _TreeDecoder) { self._decoder = _decoder }
    var codingPath: [any CodingKey] { _decoder.codingPath }
    var allKeys: [K] { _decoder._names.compactMap { K(stringValue: $0) } }
    func contains(_ key: K) -> Bool { _decoder._child(key.stringValue, at: key) != nil }

    func _required(_ key: K) throws -> any _TreeDecoder {
      if let child = _decoder._child(key.stringValue, at: key) { return child }
      let text = "No value associated with key " + key.description + " (\\"" + key.stringValue + "\\")."
      throw DecodingError.keyNotFound(key, DecodingError.Context(codingPath: codingPath, debugDescription: text))
    }
    func _optional<T: Decodable>(_ type: T.Type, _ key: K) throws -> T? {
      guard let child = _decoder._child(key.stringValue, at: key), !child.decodeNil() else { return nil }
      return .some(try child._decode(type))
    }
    func _onlyKey(of type: Any.Type) throws -> K {
      let keys = allKeys
      if keys.count == 1 { return keys[0] }
      let text = "Invalid number of keys found, expected one."
      throw DecodingError.typeMismatch(type, DecodingError.Context(codingPath: codingPath, debugDescription: text))
    }

    func decode<T: Decodable>(_ type: T.Type, forKey key: K) throws -> T { try _required(key)._decode(type) }
    func decodeIfPresent<T: Decodable>(_ type: T.Type, forKey key: K) throws -> T? { try _optional(type, key) }
    func decodeNil(forKey key: K) throws -> Bool { try _required(key).decodeNil() }
    func nestedContainer<NestedKey: CodingKey>(
      keyedBy type: NestedKey.Type, forKey key: K
    ) throws -> KeyedDecodingContainer<NestedKey> {
      try _required(key).container(keyedBy: type)
    }
    func nestedUnkeyedContainer(forKey key: K) throws -> any UnkeyedDecodingContainer {
      try _required(key).unkeyedContainer()
    }
    func superDecoder() throws -> any Decoder {
      _decoder._child("super", at: _CodingKey.superKey) ?? _decoder._null(at: _CodingKey.superKey)
    }
    func superDecoder(forKey key: K) throws -> any Decoder {
      _decoder._child(key.stringValue, at: key) ?? _decoder._null(at: key)
    }
    """)

  /// These win over a generic namesake that the repository adds, as Swift's do.
  private static func keyedOverloads(for type: String) -> LibraryTable.Entry {
    .source(
      """
      func decode(_ type: \(type).Type, forKey key: K) throws -> \(type) { try _required(key)._decodeScalar(type) }
      func decodeIfPresent(_ type: \(type).Type, forKey key: K) throws -> \(type)? { try _optional(type, key) }
      """)
  }
}
