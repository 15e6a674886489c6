import Interpreter

/// `Encoder` and its containers, which are built like those of `DecodingContainers`.
enum EncodingContainers {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol Encoder",
      [
        .source(
          """
          var codingPath: [any CodingKey] { get }
          var userInfo: [CodingUserInfoKey: Any] { get }
          func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key>
          func unkeyedContainer() -> any UnkeyedEncodingContainer
          func singleValueContainer() -> any SingleValueEncodingContainer
          """)
      ]),
    LibraryTable(
      "protocol SingleValueEncodingContainer",
      [
        .source(
          """
          var codingPath: [any CodingKey] { get }
          mutating func encodeNil() throws
          func _encode<T: Encodable>(_ value: T) throws
          func _encodeScalar<T>(_ value: T) throws
          """)
      ]),
    LibraryTable(
      "extension SingleValueEncodingContainer",
      [.source("mutating func encode<T: Encodable>(_ value: T) throws { try _encode(value) }")]),
    // It encodes one value of a tree. A child is no part of the tree until it is attached.
    LibraryTable(
      "protocol _TreeEncoder: Encoder, SingleValueEncodingContainer",
      [
        .source(
          """
          func _makeChild(at key: any CodingKey) -> any _TreeEncoder
          func _attach(_ child: any _TreeEncoder, at key: any CodingKey)
          func _nestedChild(at key: any CodingKey) -> any _TreeEncoder
          func _append(_ child: any _TreeEncoder)
          var _count: Int { get }
          """)
      ]),
    LibraryTable(
      "protocol UnkeyedEncodingContainer",
      [
        .source(
          """
          var codingPath: [any CodingKey] { get }
          var count: Int { get }
          var _encoder: any _TreeEncoder { get }
          """)
      ]),
    LibraryTable(
      "extension UnkeyedEncodingContainer",
      [
        .source(
          """
          func _appendChild() -> any _TreeEncoder {
            let child = _encoder._makeChild(at: _CodingKey(index: count))
            _encoder._append(child)
            return child
          }
          mutating func encode<T: Encodable>(_ value: T) throws {
            let child = _encoder._makeChild(at: _CodingKey(index: count))
            try child._encode(value)
            _encoder._append(child)
          }
          mutating func encode<T: Sequence>(contentsOf sequence: T) throws where T.Element: Encodable {
            for element in sequence { try encode(element) }
          }
          mutating func encodeNil() throws { try encode(Bool?.none) }
          mutating func nestedContainer<Key: CodingKey>(keyedBy keyType: Key.Type) -> KeyedEncodingContainer<Key> {
            _appendChild().container(keyedBy: keyType)
          }
          mutating func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer { _appendChild().unkeyedContainer() }
          mutating func superEncoder() -> any Encoder { _appendChild() }
          """)
      ]),
    LibraryTable(
      "struct _UnkeyedTreeWriter: UnkeyedEncodingContainer",
      [
        .source(
          """
          let _encoder: any _TreeEncoder
          var codingPath: [any CodingKey] { _encoder.codingPath }
          var count: Int { _encoder._count }
          """)
      ]),
    LibraryTable(
      "struct KeyedEncodingContainer<K: CodingKey>", [keyedMembers] + CodedScalars.names.map(keyedOverloads)),
  ]

  private static let keyedMembers = LibraryTable.Entry.source(
    """
    typealias Key = K
    let _encoder: any _TreeEncoder
    init(_encoder: any _TreeEncoder) { self._encoder = _encoder }
    var codingPath: [any CodingKey] { _encoder.codingPath }
    func _store<T: Encodable>(_ value: T, _ key: K) throws {
      let child = _encoder._makeChild(at: key)
      try child._encode(value)
      _encoder._attach(child, at: key)
    }
    func _attachedChild(at key: any CodingKey) -> any _TreeEncoder {
      let child = _encoder._makeChild(at: key)
      _encoder._attach(child, at: key)
      return child
    }
    mutating func encode<T: Encodable>(_ value: T, forKey key: K) throws { try _store(value, key) }
    mutating func encodeIfPresent<T: Encodable>(_ value: T?, forKey key: K) throws {
      if let value { try _store(value, key) }
    }
    mutating func encodeNil(forKey key: K) throws { try _store(Bool?.none, key) }
    mutating func nestedContainer<NestedKey: CodingKey>(
      keyedBy keyType: NestedKey.Type, forKey key: K
    ) -> KeyedEncodingContainer<NestedKey> {
      _encoder._nestedChild(at: key).container(keyedBy: keyType)
    }
    mutating func nestedUnkeyedContainer(forKey key: K) -> any UnkeyedEncodingContainer {
      _encoder._nestedChild(at: key).unkeyedContainer()
    }
    mutating func superEncoder() -> any Encoder { _attachedChild(at: _CodingKey.superKey) }
    mutating func superEncoder(forKey key: K) -> any Encoder { _attachedChild(at: key) }
    """)

  private static func keyedOverloads(for type: String) -> LibraryTable.Entry {
    .source(
      """
      mutating func encode(_ value: \(type), forKey key: K) throws { try _store(value, key) }
      mutating func encodeIfPresent(_ value: \(type)?, forKey key: K) throws {
        if let value { try _store(value, key) }
      }
      """)
  }
}
