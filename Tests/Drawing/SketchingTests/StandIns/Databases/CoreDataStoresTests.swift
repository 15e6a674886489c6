import Testing

struct CoreDataStoresTests {
  @Test func aStoreLoadsWithoutAnErrorAndIsEmpty() {
    let code =
      #"""
      final class Note: NSManagedObject { @NSManaged var title: String? }
      func summary() -> String {
        let container = NSPersistentContainer(name: "Notes")
        container.persistentStoreDescriptions.first!.url = URL(fileURLWithPath: "/dev/null")
        var state = "waiting"
        container.loadPersistentStores { _, error in state = error == nil ? "loaded" : "failed" }
        return "\(state) \(try! container.viewContext.count(for: NSFetchRequest<Note>(entityName: "Note")))"
      }
      """#
    let story = "Text(summary())"
    expectTexts(["loaded 0"], in: story, below: code)
  }

  @Test func anObjectKeepsWhatItIsGivenAndIsWokenWhenItIsInserted() {
    let code =
      #"""
      final class Note: NSManagedObject {
        @NSManaged var title: String?
        @NSManaged var stars: Int16
        override func awakeFromInsert() {
          title = nil
          stars = 3
        }
      }
      struct Row: View {
        @ObservedObject var note: Note
        var body: some View { Text("\(note.title ?? "Untitled") \(note.stars)") }
      }
      """#
    let story = #"Row(note: Note(context: NSPersistentContainer(name: "Notes").viewContext))"#
    expectTexts(["Untitled 3"], in: story, below: code)
  }

  @Test func theContextsOfAContainerSeeWhatHasBeenSaved() {
    let code =
      """
      final class Note: NSManagedObject {}
      func count() -> Int {
        let container = NSPersistentCloudKitContainer(name: "Notes")
        let writer = container.newBackgroundContext()
        writer.performAndWait {
          _ = Note(context: writer)
          writer.delete(Note(context: writer))
          try? writer.save()
        }
        return try! container.viewContext.fetch(Note.fetchRequest()).count
      }
      """
    let story = #"Text("\(count())")"#
    expectTexts(["1"], in: story, below: code)
  }

  @Test(arguments: [
    ("_ = add(to: writer)", "Milk"),
    ("_ = add(to: writer); try! writer.save()", "Milk Tea"),
    ("writer.delete(notes(in: writer)[0])", "Milk"),
    ("writer.delete(notes(in: writer)[0]); try! writer.save()", ""),
    (#"notes(in: writer)[0].title = "Oats""#, "Milk"),
    (#"notes(in: writer)[0].title = "Oats"; try! writer.save()"#, "Milk"),
    (
      #"main.automaticallyMergesChangesFromParent = true; notes(in: writer)[0].title = "Oats"; try! writer.save()"#,
      "Oats"
    ),
    ("_ = add(to: child)", "Milk"),
    ("_ = add(to: child); try! child.save()", "Milk Tea"),
    ("_ = add(to: child); try! child.save(); main.rollback()", "Milk"),
    (#"notes(in: child)[0].title = "Oats"; try! child.save()"#, "Oats"),
  ])
  func aChangeStaysInItsContextUntilItIsSaved(change: String, titles: String) {
    let code =
      """
      final class Note: NSManagedObject { @NSManaged var title: String }
      func add(_ title: String = "Tea", to context: NSManagedObjectContext) { Note(context: context).title = title }
      func notes(in context: NSManagedObjectContext) -> [Note] {
        try! context.fetch(NSFetchRequest<Note>(entityName: "Note"))
      }
      func titles() -> String {
        let container = NSPersistentContainer(name: "Notes")
        let main = container.viewContext
        let writer = container.newBackgroundContext()
        let child = NSManagedObjectContext(.mainQueue)
        child.parent = main
        add("Milk", to: main)
        try! main.save()
        \(change)
        return "(" + notes(in: main).map { $0.title }.joined(separator: " ") + ")"
      }
      """
    expectTexts(["(\(titles))"], in: "Text(titles())", below: code)
  }
}
