import Foundation

// These name the settings of the styles of dates.

extension Date.FormatStyle.DateStyle: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "omitted": .omitted, "numeric": .numeric, "abbreviated": .abbreviated, "long": .long, "complete": .complete,
  ]
}

extension Date.FormatStyle.TimeStyle: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "omitted": .omitted, "shortened": .shortened, "standard": .standard, "complete": .complete,
  ]
}

extension Date.FormatStyle.Symbol.Era: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow]
}

extension Date.FormatStyle.Symbol.Year: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits]
}

extension Date.FormatStyle.Symbol.Quarter: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "abbreviated": .abbreviated, "oneDigit": .oneDigit, "twoDigits": .twoDigits, "wide": .wide, "narrow": .narrow,
  ]
}

extension Date.FormatStyle.Symbol.Month: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "abbreviated": .abbreviated, "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "wide": .wide,
    "narrow": .narrow,
  ]
}

extension Date.FormatStyle.Symbol.Week: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "weekOfMonth": .weekOfMonth,
  ]
}

extension Date.FormatStyle.Symbol.Day: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "ordinalOfDayInMonth": .ordinalOfDayInMonth,
  ]
}

extension Date.FormatStyle.Symbol.Weekday: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow, "short": .short, "oneDigit": .oneDigit,
    "twoDigits": .twoDigits,
  ]
}

extension Date.FormatStyle.Symbol.Hour: HostChoice {
  /// Each kind of digits comes with each of the styles for AM and PM, in their order.
  static let choices: KeyValuePairs<String, Self> = [
    "_abbreviated": .defaultDigits(amPM: .abbreviated), "_omitted": .defaultDigits(amPM: .omitted),
    "_narrow": .defaultDigits(amPM: .narrow), "_wide": .defaultDigits(amPM: .wide),
    "_paddedAbbreviated": .twoDigits(amPM: .abbreviated), "_paddedOmitted": .twoDigits(amPM: .omitted),
    "_paddedNarrow": .twoDigits(amPM: .narrow), "_paddedWide": .twoDigits(amPM: .wide),
  ]
}

extension Date.FormatStyle.Symbol.Hour.AMPMStyle: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "abbreviated": .abbreviated, "omitted": .omitted, "narrow": .narrow, "wide": .wide,
  ]
}

extension Date.FormatStyle.Symbol.Minute: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits]
}

extension Date.FormatStyle.Symbol.Second: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits]
}

extension Date.ISO8601FormatStyle.DateSeparator: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["dash": .dash, "omitted": .omitted]
}

extension Date.ISO8601FormatStyle.TimeSeparator: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["colon": .colon, "omitted": .omitted]
}

extension Date.ISO8601FormatStyle.TimeZoneSeparator: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["colon": .colon, "omitted": .omitted]
}

extension Date.ISO8601FormatStyle.DateTimeSeparator: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["space": .space, "standard": .standard]
}

extension Date.RelativeFormatStyle.Presentation: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["numeric": .numeric, "named": .named]
}

extension Date.RelativeFormatStyle.UnitsStyle: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "wide": .wide, "spellOut": .spellOut, "abbreviated": .abbreviated, "narrow": .narrow,
  ]
}
