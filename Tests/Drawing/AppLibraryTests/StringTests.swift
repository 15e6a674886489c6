import AppLibrary
import Catalog
import Testing

private let tables = [
  "App/en.lproj/Localizable.strings": #""hello" = "Hello"; "Hi %@, %lld%%" = "%2$lld%% for %1$@"; "sum" = "Sum: %d";"#,
  "App/de.lproj/Localizable.strings": #""hello" = "Hallo"; "sum" = "Summe: %d";"#,
  "App/en.lproj/Localizable.stringsdict": """
  <plist><dict><key>%lld cats</key><dict>
    <key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
    <key>n</key><dict><key>one</key><string>A cat</string><key>other</key><string>%lld kittens</string></dict>
  </dict></dict></plist>
  """,
  "App/Dock.xcstrings": """
  {"sourceLanguage": "en", "strings": {
    "harbour_title": {"extractionState": "manual", "localizations": {"en": {"stringUnit": {"value": "Harbour"}}}},
    "free": {"extractionState": "manual", "localizations": {"en": {"stringUnit": {"value": "%lld free"}}}}}}
  """,
]
private let english = App(tables: tables)
private let german = App(tables: tables, language: "de")

private func pieces(_ key: String, in app: App = english, language: String? = nil) -> String {
  app.read(key, as: "LocalizedStringKey") { value, interpreter in
    let text = try LocalisedText(
      key: value, language: language, for: ResourceAsker(file: "App/A.swift", bundleOwner: nil), in: interpreter)
    let descriptions = text.pieces.map { piece -> String in
      switch piece {
      case .literal(let text): text
      case .argument(let text): "<\(text)>"
      case .opaque(_, let type): "[\(type.type)]"
      case .unknown: "?"
      }
    }
    return descriptions.joined()
  }
}

@Test(arguments: [
  (#""hello""#, "Hello"), (#""50% off""#, "50% off"), (#"LocalizedStringKey("hel" + "lo")"#, "Hello"),
  (#""Hi \("Kim"), \(5)%""#, "<5>% for <Kim>"), (#""\(1) cats""#, "A cat"), (#""\(1200) cats""#, "<1,200> kittens"),
  (#""\(1.5) \(2.25, specifier: "%.1f")""#, "<1.500000> <2.2>"), (#""\(0.25, format: .percent)""#, "<25%>"),
  (#""\(Date.now, format: .dateTime.year())""#, "<2025>"), (#""\(7, formatter: NumberFormatter())""#, "<7>"),
  (#""\(LocalizedStringResource("hello"))!""#, "<Hello>!"),
  (#"let day = DateFormatter(); day.dateFormat = "d"; return "\(Date.now, formatter: day)""#, "<9>"),
])
func aKeyIsTranslatedAndKeepsItsArgumentsApart(key: String, expected: String) { #expect(pieces(key) == expected) }

@Test(arguments: [
  (#""\(Outside.count) cats""#, "? kittens"), (#"let n: Int = Outside.count; return "\(n) cats""#, "? kittens"),
  (#""a \(Outside.x, specifier: "%.1f") \(2)""#, "a ? <2>"), (#""a \(Outside.x, format: .number) b""#, "a ? b"),
  (#""a \(1, formatter: Outside.x) b""#, "a ? b"), (#""a \(1, format: Outside.x) b""#, "a ? b"),
])
func anUnknownArgumentSpoilsOnlyItsOwnPiece(key: String, expected: String) { #expect(pieces(key) == expected) }

@Test func anInterpolationMayStoreAnyValue() {
  let app = App(
    declarations: """
      struct Icon {}
      extension LocalizedStringKey.StringInterpolation {
        mutating func appendInterpolation(_ icon: Icon) { _appendOpaque(icon) }
      }
      """)
  #expect(pieces(#""\(Icon()) and \(1)""#, in: app) == "[Icon] and <1>")
}

@Test func theLocaleFollowsTheLanguage() {
  #expect(pieces(#""\(1234) \(1.5, format: .number)""#, language: "de") == "<1.234> <1,5>")
  #expect(german.run("(Locale.current.identifier, 1234.5.formatted())") == #"("de_DE", "1.234,5")"#)
  #expect(english.run("Locale.current.identifier") == "en_US")
}

@Test(arguments: [
  (#"NSLocalizedString("hello", comment: "")"#, "Hallo"), (#"NSLocalizedString("x", comment: "")"#, "x"),
  (#"NSLocalizedString("x", bundle: Outside.bundle, value: "Default", comment: "")"#, "Default"),
  (#"NSLocalizedString("harbour_title", tableName: "Dock", bundle: .module, comment: "")"#, "Harbour"),
  (#"String(format: NSLocalizedString("%lld cats", comment: ""), 1)"#, "A cat"),
  (#"String.localizedStringWithFormat(NSLocalizedString("%lld cats", comment: ""), 2000)"#, "2.000 kittens"),
  (#"String(format: NSLocalizedString("sum", comment: ""), locale: Locale.current, arguments: [3])"#, "Summe: 3"),
  (#"String(localized: "hello")"#, "Hallo"), (#"String(localized: "\(1) cats", bundle: Outside.bundle)"#, "A cat"),
  (#"String(localized: "sum", defaultValue: "All \(4)", comment: "")"#, "Summe: 4"),
  (#"String(localized: "none", defaultValue: "All \(4)")"#, "All 4"),
  (#"String(localized: String.LocalizationValue("hello"))"#, "Hallo"),
  (#"let text: LocalizedStringResource = "\(1) cats"; return String(localized: text) + text.key"#, "A cat%lld cats"),
  (#"String(localized: LocalizedStringResource("hello", bundle: .atURL(Bundle.main.bundleURL)))"#, "Hallo"),
  (#"String(localized: LocalizedStringResource("x", defaultValue: "X", bundle: Bundle.module))"#, "X"),
  (#"String(localized: LocalizedStringResource("hello", bundle: .module))"#, "Hallo"),
  (
    #"var r: LocalizedStringResource = "hello"; r.locale = Locale(identifier: "en"); return String(localized: r)"#,
    "Hello"
  ),
  (#"LocalizedStringResource("a").locale.identifier"#, "de_DE"),
  (#"String(localized: .Dock.harbourTitle) + String(localized: .Dock.free(3))"#, "Harbour3 free"),
  (#"[LocalizedStringKey("a") == "a", LocalizedStringResource("a") == "b"]"#, "[true, false]"),
])
func foundationFindsTextsInTheChosenLanguage(code: String, expected: String) { #expect(german.run(code) == expected) }

@Test func aBundleOfOneLanguageGivesItsTexts() {
  let code = """
    let bundle = Bundle(identifier: "a.b")!
    let byPath = Bundle(path: bundle.path(forResource: "en", ofType: "lproj")!)!
    let byURL = bundle.url(forResource: "en", withExtension: "lproj").flatMap(Bundle.init(url:))!
    return [
      byPath.localizedString(forKey: "hello", value: nil, table: nil), String(localized: "hello", bundle: byURL),
      bundle.path(forResource: "fr", ofType: "lproj") ?? "none", bundle.developmentLocalization!,
      bundle.resourceURL!.lastPathComponent,
    ] + bundle.preferredLocalizations + bundle.localizations
    """
  #expect(german.run(code) == #"["Hello", "Hello", "none", "en", "App.app", "de", "de", "en"]"#)
}

@Test(arguments: ["Bundle.main.infoDictionary", "String(localized: .missing)", #"String(format: "%@ %@", "a")"#])
func whatTheRepositoryDoesNotHoldIsUnknown(code: String) { #expect(english.run(code).hasPrefix("unknown")) }
