import Testing

struct SwiftDataStoresTests {
  @Test func aFetchFiltersAndSorts() {
    let code =
      """
      \(Samples.trip)
      \(Samples.containerOfTrips)
      """
    let story =
      #"""
      let long = FetchDescriptor<Trip>(predicate: #Predicate { $0.days > 4 }, sortBy: [SortDescriptor(\.name)])
      ForEach(try! container.mainContext.fetch(long)) { Text($0.name) }
      """#
    expectTexts(["Bern", "Oslo"], in: story, below: code)
  }

  @Test func deletedModelsAreNotCounted() {
    let code =
      """
      \(Samples.trip)
      \(Samples.containerOfTrips)
      """
    let story =
      #"""
      let _ = try! container.mainContext.delete(model: Trip.self, where: #Predicate<Trip> { $0.days < 4 })
      let _ = try! container.mainContext.save()
      Text("\(try! ModelContext(container).fetchCount(FetchDescriptor<Trip>()))")
      """#
    expectTexts(["2"], in: story, below: code)
  }

  @Test func aModelKeepsItsRelationshipsAndItsOwnId() {
    let code =
      """
      \(Samples.trip)
      @Model final class Year {
        var id = UUID()
        @Relationship(deleteRule: .cascade) var trips: [Trip] = [Trip("Rome", days: 3)]
        var best: Trip? = Trip("Oslo", days: 9)
        init() {}
      }
      """
    let story =
      #"""
      let schema = Schema([Year.self, Trip.self])
      let context = ModelContext(try! ModelContainer(for: schema, configurations: [ModelConfiguration(schema: schema)]))
      let _ = context.insert(Year())
      ForEach(try! context.fetch(FetchDescriptor<Year>())) { Text("\($0.trips.count)") }
      """#
    expectTexts(["1"], in: story, below: code)
  }

  @Test func aContainerCanBeMadeInAFunctionThatThrows() {
    let code =
      """
      @Model final class Note {
        var text = "Hello"
        init() {}
      }
      func notes() throws -> [Note] {
        let schema = Schema([Note.self])
        let configuration = ModelConfiguration(schema: schema, isStoredInMemoryOnly: true, cloudKitDatabase: .none)
        let container = try ModelContainer(for: schema, configurations: [configuration])
        container.mainContext.insert(Note())
        try container.mainContext.save()
        return try container.mainContext.fetch(FetchDescriptor<Note>())
      }
      """
    let story = "ForEach(try! notes()) { Text($0.text) }"
    expectTexts(["Hello"], in: story, below: code)
  }

  @Test func aModelBringsThoseThatItRefersTo() {
    let code = """
      @Model final class Stop { init() {} }
      @Model final class Trip {
        var stops = [Stop(), Stop()]
        var last: Stop? = Stop()
        init() {}
      }
      func count() throws -> Int {
        let context = try ModelContainer(for: Trip.self).mainContext
        context.insert(Trip())
        return try context.fetchCount(FetchDescriptor<Stop>())
      }
      """
    expectTexts(["3"], in: "Text(String(try! count()))", below: code)
  }

  @Test func aRelationshipIsSeenFromBothSides() {
    let code = """
      @Model final class Trip {
        var stops: [Stop] = []
        init() {}
      }
      @Model final class Stop {
        var trip: Trip?
        init(trip: Trip? = nil) { self.trip = trip }
      }
      func describe() throws -> String {
        let context = try ModelContainer(for: Trip.self, Stop.self).mainContext
        let trip = Trip()
        let first = Stop()
        trip.stops = [first]
        context.insert(trip)
        context.insert(Stop(trip: trip))
        return String(trip.stops.count) + (first.trip === trip ? " linked" : " alone")
      }
      """
    expectTexts(["2 linked"], in: "Text(try! describe())", below: code)
  }

  @Test func aNamedInverseFollowsEveryChangeAndADeletionCascades() {
    let code = #"""
      @Model final class Folder {
        @Relationship(deleteRule: .cascade, inverse: \Folder.parent) var children: [Folder] = []
        var parent: Folder?
        var shortcut: Folder?
        init() {}
      }
      func describe() throws -> String {
        let context = try ModelContainer(for: Folder.self).mainContext
        let home = Folder()
        let work = Folder()
        let leaf = Folder()
        context.insert(home)
        context.insert(work)
        home.children.append(leaf)
        let wasAtHome = leaf.parent === home
        leaf.parent = work
        let counts = "\(home.children.count) \(work.children.count)"
        context.delete(work)
        return "\(wasAtHome) \(counts) \(leaf.shortcut == nil) \(try context.fetchCount(FetchDescriptor<Folder>()))"
      }
      """#
    expectTexts(["true 0 1 true 1"], in: "Text(try! describe())", below: code)
  }

  @Test func aModelJoinsTheContextThatItsInitialiserRefersToAndReplacesItsDuplicate() {
    let code = #"""
      @Model final class Author {
        var books: [Book] = []
        init() {}
      }
      @Model final class Book {
        @Attribute(.unique) var title: String
        var author: Author?
        init(_ title: String, by author: Author? = nil) {
          self.author = author
          self.title = title
        }
      }
      func describe() throws -> String {
        let context = try ModelContainer(for: Author.self).mainContext
        let author = Author()
        context.insert(author)
        _ = Book("One", by: author)
        for _ in 1...2 { context.insert(Book("Two")) }
        return "\(author.books.count) \(try context.fetchCount(FetchDescriptor<Book>()))"
      }
      """#
    expectTexts(["1 2"], in: "Text(try! describe())", below: code)
  }

  @Test func severalPropertiesMayBeUniqueTogether() {
    let code = #"""
      @Model final class Day {
        #Unique<Day>([\.month, \.number])
        var month = 1
        var number: Int
        init(_ number: Int) { self.number = number }
      }
      func count() throws -> Int {
        let context = try ModelContainer(for: Day.self).mainContext
        for number in [1, 2, 1] { context.insert(Day(number)) }
        return try context.fetchCount(FetchDescriptor<Day>())
      }
      """#
    expectTexts(["2"], in: "Text(String(try! count()))", below: code)
  }

  private func titles(after change: String) -> String {
    """
    @Model final class Memo {
      var title: String
      init(_ title: String) { self.title = title }
    }
    func titles() -> String {
      let container = try! ModelContainer(for: Memo.self)
      let writer = ModelContext(container)
      let first = Memo("Milk")
      writer.insert(first)
      try! writer.save()
      \(change)
      return "(" + (try! container.mainContext.fetch(FetchDescriptor<Memo>())).map { $0.title }.joined() + ")"
    }
    """
  }

  @Test(arguments: [
    (#"writer.insert(Memo("Tea"))"#, "(Milk)"), (#"writer.insert(Memo("Tea")); try! writer.save()"#, "(MilkTea)"),
    ("writer.delete(first)", "(Milk)"), ("writer.delete(first); try! writer.save()", "()"),
    (#"first.title = "Oats"; try! writer.save()"#, "(Oats)"),
  ])
  func aChangeReachesAnotherContextWhenItIsSaved(change: String, expected: String) {
    expectTexts([expected], in: "Text(titles())", below: titles(after: change))
  }

  @Test func anEditThatAnotherContextHasNotSavedIsNoted() {
    let notes = sketch("Text(titles())", below: titles(after: #"first.title = "Oats""#)).notes
    #expect(notes.contains { $0.message.contains("another context has not saved") })
  }
}
