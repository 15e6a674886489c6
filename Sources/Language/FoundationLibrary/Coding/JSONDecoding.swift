import Interpreter

/// `JSONDecoder`.
enum JSONDecoding {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class JSONDecoder", module: "Foundation",
      [
        .source(
          """
          enum KeyDecodingStrategy {
            case useDefaultKeys
            case convertFromSnakeCase
            case custom(([any CodingKey]) -> any CodingKey)
          }
          enum DateDecodingStrategy {
            case deferredToDate
            case secondsSince1970
            case millisecondsSince1970
            case iso8601
            case formatted(DateFormatter)
            case custom((any Decoder) throws -> Date)
          }
          enum DataDecodingStrategy {
            case deferredToData
            case base64
            case custom((any Decoder) throws -> Data)
          }
          var keyDecodingStrategy = KeyDecodingStrategy.useDefaultKeys
          var dateDecodingStrategy = DateDecodingStrategy.deferredToDate
          var dataDecodingStrategy = DataDecodingStrategy.base64
          var userInfo: [CodingUserInfoKey: Any] = [:]
          init() {}

          func decode<T: Decodable>(_ type: T.Type, from data: Data) throws -> T {
            let options = _JSONDecodingOptions(
              keys: keyDecodingStrategy, dates: dateDecodingStrategy, data: dataDecodingStrategy, userInfo: userInfo)
            do {
              guard let json = _JSON.read(data) else { throw _InvalidJSON() }
              return try _JSONDecoder(json: json, codingPath: [], options: options)._decode(type)
            } catch is _InvalidJSON {
              let text = "The given data was not valid JSON."
              throw DecodingError.dataCorrupted(
                DecodingError.Context(codingPath: [], debugDescription: text, underlyingError: _JSON.parserError))
            }
          }
          """)
      ]),
    // A number that does not fit throws this too. It becomes a `DecodingError` only when it leaves the decoder.
    LibraryTable("struct _InvalidJSON: Error", module: "Foundation"),
    LibraryTable(
      "struct _JSONDecodingOptions", module: "Foundation",
      [
        .source(
          """
          let keys: JSONDecoder.KeyDecodingStrategy
          let dates: JSONDecoder.DateDecodingStrategy
          let data: JSONDecoder.DataDecodingStrategy
          let userInfo: [CodingUserInfoKey: Any]
          """)
      ]),
    LibraryTable("struct _JSONDecoder: _TreeDecoder", module: "Foundation", [containers, values]),
  ]

  private static let containers = LibraryTable.Entry.source(
    """
    let json: _JSON
    let codingPath: [any CodingKey]
    let options: _JSONDecodingOptions
    var userInfo: [CodingUserInfoKey: Any] { options.userInfo }

    func singleValueContainer() throws -> any SingleValueDecodingContainer { self }
    func unkeyedContainer() throws -> any UnkeyedDecodingContainer {
      guard case .array(let elements) = json else { throw mismatch([Any].self, "unkeyed decoding container") }
      return _UnkeyedTreeContainer(decoder: self, length: elements.count)
    }
    func container<Key: CodingKey>(keyedBy type: Key.Type) throws -> KeyedDecodingContainer<Key> {
      guard case .object(let members) = json else { throw mismatch([String: Any].self, "keyed decoding container") }
      // The keys of a dictionary are data, and keep their spelling.
      guard type != _DictionaryCodingKey.self else { return KeyedDecodingContainer<Key>(_decoder: self) }
      let renamed = _JSONDecoder(json: .object(renaming(members)), codingPath: codingPath, options: options)
      return KeyedDecodingContainer<Key>(_decoder: renamed)
    }
    func renaming(_ members: [String: _JSON]) -> [String: _JSON] {
      var renamed: [String: _JSON] = [:]
      switch options.keys {
      case .useDefaultKeys: return members
      case .convertFromSnakeCase:
        for (name, member) in members.reversed() { renamed[_JSON.camelCase(name)] = member }
      case .custom(let convert):
        for (name, member) in members {
          let converted = convert(codingPath + [_CodingKey(name: name, number: nil)]).stringValue
          if !renamed.keys.contains(converted) { renamed[converted] = member }
        }
      }
      return renamed
    }

    func descending(to child: _JSON, at key: any CodingKey) -> _JSONDecoder {
      _JSONDecoder(json: child, codingPath: codingPath + [key], options: options)
    }
    func _null(at key: any CodingKey) -> any _TreeDecoder { descending(to: .null, at: key) }
    func _child(_ name: String, at key: any CodingKey) -> (any _TreeDecoder)? {
      guard case .object(let members) = json, let member = members[name] else { return nil }
      return descending(to: member, at: key)
    }
    var _names: [String] {
      guard case .object(let members) = json else { return [] }
      return Array(members.keys)
    }
    func _element(at index: Int) -> any _TreeDecoder {
      guard case .array(let elements) = json else { return _null(at: _CodingKey(index: index)) }
      return descending(to: elements[index], at: _CodingKey(index: index))
    }

    func context(_ text: String) -> DecodingError.Context {
      DecodingError.Context(codingPath: codingPath, debugDescription: text)
    }
    func mismatch(_ type: Any.Type, _ wanted: String) -> DecodingError {
      if decodeNil(), type != Bool.self {
        return .valueNotFound(type, context("Cannot get " + wanted + " -- found null value instead"))
      }
      return .typeMismatch(type, context("Expected to decode \\(type) but found " + json.kindInErrors + " instead."))
    }
    """)

  private static let values = LibraryTable.Entry.source(
    """
    func decodeNil() -> Bool {
      guard case .null = json else { return false }
      return true
    }
    func _decodeScalar<T>(_ type: T.Type) throws -> T {
      if let value = json.scalar(as: type) { return value }
      if case .number = json, type != String.self, type != Bool.self { throw _InvalidJSON() }
      throw mismatch(type, "value of type \\(type)")
    }
    func _decode<T: Decodable>(_ type: T.Type) throws -> T {
      guard _JSON.hasOwnForm(type) else { return try T(from: self) }
      if decodeNil() { throw mismatch(type, "value of type \\(type)") }
      if type == Date.self { return try date() as! T }
      if type == Data.self { return try data() as! T }
      if type == URL.self { return try parsing("Invalid URL string.") { URL(string: $0) } as! T }
      return try decimal() as! T
    }
    func parsing<T>(_ complaint: String, _ parse: (String) -> T?) throws -> T {
      guard let value = parse(try _decodeScalar(String.self)) else {
        throw DecodingError.dataCorrupted(context(complaint))
      }
      return value
    }
    func date() throws -> Date {
      switch options.dates {
      case .deferredToDate: return try Date(from: self)
      case .secondsSince1970: return Date(timeIntervalSince1970: try _decodeScalar(Double.self))
      case .millisecondsSince1970: return Date(timeIntervalSince1970: try _decodeScalar(Double.self) / 1000)
      case .iso8601:
        let seconds = try parsing("Expected date string to be ISO8601-formatted.") { _JSON.seconds(iso8601: $0) }
        return Date(timeIntervalSince1970: seconds)
      case .formatted(let formatter):
        return try parsing("Date string does not match format expected by formatter.") { formatter.date(from: $0) }
      case .custom(let decode): return try decode(self)
      }
    }
    func data() throws -> Data {
      switch options.data {
      case .deferredToData: return try Data(from: self)
      case .base64: return try parsing("Encountered Data is not valid Base64.") { Data(base64Encoded: $0) }
      case .custom(let decode): return try decode(self)
      }
    }
    func decimal() throws -> Decimal {
      guard case .number(let text) = json else { throw DecodingError.typeMismatch(Decimal.self, context("")) }
      guard let value = Decimal(string: text) else { throw _InvalidJSON() }
      return value
    }
    """)
}
