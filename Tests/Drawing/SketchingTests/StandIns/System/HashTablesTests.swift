import Testing

struct HashTablesTests {
  @Test func aWeakTableLosesAnObjectThatNothingHolds() {
    let code =
      """
      final class Item {}
      let kept = Item()
      func count() -> Int {
        let table = NSHashTable<AnyObject>.weakObjects()
        table.add(kept)
        table.add(Item())
        return table.allObjects.count
      }
      """
    let story = #"Text("\(count())")"#
    expectTexts(["1"], in: story, below: code)
  }

  @Test func aStrongTableHoldsEachObjectOnce() {
    let code =
      """
      final class Item {}
      let kept = Item()
      func count() -> Int {
        let table = NSHashTable<Item>()
        for item in [kept, kept, Item()] { table.add(item) }
        return table.allObjects.count
      }
      """
    let story = #"Text("\(count())")"#
    expectTexts(["2"], in: story, below: code)
  }

  @Test func anObjectCanBeRemovedFromATable() {
    let code =
      """
      final class Item {}
      let kept = Item()
      func count() -> Int {
        let table = NSHashTable<AnyObject>(options: .weakMemory)
        table.add(kept)
        table.remove(kept)
        return table.allObjects.count
      }
      """
    let story = #"Text("\(count())")"#
    expectTexts(["0"], in: story, below: code)
  }
}
