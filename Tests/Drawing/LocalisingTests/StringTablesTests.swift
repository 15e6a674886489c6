import Catalog
import Localising
import Paths
import Testing

private func tables(_ texts: [String: String], developmentLanguage: String? = nil) -> StringTables {
  let files = texts.keys.map { StringTableFile(path: RepoPath($0), fingerprint: 1) }
  return StringTables(files, developmentLanguage: developmentLanguage) { texts[$0.string].map { Array($0.utf8) } }
}

extension StringTables {
  fileprivate func text(
    _ key: String, _ arguments: FormatArgument..., table: String? = nil, in language: String? = nil,
    near file: String = "App/A.swift"
  ) -> String? {
    format(for: StringRequest(key: key, table: table, language: language, for: ResourceAsker(file: RepoPath(file))))?
      .filled(arguments)
  }
}

private func unit(_ text: String) -> String { #"{"stringUnit": {"value": "\#(text)"}}"# }

private func plural(_ forms: KeyValuePairs<String, String>) -> String {
  let members = forms.map { #""\#($0)": \#(unit($1))"# }.joined(separator: ",")
  return #""variations": {"plural": {\#(members)}}"#
}

private func catalog(_ key: String, _ localisations: String, source: String = "en") -> String {
  """
  {"sourceLanguage": "\(source)",
   "strings": {"\(key)": {"extractionState": "manual", "localizations": {\(localisations)}}}}
  """
}

@Test func aTextFallsBackFromRegionToLanguageToDevelopmentLanguage() {
  let found = tables([
    "App/de-CH.lproj/Localizable.strings": #""a" = "Grüezi";"#,
    "App/de.lproj/Localizable.strings": #""a" = "Hallo"; "b" = "Tschüss";"#,
    "App/en.lproj/Localizable.strings": #""a" = "Hello"; "b" = "Bye"; "c" = "Thanks";"#,
  ])
  #expect(["a", "b", "c", "d"].map { found.text($0, in: "de_CH") } == ["Grüezi", "Tschüss", "Thanks", nil])
  #expect(found.text("a") == "Hello")
  #expect(found.languages(near: RepoPath("App/A.swift")) == ["de", "de-CH", "en"])
}

@Test func chineseIsChosenByItsScript() {
  let found = tables([
    "zh-Hans.lproj/Localizable.strings": #""a" = "简";"#, "zh-Hant.lproj/Localizable.strings": #""a" = "繁";"#,
  ])
  #expect(["zh_TW", "zh", "zh-Hant"].map { found.text("a", in: $0) } == ["繁", "简", "繁"])
}

@Test func theNearestTableOfTheNameIsTaken() {
  let found = tables([
    "App/Localizable.strings": #""a" = "App";"#, "Kit/Base.lproj/Localizable.strings": #""a" = "Kit";"#,
    "App/en.lproj/Errors.strings": #""a" = "Error";"#,
  ])
  #expect(found.text("a") == "App")
  #expect(found.text("a", near: "Kit/Views/B.swift") == "Kit")
  #expect(found.text("a", table: "Errors") == "Error")
}

@Test func theDevelopmentLanguageNeedNotBeEnglish() {
  let found = tables(["Localizable.xcstrings": catalog("家", #""en": \#(unit("Home"))"#, source: "ja")])
  #expect(found.developmentLanguage(near: .root) == "ja")
  #expect([nil, "en"].map { found.text("家", in: $0) } == [nil, "Home"])
  let french = tables(["fr.lproj/Localizable.strings": #""a" = "Oui";"#], developmentLanguage: "fr")
  #expect(french.text("a") == "Oui")
}

@Test func aCatalogsPluralFollowsItsLanguage() {
  let forms = plural(["one": "%@: %lld день", "few": "%@: %lld дня", "other": "%@: %lld дней", "zero": "никогда"])
  let found = tables(["Localizable.xcstrings": catalog("k", #""ru": {\#(forms)}"#)])
  let texts = [21, 3, 11, 0].map { found.text("k", .text("A"), .integer($0), in: "ru") }
  #expect(texts == ["A: 21 день", "A: 3 дня", "A: 11 дней", "никогда"])
}

@Test func aSubstitutionTakesTheArgumentThatItNames() {
  let forms = plural(["one": "%arg crate", "other": "%arg crates"])
  let english = """
    "en": {"stringUnit": {"value": "%#@crates@ for %1$@"},
           "substitutions": {"crates": {"argNum": 2, "formatSpecifier": "lld", \(forms)}}}
    """
  #expect(
    tables(["Localizable.xcstrings": catalog("k", english)]).text("k", .text("Kim"), .integer(1)) == "1 crate for Kim")
}

@Test func theTextForAnIPhoneIsTaken() {
  let english = #""en": {"variations": {"device": {"mac": \#(unit("Click")), "other": \#(unit("Tap"))}}}"#
  #expect(tables(["Localizable.xcstrings": catalog("k", english)]).text("k") == "Tap")
}

@Test func aStringsdictComesBeforeItsStringsAndMayNameItself() {
  let found = tables([
    "en.lproj/Localizable.strings": #""k" = "plain";"#,
    "en.lproj/Localizable.stringsdict": """
    <?xml version="1.0" encoding="UTF-8"?>
    <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
    <plist><dict>
      <key>k</key><dict>
        <key>NSStringLocalizedFormatKey</key><string>%#@a@%#@b@</string>
        <key>a</key><dict><key>one</key><string>one cat &amp; </string><key>other</key><string>%d cats &amp; </string></dict>
        <key>b</key><dict><key>one</key><string>%d dog</string><key>other</key><string>%d dogs</string></dict>
      </dict>
      <key>loop</key><dict>
        <key>NSStringLocalizedFormatKey</key><string>%#@a@</string>
        <key>a</key><dict><key>other</key><string>x%#@a@</string></dict>
      </dict>
    </dict></plist>
    """,
  ])
  #expect(found.text("k", .integer(1), .integer(2)) == "one cat & 2 dogs")
  #expect(found.text("loop", .integer(1)) == "xxxx")
}

@Test func aGeneratedSymbolLeadsToItsKey() {
  let found = tables([
    "Localizable.xcstrings": catalog("harbour_title", ""), "My Settings.xcstrings": catalog("Berths: %lld", ""),
  ])
  #expect(found.request(forSymbol: "harbourTitle", near: .root)?.key == "harbour_title")
  #expect(found.request(forSymbol: "MySettings.berths", near: .root)?.table == "My Settings")
  #expect(found.request(forSymbol: "berths", near: .root) == nil)
}

@Test func aBrokenTableIsNamedAndGivesTheTextsBeforeItsFault() {
  let found = tables(["A/Localizable.xcstrings": "{<<<", "B/Localizable.strings": #""a" = "A"; "b" = "#])
  #expect(found.text("a") == "A")
  #expect(found.unreadable.map(\.string).sorted() == ["A/Localizable.xcstrings", "B/Localizable.strings"])
}

@Test func aTableIsReadAgainOnlyWhenItsFingerprintChanges() {
  let cache = StringTableCache()
  var readings = 0
  let texts = [1, 1, 2].map { (fingerprint: UInt64) in
    let file = StringTableFile(path: RepoPath("Localizable.strings"), fingerprint: fingerprint)
    let found = StringTables([file], cache: cache) { _ in
      readings += 1
      return Array("a = \(readings);".utf8)
    }
    return found.text("a")
  }
  #expect(texts == ["1", "1", "2"])
}
