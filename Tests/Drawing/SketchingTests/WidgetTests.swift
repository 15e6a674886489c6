import Catalog
import SwiftOutline
import Testing

/// The timeline is the body of the first function.
private let declarations = """
  func timeline() {
    let first = 7
    Moment(count: first)
    Moment(count: 8)
  }
  struct Moment: TimelineEntry {
    let date = Date()
    let count: Int
  }
  struct Provider: TimelineProvider {
    func placeholder(in context: Context) -> Moment { Moment(count: 0) }
  }
  struct Card: Widget {
    var body: some WidgetConfiguration {
      StaticConfiguration(kind: "card", provider: Provider()) { Text("\\($0.count)") }.description("A card")
    }
  }
  """

@Test(arguments: [("systemSmall", true, ["7"]), ("systemSmall", false, ["0"]), ("content", true, [])])
func aWidgetShowsItsFirstEntryOrElseItsPlaceholder(family: String, hasTimeline: Bool, texts: [String]) {
  let drawn = sketch("Card()", below: declarations) { code, tokens in
    let brace = tokens.indices.first { tokens.kind(at: $0) == .openBrace } ?? 0
    code.widget = StoryCode.Widget(family: family, timeline: hasTimeline ? tokens.inside(groupAt: brace) : nil)
  }
  #expect(drawn.texts == texts)
}
