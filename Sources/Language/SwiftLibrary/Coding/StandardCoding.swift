import Interpreter

/// The types that a coder stores by itself.
enum CodedScalars {
  static let names = [
    "Bool", "String", "Double", "Float", "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32",
    "UInt64",
  ]
}

/// Coding as a whole, with the conformances of the standard library's types.
enum StandardCoding {
  static let tables: [LibraryTable] =
    CodingProtocols.tables + DecodingContainers.tables + EncodingContainers.tables + conformances
    + CodedScalars.names.map { LibraryTable("extension \($0): _CodedScalar") }
    + collection("Array", adding: "append") + collection("Set", adding: "insert")
    + range("Range") + range("ClosedRange")

  private static let conformances: [LibraryTable] = [
    LibraryTable("protocol _CodedScalar: Decodable, Encodable"),
    LibraryTable(
      "extension _CodedScalar",
      [
        .source(
          """
          init(from decoder: any Decoder) throws { self = try decoder.singleValueContainer()._decodeScalar(Self.self) }
          func encode(to encoder: any Encoder) throws { try encoder.singleValueContainer()._encodeScalar(self) }
          """)
      ]),
    LibraryTable(
      "extension RawRepresentable where RawValue: _CodedScalar, Self: Decodable",
      [
        .source(
          """
          init(from decoder: any Decoder) throws {
            let raw = try decoder.singleValueContainer()._decodeScalar(RawValue.self)
            guard let value = Self(rawValue: raw) else {
              let text = "Cannot initialize \\(Self.self) from invalid \\(RawValue.self) value \\(raw)"
              throw DecodingError._corrupted(decoder.codingPath, text)
            }
            self = value
          }
          """)
      ]),
    LibraryTable(
      "extension RawRepresentable where RawValue: _CodedScalar, Self: Encodable",
      [
        .source(
          """
          func encode(to encoder: any Encoder) throws { try encoder.singleValueContainer()._encodeScalar(rawValue) }
          """)
      ]),
    LibraryTable(
      "extension Optional: Decodable where Wrapped: Decodable",
      [
        .source(
          """
          init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            self = container.decodeNil() ? .none : .some(try container._decode(Wrapped.self))
          }
          """)
      ]),
    LibraryTable(
      "extension Optional: Encodable where Wrapped: Encodable",
      [
        .source(
          """
          func encode(to encoder: any Encoder) throws {
            var container = encoder.singleValueContainer()
            guard let value = self else { return try container.encodeNil() }
            try container._encode(value)
          }
          """)
      ]),
    LibraryTable(
      "extension Dictionary: Decodable where Key: Decodable, Value: Decodable",
      [
        .source(
          """
          init(from decoder: any Decoder) throws {
            self = [:]
            let representable = Key.self as? any CodingKeyRepresentable.Type
            guard Key.self == String.self || Key.self == Int.self || representable != nil else {
              var container = try decoder.unkeyedContainer()
              guard (container.count ?? 0) % 2 == 0 else {
                let text = "Expected collection of key-value pairs; encountered odd-length array instead."
                throw DecodingError._corrupted(decoder.codingPath, text)
              }
              while !container.isAtEnd {
                let key = try container.decode(Key.self)
                self[key] = .some(try container.decode(Value.self))
              }
              return
            }
            let container = try decoder.container(keyedBy: _DictionaryCodingKey.self)
            for name in container.allKeys {
              let key = try Self._key(named: name, at: decoder.codingPath)
              self[key] = .some(try container.decode(Value.self, forKey: name))
            }
          }
          static func _key(named name: _DictionaryCodingKey, at path: [any CodingKey]) throws -> Key {
            if Key.self == String.self { return name.stringValue as! Key }
            if let representable = Key.self as? any CodingKeyRepresentable.Type {
              if let key = representable.init(codingKey: name) { return key as! Key }
              throw DecodingError._corrupted(path + [name], "Could not convert key to type \\(Key.self)")
            }
            if let number = name.intValue { return number as! Key }
            let text = "Expected Int key but found String key instead."
            let context = DecodingError.Context(codingPath: path + [name], debugDescription: text)
            throw DecodingError.typeMismatch(Int.self, context)
          }
          """)
      ]),
    LibraryTable(
      "extension Dictionary: Encodable where Key: Encodable, Value: Encodable",
      [
        .source(
          """
          func encode(to encoder: any Encoder) throws {
            guard Key.self == String.self || Key.self == Int.self || Key.self is any CodingKeyRepresentable.Type else {
              var container = encoder.unkeyedContainer()
              for (key, value) in self {
                try container.encode(key)
                try container.encode(value)
              }
              return
            }
            let container = encoder.container(keyedBy: _DictionaryCodingKey.self)
            for (key, value) in self {
              let name = (key as? any CodingKeyRepresentable)?.codingKey.stringValue ?? String(describing: key)
              try container._store(value, _DictionaryCodingKey(name))
            }
          }
          """)
      ]),
  ]

  private static func collection(_ name: String, adding add: String) -> [LibraryTable] {
    [
      LibraryTable(
        "extension \(name): Decodable where Element: Decodable",
        [
          .source(
            """
            init(from decoder: any Decoder) throws {
              self = []
              var container = try decoder.unkeyedContainer()
              while !container.isAtEnd { \(add)(try container.decode(Element.self)) }
            }
            """)
        ]),
      LibraryTable(
        "extension \(name): Encodable where Element: Encodable",
        [
          .source(
            """
            func encode(to encoder: any Encoder) throws {
              var container = encoder.unkeyedContainer()
              for element in self { try container.encode(element) }
            }
            """)
        ]),
    ]
  }

  private static func range(_ name: String) -> [LibraryTable] {
    [
      LibraryTable(
        "extension \(name): Decodable where Bound: Decodable",
        [
          .source(
            """
            init(from decoder: any Decoder) throws {
              var container = try decoder.unkeyedContainer()
              let lower = try container.decode(Bound.self)
              let upper = try container.decode(Bound.self)
              guard lower <= upper else {
                let bounds = "a lowerBound (\\(lower)) greater than upperBound (\\(upper))"
                let text = "Cannot initialize \\(Self.self) with " + bounds
                throw DecodingError._corrupted(decoder.codingPath, text)
              }
              self = lower\(name == "Range" ? "..<" : "...")upper
            }
            """)
        ]),
      LibraryTable(
        "extension \(name): Encodable where Bound: Encodable",
        [
          .source(
            """
            func encode(to encoder: any Encoder) throws { try [lowerBound, upperBound].encode(to: encoder) }
            """)
        ]),
    ]
  }
}
