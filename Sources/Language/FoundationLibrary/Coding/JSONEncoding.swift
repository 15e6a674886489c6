import Interpreter

/// `JSONEncoder`. Without `sortedKeys` members are written in the order of encoding, where Foundation's order varies.
enum JSONEncoding {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class JSONEncoder", module: "Foundation",
      [
        .source(
          """
          struct OutputFormatting: OptionSet {
            let rawValue: UInt
            init(rawValue: UInt) { self.rawValue = rawValue }
            static var prettyPrinted: OutputFormatting { OutputFormatting(rawValue: 1) }
            static var sortedKeys: OutputFormatting { OutputFormatting(rawValue: 2) }
            static var withoutEscapingSlashes: OutputFormatting { OutputFormatting(rawValue: 8) }
          }
          enum KeyEncodingStrategy {
            case useDefaultKeys
            case convertToSnakeCase
            case custom(([any CodingKey]) -> any CodingKey)
          }
          enum DateEncodingStrategy {
            case deferredToDate
            case secondsSince1970
            case millisecondsSince1970
            case iso8601
            case formatted(DateFormatter)
            case custom((Date, any Encoder) throws -> Void)
          }
          enum DataEncodingStrategy {
            case deferredToData
            case base64
            case custom((Data, any Encoder) throws -> Void)
          }
          var outputFormatting = OutputFormatting(rawValue: 0)
          var keyEncodingStrategy = KeyEncodingStrategy.useDefaultKeys
          var dateEncodingStrategy = DateEncodingStrategy.deferredToDate
          var dataEncodingStrategy = DataEncodingStrategy.base64
          var userInfo: [CodingUserInfoKey: Any] = [:]
          init() {}

          func encode<T: Encodable>(_ value: T) throws -> Data {
            let options = _JSONEncodingOptions(
              keys: keyEncodingStrategy, dates: dateEncodingStrategy, data: dataEncodingStrategy, userInfo: userInfo)
            let encoder = _JSONEncoder(codingPath: [], options: options)
            try encoder.write(value)
            guard encoder.json != nil else {
              throw encoder.invalid(value, "Top-level \\(T.self) did not encode any values.")
            }
            return encoder.tree.written(options: outputFormatting.rawValue)
          }
          """)
      ]),
    LibraryTable(
      "struct _JSONEncodingOptions", module: "Foundation",
      [
        .source(
          """
          let keys: JSONEncoder.KeyEncodingStrategy
          let dates: JSONEncoder.DateEncodingStrategy
          let data: JSONEncoder.DataEncodingStrategy
          let userInfo: [CodingUserInfoKey: Any]
          """)
      ]),
    LibraryTable("final class _JSONEncoder: _TreeEncoder", module: "Foundation", [containers, values]),
  ]

  private static let containers = LibraryTable.Entry.source(
    """
    let codingPath: [any CodingKey]
    let options: _JSONEncodingOptions
    /// An array or an object here is empty. Its children are kept apart, since they may still be written to.
    var json: _JSON?
    var elements: [_JSONEncoder] = []
    var members: [String: _JSONEncoder] = [:]
    init(codingPath: [any CodingKey], options: _JSONEncodingOptions) {
      self.codingPath = codingPath
      self.options = options
    }
    var userInfo: [CodingUserInfoKey: Any] { options.userInfo }
    var tree: _JSON {
      switch json ?? .object([:]) {
      case .array: .array(elements.map { $0.tree })
      case .object: .object(members.mapValues { $0.tree })
      case let scalar: scalar
      }
    }

    func become(_ container: _JSON) {
      if let json, json.kindInErrors != container.kindInErrors { _trap("a value is encoded in two ways") }
      json = container
    }
    func singleValueContainer() -> any SingleValueEncodingContainer { self }
    func unkeyedContainer() -> any UnkeyedEncodingContainer {
      become(.array([]))
      return _UnkeyedTreeWriter(_encoder: self)
    }
    func container<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
      become(.object([:]))
      return KeyedEncodingContainer<Key>(_encoder: self)
    }

    func name(for key: any CodingKey) -> String {
      // The keys of a dictionary are data, and keep their spelling.
      if type(of: key) == _DictionaryCodingKey.self { return key.stringValue }
      switch options.keys {
      case .useDefaultKeys: return key.stringValue
      case .convertToSnakeCase: return _JSON.snakeCase(key.stringValue)
      case .custom(let convert): return convert(codingPath + [key]).stringValue
      }
    }
    var _count: Int { elements.count }
    func _makeChild(at key: any CodingKey) -> any _TreeEncoder {
      _JSONEncoder(codingPath: codingPath + [key], options: options)
    }
    func _append(_ child: any _TreeEncoder) { elements.append(child as! _JSONEncoder) }
    func _attach(_ child: any _TreeEncoder, at key: any CodingKey) {
      members[name(for: key)] = (child as! _JSONEncoder)
    }
    func _nestedChild(at key: any CodingKey) -> any _TreeEncoder {
      if let existing = members[name(for: key)] { return existing }
      let child = _makeChild(at: key)
      _attach(child, at: key)
      return child
    }
    """)

  private static let values = LibraryTable.Entry.source(
    """
    func invalid(_ value: Any, _ text: String) -> EncodingError {
      .invalidValue(value, EncodingError.Context(codingPath: codingPath, debugDescription: text))
    }
    func store(_ scalar: _JSON) {
      if json != nil { _trap("a single value is encoded twice") }
      json = scalar
    }
    func encodeNil() throws { store(.null) }
    func _encodeScalar<T>(_ value: T) throws {
      guard let scalar = _JSON.scalar(value) else {
        throw invalid(value, "Unable to encode \\(T.self).\\(value) directly in JSON.")
      }
      store(scalar)
    }
    /// A value that encodes nothing is an empty object, except at the top.
    func _encode<T: Encodable>(_ value: T) throws {
      if json != nil { _trap("a single value is encoded twice") }
      try write(value)
      if json == nil { json = .object([:]) }
    }
    func write<T: Encodable>(_ value: T) throws {
      guard _JSON.hasOwnForm(T.self) else { return try value.encode(to: self) }
      if T.self == Date.self { return try write(date: value as! Date) }
      if T.self == Data.self { return try write(data: value as! Data) }
      if T.self == URL.self { return store(.string((value as! URL).absoluteString)) }
      store(.number((value as! Decimal).description))
    }
    func write(date: Date) throws {
      switch options.dates {
      case .deferredToDate: try date.encode(to: self)
      case .secondsSince1970: try _encodeScalar(date.timeIntervalSince1970)
      case .millisecondsSince1970: try _encodeScalar(1000 * date.timeIntervalSince1970)
      case .iso8601: store(.string(_JSON.iso8601(seconds: date.timeIntervalSince1970)))
      case .formatted(let formatter): store(.string(formatter.string(from: date)))
      case .custom(let encode): try encode(date, self)
      }
    }
    func write(data: Data) throws {
      switch options.data {
      case .deferredToData: try data.encode(to: self)
      case .base64: store(.string(data.base64EncodedString()))
      case .custom(let encode): try encode(data, self)
      }
    }
    """)
}
