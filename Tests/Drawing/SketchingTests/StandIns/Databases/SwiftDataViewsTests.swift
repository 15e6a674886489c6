import Testing

struct SwiftDataViewsTests {
  @Test func aQuerySortsByAKeyPath() {
    let code =
      #"""
      \#(Samples.trip)
      \#(Samples.containerOfTrips)
      struct Card: View {
        @Query(sort: \Trip.days, order: .reverse) var trips: [Trip]
        var body: some View {
          VStack {
            Text("Trips")
            ForEach(trips) { Text($0.name) }
          }
        }
      }
      """#
    let story = "Card().modelContainer(container)"
    expectTexts(["Trips", "Oslo", "Bern", "Rome"], in: story, below: code)
  }

  @Test func aQueryFilters() {
    let code =
      #"""
      \#(Samples.trip)
      \#(Samples.containerOfTrips)
      struct Card: View {
        @Query(filter: #Predicate<Trip> { $0.days > 4 }, sort: [SortDescriptor(\Trip.name)]) private var trips: [Trip]
        var body: some View {
          VStack {
            Text("Trips")
            ForEach(trips) { Text($0.name) }
          }
        }
      }
      """#
    let story = "Card().modelContainer(container)"
    expectTexts(["Trips", "Bern", "Oslo"], in: story, below: code)
  }

  @Test func aQueryMayBeMadeInAnInitialiser() {
    let code =
      #"""
      \#(Samples.trip)
      \#(Samples.containerOfTrips)
      struct Card: View {
        @Query var trips: [Trip]
        init(days: Int) { _trips = Query(filter: #Predicate { $0.days == days }, sort: \.name) }
        var body: some View {
          VStack {
            Text("Trips")
            ForEach(trips) { Text($0.name) }
          }
        }
      }
      """#
    let story = "Card(days: 3).modelContainer(container)"
    expectTexts(["Trips", "Rome"], in: story, below: code)
  }

  @Test func aQueryWithoutAContainerIsEmpty() {
    let code =
      """
      \(Samples.trip)

      struct Card: View {
        @Query private var trips: [Trip]
        var body: some View {
          VStack {
            Text("Trips")
            ForEach(trips) { Text($0.name) }
          }
        }
      }
      """
    let story = "Card()"
    expectTexts(["Trips"], in: story, below: code)
  }

  @Test func aQuerySeesWhatItsViewInserts() {
    let code =
      #"""
      \#(Samples.trip)

      struct Card: View {
        @Environment(\.modelContext) var context
        @Query var trips: [Trip]
        var body: some View {
          VStack {
            Text("Trips")
            ForEach(trips) { Text($0.name) }
          }
          .onAppear { context.insert(Trip("Rome", days: 3)) }
        }
      }
      """#
    let story = "Card().modelContainer(for: Trip.self, inMemory: true)"
    expectTexts(["Trips", "Rome"], in: story, below: code)
  }
}
