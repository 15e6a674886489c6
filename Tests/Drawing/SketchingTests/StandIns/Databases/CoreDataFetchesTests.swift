import Testing

struct CoreDataFetchesTests {
  private static let filled =
    """
    func filled() -> NSManagedObjectContext {
      let context = NSPersistentContainer(name: "Notes").viewContext
      for (title, stars) in [("Milk", 1), ("Tea", 3), ("Bread", 2)] {
        let note = Note(context: context)
        note.title = title
        note.stars = Int16(stars)
      }
      return context
    }
    """

  private static let note =
    """
    final class Note: NSManagedObject, Identifiable {
      @NSManaged var title: String?
      @NSManaged var stars: Int16
    }
    """

  @Test func aViewFetchesFromTheContextOfItsEnvironmentFilteredAndInOrder() {
    let code =
      #"""
      \#(Self.note)
      \#(Self.filled)
      struct Notes: View {
        @FetchRequest(
          sortDescriptors: [NSSortDescriptor(keyPath: \Note.title, ascending: true)],
          predicate: NSPredicate(format: "stars >= %d AND title != nil", 2), animation: .default)
        var notes: FetchedResults<Note>
        var body: some View { VStack { ForEach(notes) { Text($0.title ?? "") } } }
      }
      """#
    let story = "Notes().environment(\\.managedObjectContext, filled())"
    expectTexts(["Bread", "Tea"], in: story, below: code)
  }

  @Test func aViewSortsByKeyPaths() {
    let code =
      #"""
      \#(Self.note)
      \#(Self.filled)
      struct Notes: View {
        @FetchRequest(sortDescriptors: [SortDescriptor(\.stars, order: .reverse)]) var notes: FetchedResults<Note>
        var body: some View { VStack { ForEach(notes) { Text($0.title ?? "") } } }
      }
      """#
    let story = "Notes().environment(\\.managedObjectContext, filled())"
    expectTexts(["Tea", "Bread", "Milk"], in: story, below: code)
  }

  @Test func anyPredicateFindsNothingInAnEmptyStore() {
    let code =
      """
      final class Note: NSManagedObject {}
      struct Notes: View {
        @FetchRequest(sortDescriptors: [], predicate: NSPredicate(format: "ANY tags.name LIKE 'a*'"))
        var notes: FetchedResults<Note>
        var body: some View { Text(notes.isEmpty ? "No notes" : "Notes") }
      }
      """
    let story = "Notes()"
    expectTexts(["No notes"], in: story, below: code)
  }

  @Test func aControllerHasOneSectionWithAsManyObjectsAsTheLimitAllows() {
    let code =
      #"""
      \#(Self.note)
      \#(Self.filled)
      func summary() -> String {
        let request = NSFetchRequest<Note>(entityName: "Note")
        request.sortDescriptors = [NSSortDescriptor(key: "stars", ascending: false)]
        request.fetchLimit = 2
        let controller = NSFetchedResultsController(
          fetchRequest: request, managedObjectContext: filled(), sectionNameKeyPath: nil, cacheName: nil)
        try? controller.performFetch()
        return "\(controller.sections![0].numberOfObjects) \(controller.object(at: [0, 0]).title!)"
      }
      """#
    let story = "Text(summary())"
    expectTexts(["2 Tea"], in: story, below: code)
  }

  @Test func anExtensionMayDeclareTheAttributes() {
    let code =
      """
      final class Memo: NSManagedObject {}
      extension Memo {
        @NSManaged var title: String?
        @NSManaged var note: String?
      }
      func sample() -> Memo {
        let memo = Memo(context: NSPersistentContainer(name: "Notes").viewContext)
        memo.title = "Milk"
        memo.note = nil
        return memo
      }
      """
    let story =
      """
      let memo = sample()
      Text((memo.title ?? "none") + " " + (memo.note ?? "none"))
      """
    expectTexts(["Milk none"], in: story, below: code)
  }
}
