import Foundation
import Interpreter

/// The functions of C that read a number from text, which hex colours often use. Their second argument must be nil.
enum CStrings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Foundation",
      [
        .native("func strtol(_ text: String, _ end: Never?, _ base: Int32) -> Int") {
          .int(strtol(try $0[0].asString, nil, try base($0)))
        },
        .native("func strtoul(_ text: String, _ end: Never?, _ base: Int32) -> UInt") {
          .int(Int(bitPattern: strtoul(try $0[0].asString, nil, try base($0))))
        },
      ])
  ]

  private static func base(_ call: NativeCall) throws -> Int32 {
    let base = try call[2].asInt
    guard (2...36).contains(base) else { throw Abandon("a number is read in a base that is not known") }
    return Int32(base)
  }
}
