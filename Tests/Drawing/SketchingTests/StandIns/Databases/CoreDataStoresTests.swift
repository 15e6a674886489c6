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

  @Test func theContextsOfAContainerSeeTheSameObjects() {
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
}
