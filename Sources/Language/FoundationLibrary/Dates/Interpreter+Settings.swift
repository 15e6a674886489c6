import Foundation
import Interpreter

// These stand for the device's clock and settings. Nothing in the library asks the host for its own.
extension Interpreter {
  /// Every run starts at 09:41 GMT on Monday 9 June 2025, and its clock moves only while its tasks sleep.
  package var now: Date { Date(timeIntervalSince1970: 1_749_462_060 + scheduler.now) }

  package var locale: Locale {
    (host as? any LanguageSource)?.language.flatMap(Locale.init(language:)) ?? Locale(identifier: "en_US")
  }

  var timeZone: TimeZone { .gmt }

  var calendar: Calendar { calendar(for: locale) }

  func calendar(for locale: Locale) -> Calendar {
    var calendar = Calendar(identifier: locale.calendar.identifier)
    calendar.locale = locale
    calendar.timeZone = timeZone
    return calendar
  }
}
