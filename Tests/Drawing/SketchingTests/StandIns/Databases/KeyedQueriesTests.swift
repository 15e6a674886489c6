import Testing

struct KeyedQueriesTests {
  private static let pet =
    """
    final class Pet: NSObject {
      var name = "Rex"
      var age = 4
    }
    """

  @Test func aPredicateTakesItsKeyAndItsValueFromTheArguments() {
    let code = Self.pet
    let story =
      """
      Text(NSPredicate(format: "%K == %@", "name", "Rex").evaluate(with: Pet()) ? "yes" : "no")
      """
    expectTexts(["yes"], in: story, below: code)
  }

  @Test func predicatesAreJoined() {
    let code = Self.pet
    let story =
      """
      let parts = [NSPredicate(format: "age > 9"), NSPredicate(value: true)]
      Text(NSCompoundPredicate(andPredicateWithSubpredicates: parts).evaluate(with: Pet()) ? "yes" : "no")
      """
    expectTexts(["no"], in: story, below: code)
  }

  @Test func aPredicateThatIsNotUnderstoodIsUnknown() {
    let code = Self.pet
    let story =
      """
      Text(_isKnown(NSPredicate(format: "name LIKE %@", "R*").evaluate(with: Pet())) ? "known" : "unknown")
      """
    expectTexts(["unknown"], in: story, below: code)
  }
}
