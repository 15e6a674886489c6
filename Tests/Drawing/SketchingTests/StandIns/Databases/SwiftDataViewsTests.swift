import Testing

struct SwiftDataViewsTests {
  private static let trip =
    """
    @Model final class Trip {
      @Attribute(.unique) var name: String
      var days: Int
      init(_ name: String, days: Int) {
        self.name = name
        self.days = days
      }
    }
    """

  @Test func aQuerySortsByAKeyPath() {
    let code =
      #"""
      \#(Self.trip)
      @MainActor let container: ModelContainer = {
        let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
        let container = try! ModelContainer(for: Trip.self, configurations: configuration)
        for trip in [Trip("Rome", days: 3), Trip("Oslo", days: 9), Trip("Bern", days: 5)] {
          container.mainContext.insert(trip)
        }
        return container
      }()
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
      \#(Self.trip)
      @MainActor let container: ModelContainer = {
        let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
        let container = try! ModelContainer(for: Trip.self, configurations: configuration)
        for trip in [Trip("Rome", days: 3), Trip("Oslo", days: 9), Trip("Bern", days: 5)] {
          container.mainContext.insert(trip)
        }
        return container
      }()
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
      \#(Self.trip)
      @MainActor let container: ModelContainer = {
        let configuration = ModelConfiguration(isStoredInMemoryOnly: true)
        let container = try! ModelContainer(for: Trip.self, configurations: configuration)
        for trip in [Trip("Rome", days: 3), Trip("Oslo", days: 9), Trip("Bern", days: 5)] {
          container.mainContext.insert(trip)
        }
        return container
      }()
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
      \(Self.trip)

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
      \#(Self.trip)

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
