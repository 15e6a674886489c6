import Testing

@Test(arguments: [
  ("Color(red: 1, green: 0, blue: 0).opacity(0.5)", ["FF000080"]),
  ("Circle().fill(.black).stroke(.white, lineWidth: 2)", ["000000FF", "FFFFFFFF"]),
  (
    "RoundedRectangle(cornerRadius: 4).strokeBorder(Color.white.opacity(0.2), style: StrokeStyle(lineWidth: 2, dash: [3]))",
    ["FFFFFF33"]
  ),
  ("Capsule().foregroundStyle(.secondary)", ["3C3C4399"]),
  ("Rectangle().foregroundStyle(.secondary).foregroundStyle(.white)", ["FFFFFF80"]),
  ("Text(\"a\").foregroundColor(.white).foregroundColor(.black)", ["FFFFFFFF"]),
  (
    "Text(\"a\").background(.black, in: .rect(cornerRadius: 3)).foregroundStyle(true ? .white : .black)",
    ["000000FF", "FFFFFFFF"]
  ),
  ("Color.white.animation(.easeIn, value: 1).ignoresSafeArea()", ["FFFFFFFF"]),
  ("Image(systemSymbol: .chevronRight).foregroundStyle(.white)", ["FFFFFFFF"]),
  ("Color.accentColor.accentColor(.black)", ["000000FF"]),
  ("Rectangle().fill(.tint).tint(.white)", ["FFFFFFFF"]),
  ("Color.blue", ["0088FFFF"]),
  ("Color(.systemBackground).environment(\\.colorScheme, .dark)", ["000000FF"]),
  ("Text(\"a\").preferredColorScheme(.dark)", ["FFFFFFFF"]),
  ("Path { $0.move(to: .zero); $0.addLine(to: CGPoint(x: 9, y: 9)) }.stroke(.white)", ["FFFFFFFF"]),
  (
    "Circle().trim(from: 0, to: 0.5).stroke(Color.white, style: .init(lineCap: .round)).rotationEffect(.degrees(-90))",
    ["FFFFFFFF"]
  ),
  ("Image(systemName: \"checkmark\").foregroundStyle(.white)", ["FFFFFFFF"]),
])
func stylesPaintTheColoursThatIOSHas(story: String, colours: [String]) throws {
  let drawn = try Drawn(story)
  #expect(drawn.notes == [])
  #expect(drawn.colours == colours)
}

@Test func aShapeOfTheRepositoryIsAskedForItsPath() throws {
  let drawn = try Drawn(
    "Half().frame(width: 100, height: 40)",
    with:
      "struct Half: Shape { func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: rect.midX, height: rect.height)) } }"
  )
  #expect(drawn.items.bounds?.minX == 100)
  #expect(drawn.items.bounds?.width == 50)
}

@Test func aGradientSpansItsView() throws {
  let drawn = try Drawn("LinearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing).padding(20)")
  guard case .fill(_, .linear(let stops, let start, let end), _) = drawn.items.first else {
    Issue.record("no gradient is painted")
    return
  }
  #expect(stops.map(\.location) == [0, 1])
  #expect([start.x, end.x] == [20, 280])
}

@Test(arguments: [
  ("Text(\"Pay\") + Text(verbatim: \" now\").bold()", "Pay now"),
  ("Text(\"**Bold** and \\(1234) and \\(Text(\"more\"))\")", "Bold and 1,234 and more"),
  ("Text(0.25, format: .percent)", "25%"),
  ("Text(Date(timeIntervalSince1970: 0), style: .date)", "January 1, 1970"),
  ("Text(\"quiet\").textCase(.uppercase)", "QUIET"),
  ("Text(AttributedString(\"Plain\"))", "Plain"),
])
func textsShowWhatIOSWould(story: String, text: String) throws {
  let drawn = try Drawn(story)
  #expect(drawn.notes == [])
  #expect(drawn.texts == [text])
}

@Test func fontsFollowTheReadersTextSize() throws {
  let story = "VStack { Text(\"style\").font(.body); Text(\"fixed\").font(.system(size: 17)) }"
  let drawn = try Drawn(story) { $0.textSize = .accessibility5 }
  #expect(try drawn.frame(ofText: "style").height > 60)
  #expect(try drawn.frame(ofText: "fixed").height < 21)
}

@Test(arguments: [(false, "0"), (true, "1")])
func theChannelsOfAColourAreThoseOfTheDrawingsAppearance(isDark: Bool, text: String) throws {
  let code = """
    func red(of colour: UIColor) -> Int {
      var (red, green, blue, alpha): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
      colour.getRed(&red, green: &green, blue: &blue, alpha: &alpha)
      return Int(red)
    }
    """
  let drawn = try Drawn("Text(String(red(of: .label)))", with: code) { $0.isDark = isDark }
  #expect(drawn.texts == [text])
  #expect(drawn.notes == [])
}
