import Interpreter
import SwiftProgram

/// `Text`, and the ways to make one.
enum TextViews {
  static let tables: [LibraryTable] = [
    .swiftUI("struct Text: View", initialisers + [.source(formatted), .source(nestedTypes)]),
    .swiftUI(
      "extension LocalizedStringKey.StringInterpolation",
      source:
        "mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) { _appendOpaque(Text(date, style: style)) }"
    ),
  ]

  private static let initialisers: [Binding] = [
    .text(
      """
      init(_ title: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
      @_disfavoredOverload init(_ title: String)
      @_disfavoredOverload init(_ title: Substring)
      @_disfavoredOverload init(_ title: LocalizedStringResource)
      @_disfavoredOverload init(_ title: AttributedString)
      @_disfavoredOverload init(_ title: Image)
      init(verbatim title: String)
      """
    ) { try $0.spans("title") },
    .text("init(_formatting format: (EnvironmentValues) -> String)") { use in
      guard let format = use["format"] else { return [] }
      return try use.builder.spans(of: format(.wrapping(use.environment)), in: use.environment)
    },
    .text("init(_unknownCall code: String)") { use in
      let cause = Unknown("`\(try use.string("code") ?? "")` is not known")
      return try use.builder.spans(of: TypedValue(.unknown(cause), use.call.receiver.type), in: use.environment)
    },
    .text("static func + (first: Text, second: Text) -> Text") { try $0.spans("first") + $0.spans("second") },
  ]

  private static let formatted = """
    init<F: FormatStyle>(_ input: F.FormatInput, format: F) where F.FormatOutput == String {
      self.init(_formatting: { format.locale($0.locale).format(input) })
    }
    init(_ date: Date, format: Date.FormatStyle) {
      self.init(_formatting: { values in
        var local = format.locale(values.locale)
        local.timeZone = values.timeZone
        return local.format(date)
      })
    }
    init(_ subject: Any, formatter: Formatter) { self.init(verbatim: formatter.string(for: subject) ?? "") }
    init(_ date: Date, style: DateStyle) {
      let seconds = Int(abs(date.timeIntervalSinceNow))
      switch style {
      case .date: self.init(date, format: Date.FormatStyle(date: .long, time: .omitted))
      case .time: self.init(date, format: Date.FormatStyle(date: .omitted, time: .shortened))
      case .timer: self.init(verbatim: Text._clock(seconds))
      case .relative: self.init(verbatim: Text._span(seconds, parts: 2))
      case .offset: self.init(verbatim: (date > Date() ? "-" : "+") + Text._span(seconds, parts: 1))
      }
    }
    init(timerInterval: ClosedRange<Date>, pauseTime: Date? = nil, countsDown: Bool = true, showsHours: Bool = true) {
      let now = min(max(pauseTime ?? Date(), timerInterval.lowerBound), timerInterval.upperBound)
      let end = countsDown ? timerInterval.upperBound : timerInterval.lowerBound
      self.init(verbatim: Text._clock(Int(abs(end.timeIntervalSince(now)))))
    }
    static func _clock(_ seconds: Int) -> String {
      guard seconds >= 3600 else { return String(format: "%d:%02d", seconds / 60, seconds % 60) }
      return String(format: "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
    }
    static func _span(_ seconds: Int, parts: Int) -> String {
      let days = seconds / 86400
      let units = [(days, days == 1 ? "day" : "days"), (seconds / 3600 % 24, "hr"), (seconds / 60 % 60, "min"), (seconds % 60, "sec")]
      let shown = units.filter { $0.0 > 0 }.prefix(parts).map { "\\($0.0) \\($0.1)" }
      return shown.isEmpty ? "0 sec" : shown.joined(separator: ", ")
    }
    """

  private static let nestedTypes = """
    typealias LineStyle = _LineStyle
    enum Case { case uppercase, lowercase }
    enum TruncationMode { case head, tail, middle }
    enum DateStyle { case time, date, relative, offset, timer }
    """
}

extension Binding {
  static func text(_ declarations: String, _ make: @escaping @Sendable (Use) throws -> [TextSpan]) -> Binding {
    Binding(declarations, .text(make))
  }

  /// Methods of `Text` that give the same text in another environment.
  static func changingText(_ declarations: String, _ change: @escaping Use.Change) -> Binding {
    let meaning = Meaning.text { use in
      try use.builder.spans(of: use.call.receiver, in: use.changing { try change(&$0, use) }.environment)
    }
    return Binding(declarations, giving: "Text", meaning)
  }
}
