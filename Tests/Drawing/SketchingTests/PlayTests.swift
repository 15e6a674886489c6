import Catalog
import Sketching
import Testing

private let story = "Card(onSave: { _ in })"

/// It has state, a task that sleeps across events, a sheet, a pushed screen and a guess.
private let card = """
  struct Card: View {
    let onSave: (Int) -> Void
    @State var count = 0
    @State var ticks = 0
    @State var isOn = false
    @State var isOpen = false
    var body: some View {
      NavigationStack {
        List {
          Text("Count \\(count), ticks \\(ticks)")
          Button("Add") { count += Int.random(in: 1...9) }
          Button("Save") { onSave(count) }
          Button("Ask") { if Outside.isReady { count = 0 } }
          Toggle("On", isOn: $isOn)
          Button("Open") { isOpen = true }
          NavigationLink("More") { Button("Inner") { count += 100 } }
        }
        .task {
          while true {
            try? await Task.sleep(for: .seconds(2))
            ticks += 1
          }
        }
        .sheet(isPresented: $isOpen) { Button("Close") { isOpen = false } }
      }
    }
  }
  """

@Test(arguments: [
  taps("Add", "Add", "Save", "On", "Add", "Save"), taps("Ask", "Open", "Close", "Add", "Ask", "Open"),
  taps("On", "More", "Inner", "Inner", "Back", "Save"),
])
func goingOnFromAStateGivesWhatPlayingFromTheStartGives(events: [Sketch.Event]) throws {
  let memory = SketchMemory()
  var last = sketch(story, below: card, after: [events[0]], keptIn: memory)
  for count in 2...events.count {
    last = try #require(memory.sketch(after: Array(events.prefix(count)), for: story))
  }
  let replayed = sketch(story, below: card, after: events)
  #expect(last.steps.compactMap(\.problem) == [])
  #expect(last.steps == replayed.steps)
  #expect(last.svg == replayed.svg)
  #expect(last.targets == replayed.targets)
  #expect(last.notes.map(\.message) == replayed.notes.map(\.message))
}

@Test func onlyTheSameStoryWithMoreEventsGoesOn() {
  let memory = SketchMemory()
  let first = sketch(story, below: card, after: taps("Add"), keptIn: memory)
  #expect(memory.sketch(after: taps("Add", "Add"), for: "another") == nil)
  #expect(memory.sketch(after: taps("Save", "Add"), for: story) == nil)
  #expect(memory.sketch(after: taps("Add"), for: story) == nil)
  #expect(memory.sketch(after: first.steps.map(\.event) + taps("Save"), for: story)?.steps.count == 2)
}

@Test func aMissedTapOrAnotherDrawingEndsThePlay() {
  let memory = SketchMemory()
  _ = sketch(story, below: card, after: taps("Add"), keptIn: memory)
  #expect(memory.sketch(after: taps("Add", "Gone"), for: story)?.steps.last?.problem != nil)
  #expect(memory.sketch(after: taps("Add", "Gone", "Add"), for: story) == nil)

  _ = sketch(story, below: card, after: taps("Add"), keptIn: memory)
  #expect(sketch(story, below: card, keptIn: memory).refusal == nil)
  #expect(memory.sketch(after: taps("Add", "Add"), for: story) == nil)
}
