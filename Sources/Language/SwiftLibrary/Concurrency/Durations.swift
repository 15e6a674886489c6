import Interpreter
import SwiftProgram

/// `Duration`, which wraps the toolchain's, and the clocks, which tell the scheduler's time.
enum Durations {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Duration: Hashable, Comparable, AdditiveArithmetic, CustomStringConvertible", units + members),
    clock("ContinuousClock"),
    clock("SuspendingClock"),
  ]

  private static let attosecondsPerSecond: Int128 = 1_000_000_000_000_000_000
  /// Beyond this the whole seconds of a duration do not fit an `Int64`.
  private static let longest = Int128(Int64.max) * attosecondsPerSecond

  private static let units: [LibraryTable.Entry] =
    unit("seconds", perSecond: 1, Duration.seconds) + unit("milliseconds", perSecond: 1000, Duration.milliseconds)
    + unit("microseconds", perSecond: 1_000_000, Duration.microseconds)
    + unit("nanoseconds", perSecond: 1_000_000_000, nil)

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      static var zero: Duration { .seconds(0) }
      var _seconds: Double { Double(components.seconds) + Double(components.attoseconds) / 1e18 }
      static func == (lhs: Duration, rhs: Duration) -> Bool { !(lhs < rhs || rhs < lhs) }
      func hash(into hasher: inout Hasher) { hasher.combine(_seconds) }
      static func *= <T: BinaryInteger>(lhs: inout Duration, rhs: T) { lhs = lhs * rhs }
      static func /= <T: BinaryInteger>(lhs: inout Duration, rhs: T) { lhs = lhs / rhs }
      """),
    .native("init(secondsComponent: Int64, attosecondsComponent: Int64)") {
      try duration(try $0.integer(0) * attosecondsPerSecond + $0.integer(1))
    },
    .native("var components: (seconds: Int64, attoseconds: Int64)") { call in
      let components = try call.receiver.asNative(Duration.self).components
      return .fields(.int(Int(components.seconds)), .int(Int(components.attoseconds)))
    },
    .native("var description: String") { .string(try $0.receiver.asNative(Duration.self).description) },
    .native("static func < (lhs: Duration, rhs: Duration) -> Bool") {
      .bool(try attoseconds($0[0]) < attoseconds($0[1]))
    },
    .native("static func + (lhs: Duration, rhs: Duration) -> Duration") {
      try duration(try attoseconds($0[0]) + attoseconds($0[1]))
    },
    .native("static func - (lhs: Duration, rhs: Duration) -> Duration") {
      try duration(try attoseconds($0[0]) - attoseconds($0[1]))
    },
    .native("static func * <T: BinaryInteger>(lhs: Duration, rhs: T) -> Duration") { call in
      let product = try attoseconds(call[0]).multipliedReportingOverflow(by: try call.integer(1))
      guard !product.overflow else { throw Halt.trap("a duration overflows") }
      return try duration(product.partialValue)
    },
    .native("static func * (lhs: Duration, rhs: Double) -> Duration") { call in
      let factor = try call[1].asDouble
      try checkLength(Double(try attoseconds(call[0])) / Double(attosecondsPerSecond) * factor)
      return .wrapping(try call[0].asNative(Duration.self) * factor)
    },
    .native("static func / <T: BinaryInteger>(lhs: Duration, rhs: T) -> Duration") { call in
      guard try call.integer(1) != 0 else { throw Halt.trap("a duration is divided by zero") }
      return try duration(try attoseconds(call[0]) / call.integer(1))
    },
    .native("static func / (lhs: Duration, rhs: Duration) -> Double") {
      .double(try $0[0].asNative(Duration.self) / $0[1].asNative(Duration.self))
    },
  ]

  private static func unit(_ name: String, perSecond: Int128, _ make: (@Sendable (Double) -> Duration)?)
    -> [LibraryTable.Entry]
  {
    let whole = LibraryTable.Entry.native("static func \(name)<T: BinaryInteger>(_ count: T) -> Duration") {
      try duration(try $0.integer(0) * (attosecondsPerSecond / perSecond))
    }
    guard let make else { return [whole] }
    let fractional = LibraryTable.Entry.native("static func \(name)(_ count: Double) -> Duration") { call in
      try checkLength(try call[0].asDouble)
      return .wrapping(make(try call[0].asDouble))
    }
    return [whole, fractional]
  }

  private static func checkLength(_ count: Double) throws {
    guard abs(count) < 1e18 else { throw Abandon("a duration is too long") }
  }

  private static func attoseconds(_ value: Value) throws -> Int128 { try value.asNative(Duration.self).attoseconds }

  private static func duration(_ attoseconds: Int128) throws -> Value {
    guard attoseconds.magnitude <= longest.magnitude else { throw Abandon("a duration is too long") }
    return .wrapping(Duration(attoseconds: attoseconds))
  }

  private static func clock(_ name: String) -> LibraryTable {
    LibraryTable(
      "struct \(name)",
      [
        .source(
          """
          struct Instant: Hashable, Comparable {
            let _offset: Duration
            init(_offset: Duration) { self._offset = _offset }
            static var now: Instant { Instant(_offset: .seconds(_Scheduler.now)) }
            func advanced(by duration: Duration) -> Instant { Instant(_offset: _offset + duration) }
            func duration(to other: Instant) -> Duration { other._offset - _offset }
            static func < (lhs: Instant, rhs: Instant) -> Bool { lhs._offset < rhs._offset }
            static func + (lhs: Instant, rhs: Duration) -> Instant { lhs.advanced(by: rhs) }
            static func - (lhs: Instant, rhs: Instant) -> Duration { rhs.duration(to: lhs) }
          }
          init() {}
          static var now: Instant { .now }
          var now: Instant { .now }
          func sleep(for duration: Duration, tolerance: Duration? = nil) async throws {
            try await Task<Never, Never>.sleep(for: duration)
          }
          func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
            try await sleep(for: deadline - now)
          }
          """)
      ])
  }
}
