import Testing

struct CasePathsTests {
  @Test func aCaseIsToldByItsKeyPath() {
    let code =
      """
      enum Phase: CasePathable { case idle, loaded(Int) }
      """
    let story =
      #"""
      Text("\(Phase.idle.is(\.idle)) \(Phase.loaded(1).is(\.loaded)) \(Phase.idle.is(\.loaded))" as String)
      """#
    expectTexts(["true true false"], in: story, below: code)
  }

  @Test func aSlashOpensOnlyItsOwnCase() {
    let code =
      """
      enum Phase { case first(Int), second(Int) }
      """
    let story =
      #"""
      let path = /Phase.first
      Text("\(path.extract(from: .first(1)) ?? 0) \(path.extract(from: .second(2)) ?? 0)")
      """#
    expectTexts(["1 0"], in: story, below: code)
  }
}
