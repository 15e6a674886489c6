import Testing

private let bare = ".chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden)"

private func bar(_ x: String, _ y: String) -> String { "BarMark(x: .value(\"x\", \(x)), y: .value(\"y\", \(y)))" }

@Test(arguments: [
  ("\(bar("\"a\"", "2")); \(bar("\"b\"", "4"))", [[22.5, 300, 105, 300], [172.5, 0, 105, 600]]),
  ("\(bar("\"a\"", "1")); \(bar("\"a\"", "3"))", [[45, 450, 210, 150], [45, 0, 210, 450]]),
  ("\(bar("\"a\"", "1")); \(bar("\"a\"", "-1"))", [[45, 0, 210, 300], [45, 300, 210, 300]]),
  ("\(bar("4", "\"a\"")); \(bar("1", "\"b\""))", [[0, 45, 300, 210], [0, 345, 75, 210]]),
  ("\(bar("\"a\"", "4")); \(bar("\"b\"", "Double.nan"))", [[45, 0, 210, 600]]),
  (
    #"ForEach(0..<2) { \#(bar("\"a\"", "4")).position(by: .value("p", $0)) }"#,
    [[36, 0, 108, 600], [156, 0, 108, 600]]
  ),
  (#"BarMark(x: .value("x", "a"), yStart: .value("y", 1), yEnd: .value("y", 4), width: 10)"#, [[145, 0, 10, 450]]),
])
func barsStackAndShareTheirCategories(marks: String, frames: [[Double]]) throws {
  let drawn = try Drawn("Chart { \(marks) }\(bare)")
  #expect(drawn.frames(of: "BarMark") == frames)
  #expect(drawn.notes == [])
}

@Test(arguments: [
  ("15", "", ["0", "5", "10", "15"]),
  ("916", "", ["0", "500", "1,000"]),
  ("-1.3", "", ["-1.5", "-1", "-0.5", "0"]),
  ("3", ".chartYScale(domain: 0...100)", ["0", "50", "100"]),
  ("3", ".chartYAxis { AxisMarks(values: .stride(by: 3)) }", ["0", "3"]),
  ("3", ".chartYAxis { AxisMarks(values: .stride(by: 0)) }", ["0", "1", "2", "3"]),
  ("1", ".chartYAxis { AxisMarks(format: .percent) }", ["0%", "50%", "100%"]),
  ("3", #".chartYAxis { AxisMarks(values: [1, 2]) { AxisValueLabel("n\($0.as(Int.self)!)") } }"#, ["n1", "n2"]),
])
func anAxisIsMarkedAtRoundValuesOrAtThoseAskedFor(value: String, modifier: String, labels: [String]) throws {
  #expect(try Drawn("Chart { \(bar("\"a\"", value)) }.chartXAxis(.hidden)\(modifier)").texts == labels)
}

@Test func theUsualValuesArePlottable() throws {
  let story = """
    func label<Value: Plottable>(_ value: Value) -> Text { Text(String(describing: value)) }
    return VStack { label(2); label("a") }
    """
  #expect(try Drawn(story).texts == ["2", "a"])
}

@Test func datesAreMarkedByTheUnitOfTheirStride() throws {
  let drawn = try Drawn(
    """
    Chart(0..<3, id: \\.self) { BarMark(x: .value("x", Date() + Double($0) * 86400, unit: .day), y: .value("y", 1)) }
      .chartYAxis(.hidden)
      .chartXAxis { AxisMarks(values: .stride(by: .day)) { AxisValueLabel(format: .dateTime.weekday()) } }
    """)
  #expect(drawn.texts == ["Mon", "Tue", "Wed"])
  #expect(drawn.frames(of: "BarMark").map { $0[2] } == [70, 70, 70])
}

@Test func eachStyleKeyGetsALineAColourAndALegendEntry() throws {
  let drawn = try Drawn(
    """
    Chart { Series(name: "one"); Series(name: "two") }.chartXAxis(.hidden).chartYAxis(.hidden)
      .chartForegroundStyleScale(["two": Color.black, "one": Color.white])
    """,
    with: """
      struct Series: ChartContent {
        let name: String
        var body: some ChartContent {
          ForEach(0..<3) { LineMark(x: .value("x", $0), y: .value("y", $0)) }.foregroundStyle(by: .value("s", name))
        }
      }
      """)
  #expect(drawn.texts == ["two", "one"])
  #expect(drawn.colours.prefix(3) == ["FFFFFFFF", "000000FF", "000000FF"])
}

@Test func aChartOfUnknownMarksIsAStandIn() throws {
  let drawn = try Drawn("Chart { \(bar("\"a\"", "Outside.total")) }")
  #expect(drawn.texts == [])
  #expect(drawn.notes.contains { $0.hasPrefix("a box stands in") })
}

@Test(arguments: ["1e308", "1e99", "1e-320", "Double.infinity", "Date.distantFuture", "Date() + 1e300"])
func extremeValuesLeaveAChartItsSize(value: String) throws {
  let marks = "\(bar(value, "1")); \(bar("1", value)); SectorMark(angle: .value(\"a\", \(value)))"
  #expect(try Drawn("Chart { \(marks) }").frames(of: "Chart") == [[0, 0, 300, 600]])
}
