import OutsideLibrary
import Testing

struct DataModelTests {
  private static let model = #"""
    <model>
      <entity name="Entry" representedClassName=".Entry" codeGenerationType="class">
        <attribute name="title" attributeType="String" defaultValueString="say &quot;\(1)&quot;"/>
        <attribute name="stars" attributeType="Integer 16" defaultValueString="3" usesScalarValueType="YES"/>
        <attribute name="price" attributeType="Double" defaultValueString="1.5" usesScalarValueType="NO"/>
        <attribute name="isDone" attributeType="Boolean" usesScalarValueType="YES"/>
        <attribute name="due" optional="YES" attributeType="Date"/>
      </entity>
      <entity name="Note" representedClassName="Note" parentEntity="Entry" codeGenerationType="class">
        <relationship name="folder" maxCount="1" destinationEntity="Folder" inverseName="notes"/>
      </entity>
      <entity name="Folder" representedClassName="FolderObject" codeGenerationType="category">
        <relationship name="notes" toMany="YES" deletionRule="Cascade" destinationEntity="Note" inverseName="folder"/>
      </entity>
      <entity name="Tag" representedClassName="Tag">
        <attribute name="name" attributeType="String" defaultValueString="New"/>
        <relationship name="parent" destinationEntity="Tag" inverseName="children"/>
        <relationship name="children" toMany="YES" destinationEntity="Tag" inverseName="parent"/>
      </entity>
      <entity name="Person" representedClassName="Person" codeGenerationType="class">
        <attribute name="name" attributeType="String" minValueString="2" regularExpressionString="[A-Z]\w*"/>
        <attribute name="age" optional="YES" attributeType="Integer 16" maxValueString="120" usesScalarValueType="YES"/>
      </entity>
    </model>
    """#

  private func expect(_ text: String, from code: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
    let declarations = """
      \(try DataModel(Array(Self.model.utf8)).source)
      final class FolderObject: NSManagedObject {}
      final class Tag: NSManagedObject {
        @NSManaged var name: String
        @NSManaged var parent: Tag?
        @NSManaged var children: Set<Tag>
        @NSManaged func addToChildren(_ values: NSSet)
      }
      func run(in context: NSManagedObjectContext) -> String {
      \(code)
      }
      """
    let story = #"Text(run(in: NSPersistentContainer(name: "Notes").viewContext))"#
    expectTexts([text], in: story, below: declarations, sourceLocation: sourceLocation)
  }

  @Test func aGeneratedClassStartsWithTheDefaultsOfItsEntityAndOfThoseAboveIt() throws {
    let code = #"""
      let note = Note(context: context)
      return "\(note.title!) \(note.stars) \(note.price!.doubleValue) \(note.isDone) \(note.due == nil)"
      """#
    try expect(#"say "\(1)" 3 1.5 false true"#, from: code)
  }

  @Test func bothSidesOfARelationshipChangeTogether() throws {
    let code = #"""
      let home = FolderObject(context: context)
      let work = FolderObject(context: context)
      let first = Note(context: context)
      let second = Note(context: context)
      first.folder = home
      home.addToNotes(second)
      let before = (home.notes as? Set<Note>)?.count ?? 0
      work.notes = NSSet(array: [first])
      let left = home.notes?.allObjects as? [Note] ?? []
      return "\(before) \(left == [second]) \(first.folder === work) \(second.folder === home)"
      """#
    try expect("2 true true true", from: code)
  }

  @Test func aClassThatIsWrittenByHandFollowsItsEntity() throws {
    let code = #"""
      let root = Tag(context: context)
      let leaf = NSEntityDescription.insertNewObject(forEntityName: "Tag", into: context) as! Tag
      root.addToChildren([leaf])
      root.children.insert(Tag(context: context))
      leaf.setValue("Leaf", forKey: "name")
      return "\(root.children.map(\.name).sorted()) \(root.children.allSatisfy { $0.parent === root })"
      """#
    try expect(#"["Leaf", "New"] true"#, from: code)
  }

  @Test func aDeletionCascadesOrEmptiesTheOtherSide() throws {
    let code = #"""
      let folder = FolderObject(context: context)
      let notes = (1...3).map { _ in Note(context: context) }
      for note in notes.prefix(2) { note.folder = folder }
      context.delete(notes[0])
      let request = FolderObject.fetchRequest()
      request.predicate = NSPredicate(format: "notes.@count == 1 AND ANY notes.stars > 2")
      let matching = try! context.count(for: request)
      context.delete(folder)
      return "\(matching) \(try! context.fetch(Note.fetchRequest()) == [notes[2]])"
      """#
    try expect("1 true", from: code)
  }

  @Test func aValueThatOnlyAMissingModelCouldGiveIsMarked() {
    let code = "final class Note: NSManagedObject { @NSManaged var title: String? }"
    let drawn = sketch(
      #"Text(Note(context: NSPersistentContainer(name: "A").viewContext).title ?? "none")"#, below: code)
    #expect(drawn.texts == ["none"])
    let note = "the Core Data model of `Note` is not in the repository, and is taken to change nothing"
    #expect(drawn.notes.map(\.message) == [note])
  }

  @Test func datesAndNumbersAreComparedAndSorted() throws {
    let code = #"""
      for days in [2.0, -1, 1] { Note(context: context).due = Date() + days * 86400 }
      let request = Note.fetchRequest()
      request.predicate = NSPredicate(
        format: "%K > %@ AND stars == %@", #keyPath(Note.due), Date() as NSDate, NSNumber(value: 3))
      request.sortDescriptors = [NSSortDescriptor(keyPath: \Note.due, ascending: true)]
      let error: (any Error)? = nil
      if let error = error as NSError? { return error.domain }
      return "\(try! context.fetch(request).map { Int($0.due!.timeIntervalSinceNow / 86400) })"
      """#
    try expect("[1, 2]", from: code)
  }

  @Test func aSaveTellsOfTheChanges() throws {
    let code = #"""
      final class Watcher: NSFetchedResultsControllerDelegate {
        var log: [String] = []
        var watched: NSFetchedResultsController<Note>?
        func controllerDidChangeContent(_ controller: NSFetchedResultsController<NSFetchRequestResult>) {
          if controller === watched { log.append("\(controller.fetchedObjects?.count ?? 0)") }
        }
      }
      let watcher = Watcher()
      let controller = NSFetchedResultsController(
        fetchRequest: Note.fetchRequest(), managedObjectContext: context, sectionNameKeyPath: nil, cacheName: nil)
      controller.delegate = watcher
      watcher.watched = controller
      try! controller.performFetch()
      let saves = NotificationCenter.default.publisher(for: .NSManagedObjectContextDidSave)
      let subscription = saves.sink { _ in watcher.log.append("saved") }
      let note = Note(context: context)
      note.isDone = false
      note.folder = FolderObject(context: context)
      try! context.save()
      note.stars = 1
      return (watcher.log + [String(context.hasChanges)]).joined(separator: " ")
      """#
    try expect("1 saved true", from: code)
  }

  @Test(arguments: [
    ("", "1570"), (#"person.name = "A""#, "1670"), (#"person.name = "ada""#, "1680"),
    (#"person.name = "Ada"; person.age = 200"#, "1610"), ("person.age = 200", "1560"),
    (#"person.name = "Ada"; person.age = 36"#, "saved"),
  ])
  func anObjectThatBreaksARuleIsNotSaved(change: String, outcome: String) throws {
    let code = """
      let person = Person(context: context)
      \(change)
      do { try context.save() } catch { return String((error as NSError).code) }
      return "saved"
      """
    try expect(outcome, from: code)
  }
}
