import Foundation
import Interpreter

/// `Locale`, for the languages that the toolchain has data for.
enum Locales {
  static let tables = [
    LibraryTable(
      "struct Locale: Hashable, Sendable", module: "Foundation",
      basics + codes + names + [.source(members), .source(language)] + codeTypes)
  ]

  /// For any other language, ICU falls back on the host's own settings.
  private static let knownLanguages = Set(Locale.availableIdentifiers.map { $0.prefix { $0 != "_" } })
  private static let lookUpSteps = 300

  private static let basics: [LibraryTable.Entry] = [
    .native("init(identifier: String)") { call in
      try call.budget.charge(lookUpSteps)
      let identifier = try checked(call.argument(0))
      guard isKnown(identifier) else {
        throw Abandon("the locale `\(identifier)` is not known")
      }
      return Locale(identifier: identifier).asValue
    },
    .native("static var current: Locale") { $0.interpreter.locale.asValue },
    // A language that is chosen, as in a scheme, is listed just as it was named.
    .native("static var _hostLanguage: String?") { call in
      .optional((call.interpreter.host as? any LanguageSource)?.language.map(Value.string))
    },
    .equality(of: Locale.self),
    property("identifier: String") { $0.identifier },
    property("decimalSeparator: String?") { $0.decimalSeparator },
    property("groupingSeparator: String?") { $0.groupingSeparator },
    property("currencySymbol: String?") { $0.currencySymbol },
    property("quotationBeginDelimiter: String?") { $0.quotationBeginDelimiter },
    property("quotationEndDelimiter: String?") { $0.quotationEndDelimiter },
    .member("var calendar: Calendar", of: Locale.self, steps: lookUpSteps) { locale, call in
      call.interpreter.calendar(for: locale)
    },
  ]

  private static let codes: [LibraryTable.Entry] = [
    property("languageCode: String?") { $0.language.languageCode?.identifier },
    property("regionCode: String?") { $0.region?.identifier },
    property("currencyCode: String?") { $0.currency?.identifier },
    property("_measurementSystem: String") { $0.measurementSystem.identifier },
    property("_isRightToLeft: Bool") { $0.language.characterDirection == .rightToLeft },
  ]

  private static let names: [LibraryTable.Entry] = [
    name("forIdentifier") { $0.localizedString(forIdentifier: $1) },
    name("forLanguageCode") { $0.localizedString(forLanguageCode: $1) },
    name("forRegionCode") { $0.localizedString(forRegionCode: $1) },
    name("forCurrencyCode") { $0.localizedString(forCurrencyCode: $1) },
  ]

  private static let members = """
    static var autoupdatingCurrent: Locale { current }
    static var preferredLanguages: [String] { [_hostLanguage ?? "en-US"] }
    var language: Language { Language(_locale: self) }
    var region: Region? { regionCode.map { Region($0) } }
    var currency: Currency? { currencyCode.map { Currency($0) } }
    var measurementSystem: MeasurementSystem { MeasurementSystem(_measurementSystem) }
    var usesMetricSystem: Bool { measurementSystem != .us }
    func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
    """

  private static let language = """
    enum LanguageDirection: UInt { case unknown, leftToRight, rightToLeft, topToBottom, bottomToTop }
    struct Language: Sendable {
      let _locale: Locale
      init(_locale: Locale) { self._locale = _locale }
      init(identifier: String) { _locale = Locale(identifier: identifier) }
      var languageCode: LanguageCode? { _locale.languageCode.map { LanguageCode($0) } }
      var region: Region? { _locale.region }
      var characterDirection: LanguageDirection { _locale._isRightToLeft ? .rightToLeft : .leftToRight }
    }
    """

  private static let codeTypes = [
    codeType("LanguageCode", constants: ["english": "en", "french": "fr", "german": "de", "japanese": "ja"]),
    codeType("Region", constants: ["unitedStates": "US", "unitedKingdom": "GB", "canada": "CA", "japan": "JP"]),
    codeType("Currency", constants: [:]),
    codeType("MeasurementSystem", constants: ["metric": "metric", "us": "ussystem", "uk": "uksystem"]),
  ]

  private static func codeType(_ name: String, constants: KeyValuePairs<String, String>) -> LibraryTable.Entry {
    .source(
      """
      struct \(name): Hashable, Sendable, ExpressibleByStringLiteral {
        let identifier: String
        init(_ identifier: String) { self.identifier = identifier }
        init(stringLiteral value: String) { identifier = value }
        var _normalized: String { identifier.lowercased() }
        static func == (lhs: \(name), rhs: \(name)) -> Bool { lhs._normalized == rhs._normalized }
        func hash(into hasher: inout Hasher) { hasher.combine(_normalized) }
        \(constants.map { "static var \($0): \(name) { \(name)(\"\($1)\") }" }.joined(separator: "\n"))
      }
      """)
  }

  private static func property(_ declaration: String, _ get: @escaping @Sendable (Locale) -> any HostResult)
    -> LibraryTable.Entry
  {
    .member("var " + declaration, of: Locale.self, steps: 50) { locale, _ in get(locale) }
  }

  private static func name(_ label: String, _ find: @escaping @Sendable (Locale, String) -> String?)
    -> LibraryTable.Entry
  {
    .member("func localizedString(\(label) code: String) -> String?", of: Locale.self, steps: 1000) {
      find($0, try checked($1.argument(0)))
    }
  }

  static func isKnown(_ identifier: String) -> Bool { knownLanguages.contains(identifier.prefix(while: \.isLetter)) }

  /// Admits a language, a script and a region, but no keywords, which could choose any calendar.
  static func checked(_ identifier: String) throws -> String {
    let parts = identifier.split(omittingEmptySubsequences: false) { $0 == "_" || $0 == "-" }
    let isPlain = parts.allSatisfy { part in
      (2...8).contains(part.count) && part.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
    }
    guard isPlain, parts.count <= 3 else { throw Abandon("the locale or code `\(identifier)` is not known") }
    return identifier
  }
}

extension Locale: HostValue {}
