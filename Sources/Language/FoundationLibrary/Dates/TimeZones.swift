import Foundation
import Interpreter

/// `TimeZone`, with the rules that the toolchain's ICU holds.
enum TimeZones {
  static let tables = [
    LibraryTable("struct TimeZone: Hashable, Sendable", module: "Foundation", initializers + members)
  ]

  private static let initializers: [LibraryTable.Entry] = [
    .native("static var current: TimeZone") { $0.interpreter.timeZone.asValue },
    .native("static var gmt: TimeZone") { _ in TimeZone.gmt.asValue },
    .native("init?(identifier: String)") { try TimeZone(identifier: name($0)).asValue },
    .native("init?(abbreviation: String)") { try TimeZone(abbreviation: name($0)).asValue },
    .native("init?(secondsFromGMT seconds: Int)") { call in
      try call.budget.charge(100)
      let seconds = try call[0].asInt
      return seconds.magnitude <= 18 * 3600 ? TimeZone(secondsFromGMT: seconds).asValue : .null
    },
  ]

  private static let members: [LibraryTable.Entry] = [
    .equality(of: TimeZone.self),
    .member("var identifier: String", of: TimeZone.self) { zone, _ in zone.identifier },
    .member("func secondsFromGMT(for date: Date = Date()) -> Int", of: TimeZone.self, steps: 50) {
      $0.secondsFromGMT(for: try $1.argument(0))
    },
    .member("func isDaylightSavingTime(for date: Date = Date()) -> Bool", of: TimeZone.self, steps: 50) {
      $0.isDaylightSavingTime(for: try $1.argument(0))
    },
    .member("func daylightSavingTimeOffset(for date: Date = Date()) -> TimeInterval", of: TimeZone.self, steps: 50) {
      $0.daylightSavingTimeOffset(for: try $1.argument(0))
    },
    // The toolchain's own method names the zone in the host's locale.
    .member("func abbreviation(for date: Date = Date()) -> String?", of: TimeZone.self, steps: 5000) { zone, call in
      let formatter = DateFormatter()
      formatter.locale = call.interpreter.locale
      formatter.timeZone = zone
      formatter.dateFormat = "zzz"
      return formatter.string(from: try call.argument(0))
    },
    .source(
      """
      static var autoupdatingCurrent: TimeZone { current }
      func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
      """),
  ]

  private static func name(_ call: NativeCall) throws -> String {
    try call.budget.charge(1000)
    let name = try call.argument(0, as: String.self)
    let isPlain = name.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "/_+-: ".contains($0)) }
    guard isPlain, !name.hasPrefix("/") else { throw Abandon("the time zone `\(name)` is not known") }
    return name
  }
}

extension TimeZone: HostValue {}
