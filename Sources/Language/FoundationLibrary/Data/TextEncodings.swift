import Foundation
import Interpreter
import SwiftProgram

/// `String.Encoding`, and the conversions between text and `Data`.
enum TextEncodings {
  static let tables: [LibraryTable] = [
    LibraryTable("extension String", module: "Foundation", [encodingType, decoding]),
    LibraryTable("extension StringProtocol", module: "Foundation", [encoding]),
  ]

  private static let known: KeyValuePairs<String, String.Encoding> = [
    "ascii": .ascii, "utf8": .utf8, "isoLatin1": .isoLatin1, "utf16": .utf16, "unicode": .unicode, "utf32": .utf32,
    "utf16BigEndian": .utf16BigEndian, "utf16LittleEndian": .utf16LittleEndian,
  ]

  private static let encodingType = LibraryTable.Entry.source(
    """
    struct Encoding: RawRepresentable, Hashable {
      var rawValue: UInt
      init(rawValue: UInt) { self.rawValue = rawValue }
      \(known.map { "static var \($0): Encoding { Encoding(rawValue: \($1.rawValue)) }" }.joined(separator: "\n"))
    }
    init?(data: Data, encoding: Encoding) {
      guard let text = String._decoding(data, encoding.rawValue) else { return nil }
      self = text
    }
    init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8 {
      self.init(data: Data(bytes), encoding: encoding)
    }
    """)

  private static let decoding = LibraryTable.Entry.native(
    "static func _decoding(_ data: Data, _ encoding: UInt) -> String?"
  ) { call in
    let bytes = try call[0].bytes(call.budget)
    switch String.Encoding(rawValue: UInt(bitPattern: try call[1].asInt)) {
    case .utf8 where !bytes.starts(with: "\u{FEFF}".utf8):
      return .optional(String(validating: bytes, as: UTF8.self).map(Value.string))
    case .ascii where bytes.allSatisfy { $0 < 0x80 }, .isoLatin1:
      return .string(String(String.UnicodeScalarView(bytes.map(Unicode.Scalar.init))))
    default: throw Abandon("how these bytes are read as text is not known")
    }
  }

  private static let encoding = LibraryTable.Entry.native(
    "func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data?"
  ) { call in
    let text = try call.selfType.describe(call.receiver)
    let encoding = String.Encoding(rawValue: UInt(bitPattern: try call[0].field(0).asInt))
    if encoding == .utf8 { return try .data(text.utf8, call.budget) }
    let isNarrow = encoding == .ascii || encoding == .isoLatin1
    guard known.contains(where: { $1 == encoding }), try !isNarrow || !call[1].asBool else {
      throw Abandon("how text is written in this encoding is not known")
    }
    return .optional(try text.data(using: encoding).map { try .data($0, call.budget) })
  }
}
