import Foundation
import Interpreter

/// `Date`, whose value is the toolchain's own.
enum Dates {
  static let tables = [
    LibraryTable(globalsOf: "Foundation", [.source(globals)]),
    LibraryTable(
      "struct Date: Hashable, Strideable, Sendable, CustomStringConvertible, CustomDebugStringConvertible",
      module: "Foundation", natives + [.source(members)]),
  ]

  private static let globals = """
    typealias TimeInterval = Double
    typealias CFTimeInterval = Double
    typealias CFAbsoluteTime = Double
    func CFAbsoluteTimeGetCurrent() -> Double { Date.timeIntervalSinceReferenceDate }
    """

  private static let natives: [LibraryTable.Entry] = [
    .native("init()") { .wrapping($0.interpreter.now) },
    .native("init(timeIntervalSinceReferenceDate seconds: TimeInterval)") {
      .wrapping(Date(timeIntervalSinceReferenceDate: try $0[0].asDouble))
    },
    .native("var timeIntervalSinceReferenceDate: TimeInterval") {
      .double(try $0.receiver.asNative(Date.self).timeIntervalSinceReferenceDate)
    },
    .native("static func == (lhs: Date, rhs: Date) -> Bool") {
      .bool(try $0[0].asNative(Date.self) == $0[1].asNative(Date.self))
    },
    .native("static func < (lhs: Date, rhs: Date) -> Bool") {
      .bool(try $0[0].asNative(Date.self) < $0[1].asNative(Date.self))
    },
    .native("var description: String") { call in
      let date = try call.receiver.asNative(Date.self)
      guard date.timeIntervalSince1970.isFinite, date >= .distantPast, date <= .distantFuture else {
        throw Abandon("the description of so distant a date is not known")
      }
      try call.budget.charge(100)
      return .string(date.description)
    },
  ]

  private static let members = """
    typealias Stride = TimeInterval
    init(timeIntervalSince1970 seconds: TimeInterval) {
      self.init(timeIntervalSinceReferenceDate: seconds - Date.timeIntervalBetween1970AndReferenceDate)
    }
    init(timeIntervalSinceNow seconds: TimeInterval) { self = Date() + seconds }
    init(timeInterval seconds: TimeInterval, since date: Date) { self = date + seconds }
    static var now: Date { Date() }
    static var distantPast: Date { Date(timeIntervalSinceReferenceDate: -63_114_076_800) }
    static var distantFuture: Date { Date(timeIntervalSinceReferenceDate: 63_113_904_000) }
    static var timeIntervalBetween1970AndReferenceDate: TimeInterval { 978_307_200 }
    static var timeIntervalSinceReferenceDate: TimeInterval { Date().timeIntervalSinceReferenceDate }
    var timeIntervalSince1970: TimeInterval {
      timeIntervalSinceReferenceDate + Date.timeIntervalBetween1970AndReferenceDate
    }
    var timeIntervalSinceNow: TimeInterval { timeIntervalSince(Date()) }
    var debugDescription: String { description }
    func timeIntervalSince(_ date: Date) -> TimeInterval {
      timeIntervalSinceReferenceDate - date.timeIntervalSinceReferenceDate
    }
    func addingTimeInterval(_ seconds: TimeInterval) -> Date { self + seconds }
    mutating func addTimeInterval(_ seconds: TimeInterval) { self += seconds }
    func distance(to other: Date) -> TimeInterval { other.timeIntervalSince(self) }
    func advanced(by seconds: TimeInterval) -> Date { self + seconds }
    func compare(_ other: Date) -> ComparisonResult {
      self < other ? .orderedAscending : self > other ? .orderedDescending : .orderedSame
    }
    func hash(into hasher: inout Hasher) { hasher.combine(timeIntervalSinceReferenceDate) }
    static func + (lhs: Date, rhs: TimeInterval) -> Date {
      Date(timeIntervalSinceReferenceDate: lhs.timeIntervalSinceReferenceDate + rhs)
    }
    static func - (lhs: Date, rhs: TimeInterval) -> Date {
      Date(timeIntervalSinceReferenceDate: lhs.timeIntervalSinceReferenceDate - rhs)
    }
    static func += (lhs: inout Date, rhs: TimeInterval) { lhs = lhs + rhs }
    static func -= (lhs: inout Date, rhs: TimeInterval) { lhs = lhs - rhs }
    """
}

extension Date: HostValue {
  /// Calendars and formatters are given only dates from just before the year 1 to about the year 10,000.
  static func read(_ value: Value) throws -> Date {
    let date = try value.asNative(Date.self)
    guard (-6.4e10...2.6e11).contains(date.timeIntervalSinceReferenceDate) else {
      throw Abandon("a date is too distant for a calendar")
    }
    return date
  }
}
