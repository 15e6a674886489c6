import Testing

@Test(arguments: [
  ("f.localizedString(fromTimeInterval: -7000)", "1 hour ago"), ("f.string(for: Date.now + 13 * 86400)!", "in 1 week"),
  ("f.dateTimeStyle = .named; return f.localizedString(from: DateComponents(day: -1))", "yesterday"),
  ("f.unitsStyle = .short; return f.localizedString(for: .now - 300, relativeTo: .now)", "5 min. ago"),
  ("f.unitsStyle = .abbreviated; return f.localizedString(fromTimeInterval: -7200)", "2h ago"),
])
func aRelativeDateNamesItsLargestUnit(code: String, expected: String) {
  let body = code.contains("return") ? code : "return " + code
  #expect(App().run("let f = RelativeDateTimeFormatter()\n" + body) == expected)
}

@Test(arguments: [
  ("", "3605", "1:00:05"), ("", "90061", "1d 1:01:01"), ("f.unitsStyle = .abbreviated", "3605", "1h 5s"),
  ("f.allowedUnits = [.minute, .second]; f.zeroFormattingBehavior = .pad", "5", "00:05"),
  ("f.unitsStyle = .full", "DateComponents(hour: 2, minute: 1)", "2 hours, 1 minute"),
  ("f.unitsStyle = .short; f.maximumUnitCount = 1", "Date.now, to: .now + 6000", "2 hr"),
  ("f.unitsStyle = .brief", "0", "0sec"), ("", "Double.nan", "none"),
])
func aSpanIsWrittenInTheAllowedUnits(settings: String, span: String, expected: String) {
  #expect(
    App().run("let f = DateComponentsFormatter()\n\(settings)\nreturn f.string(from: \(span)) ?? \"none\"") == expected)
}

@Test func listsAndNamesAreWrittenAsInEnglish() {
  let code = """
    let name = PersonNameComponentsFormatter().personNameComponents(from: "Ada King Lovelace")!
    let styles: [PersonNameComponentsFormatter.Style] = [.short, .long, .abbreviated]
    let names = styles.map { PersonNameComponentsFormatter.localizedString(from: name, style: $0) }
    return ListFormatter().string(from: [name.formatted(), ListFormatter.localizedString(byJoining: names)])!
    """
  #expect(App().run(code) == "Ada Lovelace and Ada, Ada King Lovelace, and AL")
}
