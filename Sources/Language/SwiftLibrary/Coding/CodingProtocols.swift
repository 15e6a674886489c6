import Interpreter
import SwiftProgram

/// `Codable`, its keys and its errors.
enum CodingProtocols {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol Encodable", [.source("func encode(to encoder: any Encoder) throws")]),
    LibraryTable("protocol Decodable", [.source("init(from decoder: any Decoder) throws")]),
    LibraryTable(
      globalsOf: "Swift",
      [
        // Synthesised code names a property's type by a closure that reads the property.
        .source(
          """
          typealias Codable = Decodable & Encodable
          func _codedType<Root, Value>(of read: (Root) -> Value) -> Value.Type { Value.self }
          func _codedType<Root, Value>(inside read: (Root) -> Value?) -> Value.Type { Value.self }
          """)
      ]),
    LibraryTable(
      "protocol CodingKey: CustomStringConvertible, CustomDebugStringConvertible",
      [
        .source(
          """
          var stringValue: String { get }
          var intValue: Int? { get }
          init?(stringValue: String)
          init?(intValue: Int)
          """)
      ]),
    LibraryTable("extension CodingKey", keyMembers),
    key("_CodingKey"),
    key("_DictionaryCodingKey"),
    key("_GenericIndexKey"),
    LibraryTable(
      "extension _CodingKey",
      [
        .source(
          """
          init(index: Int) { self.init(name: "Index " + String(index), number: index) }
          static var superKey: _CodingKey { _CodingKey(name: "super", number: nil) }
          """)
      ]),
    // It stands for a key of the type that the compiler synthesises for an enum's case.
    LibraryTable(
      "struct _AnyCodingKey: CodingKey",
      [
        .source(
          """
          let stringValue: String
          let typeName: String
          init(_ name: String, of typeName: String) {
            stringValue = name
            self.typeName = typeName
          }
          init?(stringValue: String) { nil }
          init?(intValue: Int) { nil }
          var intValue: Int? { nil }
          var description: String { _description(typeName: typeName) }
          """)
      ]),
    LibraryTable(
      "protocol CodingKeyRepresentable",
      [
        .source(
          """
          var codingKey: any CodingKey { get }
          init?<T: CodingKey>(codingKey: T)
          """)
      ]),
    LibraryTable(
      "extension CodingKeyRepresentable where Self: RawRepresentable, Self.RawValue == String",
      [
        .source(
          """
          var codingKey: any CodingKey { _DictionaryCodingKey(rawValue) }
          init?<T: CodingKey>(codingKey: T) { self.init(rawValue: codingKey.stringValue) }
          """)
      ]),
    LibraryTable(
      "struct CodingUserInfoKey: RawRepresentable, Hashable",
      [
        .source(
          """
          let rawValue: String
          init?(rawValue: String) { self.rawValue = rawValue }
          """)
      ]),
    LibraryTable(
      "enum DecodingError: Error",
      [
        context,
        .source(
          """
          case typeMismatch(Any.Type, Context)
          case valueNotFound(Any.Type, Context)
          case keyNotFound(any CodingKey, Context)
          case dataCorrupted(Context)
          static func _corrupted(_ path: [any CodingKey], _ text: String) -> DecodingError {
            .dataCorrupted(Context(codingPath: path, debugDescription: text))
          }
          static func dataCorruptedError<Key>(
            forKey key: Key, in container: KeyedDecodingContainer<Key>, debugDescription: String
          ) -> DecodingError {
            _corrupted(container.codingPath + [key], debugDescription)
          }
          static func dataCorruptedError(
            in container: any UnkeyedDecodingContainer, debugDescription: String
          ) -> DecodingError {
            let index = container.currentIndex
            let key = _GenericIndexKey(name: "Index " + String(index), number: index)
            return _corrupted(container.codingPath + [key], debugDescription)
          }
          static func dataCorruptedError(
            in container: any SingleValueDecodingContainer, debugDescription: String
          ) -> DecodingError {
            _corrupted(container.codingPath, debugDescription)
          }
          """),
      ]),
    LibraryTable("enum EncodingError: Error", [context, .source("case invalidValue(Any, Context)")]),
  ]

  private static let context = LibraryTable.Entry.source(
    """
    struct Context {
      let codingPath: [any CodingKey]
      let debugDescription: String
      let underlyingError: (any Error)?
      init(codingPath: [any CodingKey], debugDescription: String, underlyingError: (any Error)? = nil) {
        self.codingPath = codingPath
        self.debugDescription = debugDescription
        self.underlyingError = underlyingError
      }
    }
    """)

  /// The natives are what the compiler synthesises for an enum.
  private static let keyMembers: [LibraryTable.Entry] = [
    .source(
      """
      var description: String { _description(typeName: String(describing: Self.self)) }
      var debugDescription: String { description }
      func _description(typeName: String) -> String {
        typeName + "(stringValue: \\"" + stringValue + "\\", intValue: " + (intValue.map { String($0) } ?? "nil") + ")"
      }
      """),
    .native("var stringValue: String") { .string(try name(ofCase: try caseNumber($0), of: $0.selfType)) },
    .native("var intValue: Int?") { call in
      .optional(try rawValue(ofCase: try caseNumber(call), of: call.selfType, as: .int))
    },
    .native("init?(stringValue: String)") { call in
      try firstCase(call) { try name(ofCase: $0, of: call.selfType) == call[0].asString }
    },
    .native("init?(intValue: Int)") { call in
      try firstCase(call) { try rawValue(ofCase: $0, of: call.selfType, as: .int)?.asInt == call[0].asInt }
    },
  ]

  private static func key(_ name: String) -> LibraryTable {
    LibraryTable(
      "struct \(name): CodingKey",
      [
        .source(
          """
          let stringValue: String
          let intValue: Int?
          init(name: String, number: Int?) {
            stringValue = name
            intValue = number
          }
          init(_ name: String) { self.init(name: name, number: Int(name)) }
          init?(stringValue: String) { self.init(stringValue) }
          init?(intValue: Int) { self.init(name: String(intValue), number: intValue) }
          """)
      ])
  }

  private static func caseNumber(_ call: NativeCall) throws -> Int {
    guard case .enumCase(let number, _) = call.receiver else { throw call.receiver.unexpected }
    return number
  }

  private static func name(ofCase number: Int, of type: RuntimeType) throws -> String {
    try rawValue(ofCase: number, of: type, as: .string)?.asString ?? type.cases[number].name
  }

  /// Returns nil unless the enum's raw values are of this type.
  private static func rawValue(ofCase number: Int, of type: RuntimeType, as builtin: Builtin) throws -> Value? {
    guard type.conforms(to: "_EnumWithRawValues"), type.associated("RawValue").builtin == builtin else { return nil }
    return try type.rawValues[number]
  }

  private static func firstCase(_ call: NativeCall, where matches: (Int) throws -> Bool) throws -> Value {
    guard call.selfType.nominal?.kind == .enum else { throw Abandon("how a coding key is made is not known") }
    try call.budget.charge(2 * call.selfType.cases.count)
    return .optional(try call.selfType.cases.indices.first(where: matches).map { .enumCase($0, payload: nil) })
  }
}
