import Foundation
import Interpreter

enum DateIntervals {
  static let tables = [
    LibraryTable(
      "struct DateInterval: Hashable, Comparable, Sendable, CustomStringConvertible", module: "Foundation",
      [
        .source(
          """
          var start: Date
          var duration: TimeInterval {
            willSet { if !(newValue >= 0) { _trap("a date interval has a negative duration") } }
          }
          init() { self.init(start: Date(), duration: 0) }
          init(start: Date, end: Date) { self.init(start: start, duration: end.timeIntervalSince(start)) }
          init(start: Date, duration: TimeInterval) {
            if !(duration >= 0) { _trap("a date interval has a negative duration") }
            self.start = start
            self.duration = duration
          }
          var end: Date {
            get { start + duration }
            set { duration = newValue.timeIntervalSince(start) }
          }
          var description: String { "\\(start) to \\(end)" }
          func contains(_ date: Date) -> Bool { date >= start && date <= end }
          func intersects(_ other: DateInterval) -> Bool { start <= other.end && other.start <= end }
          func intersection(with other: DateInterval) -> DateInterval? {
            if self == other { return self }
            return intersects(other) ? DateInterval(start: max(start, other.start), end: min(end, other.end)) : nil
          }
          static func < (lhs: DateInterval, rhs: DateInterval) -> Bool {
            lhs.start == rhs.start ? lhs.duration < rhs.duration : lhs.start < rhs.start
          }
          """)
      ])
  ]
}

extension DateInterval: HostResult {
  var asValue: Value { .fields(start.asValue, duration.asValue) }
}
