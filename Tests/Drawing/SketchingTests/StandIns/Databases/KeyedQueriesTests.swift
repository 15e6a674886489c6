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

  @Test(arguments: [
    ("name CONTAINS[cd] 'ÉX'", true), ("name CONTAINS 'EX'", false), ("name BEGINSWITH 'R' && name ENDSWITH 'x'", true),
    ("age<4 OR (age BETWEEN {4, 5} AND NOT name == 'Max')", true), ("name IN {'Max', 'Bo'}", false),
    ("age == 4 OR age == 5 AND name == 'Max'", true), ("TRUEPREDICATE", true), ("name != nil", true),
  ])
  func aFormatIsEvaluated(format: String, holds: Bool) {
    let story = #"Text(String(NSPredicate(format: "\#(format)").evaluate(with: Pet())))"#
    expectTexts([String(holds)], in: story, below: Self.pet)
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
