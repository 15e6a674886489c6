import Foundation
import Interpreter

/// `ByteCountFormatter` with its usual settings. The toolchain's own would write numbers in the host's locale.
enum ByteCountFormatters {
  static let tables = [
    LibraryTable(
      "class ByteCountFormatter: Formatter", module: "Foundation",
      [
        .source(
          """
          enum CountStyle: Int, Sendable { case file, memory, decimal, binary }
          var countStyle = CountStyle.file
          override init() { super.init() }
          func string(fromByteCount count: Int64) -> String {
            ByteCountFormatter.string(fromByteCount: count, countStyle: countStyle)
          }
          static func string(fromByteCount count: Int64, countStyle: CountStyle) -> String {
            _text(count, base: countStyle == .file || countStyle == .decimal ? 1000 : 1024)
          }
          """),
        .native("static func _text(_ count: Int64, base: Int) -> String") { call in
          try call.budget.charge(100)
          guard call.interpreter.locale.identifier == "en_US" else { throw notKnown }
          return .string(try text(of: call[0].asInt, base: call[1].asInt))
        },
      ])
  ]

  private static let notKnown = Abandon("how iOS writes this count of bytes is not known")
  private static let units: [(name: String, places: Int)] = [("KB", 0), ("MB", 1), ("GB", 2), ("TB", 2)]

  private static func text(of count: Int, base: Int) throws -> String {
    if count == 0 { return "Zero KB" }
    if count == 1 { return "1 byte" }
    if (2..<1000).contains(count) { return "\(count) bytes" }
    var size = Double(count)
    for unit in units {
      size /= Double(base)
      // A size that may round up to the next unit, or lies half-way between two roundings, is left out.
      guard (1..<999).contains(size) else { continue }
      let scale = pow(10, Double(unit.places))
      guard abs((size * scale).truncatingRemainder(dividingBy: 1) - 0.5) > 1e-9 else { break }
      return String(format: "%g ", (size * scale).rounded() / scale) + unit.name
    }
    throw notKnown
  }
}
