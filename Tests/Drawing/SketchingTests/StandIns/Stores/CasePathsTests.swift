import Testing

struct CasePathsTests {
  @Test func aCaseIsToldByItsKeyPath() {
    let code =
      """
      @CasePathable enum Phase { case idle, loaded(Int) }
      """
    let story =
      #"""
      Text("\(Phase.idle.is(\.idle)) \(Phase.loaded(1).is(\.loaded)) \(Phase.idle.is(\.loaded))" as String)
      """#
    expectTexts(["true true false"], in: story, below: code)
  }

  @Test func casesAreReadChangedAndMadeThroughKeyPaths() {
    let code =
      """
      @CasePathable @dynamicMemberLookup enum Phase {
        case idle
        case loaded(Result<Int, Never>)
        case moved(x: Int, _ y: Int = 0)
      }
      """
    let story =
      #"""
      var phase = Phase.moved(x: 1, 2)
      phase.modify(\.moved) { $0.x += 4 }
      let loaded = (\Phase.Cases.loaded.success)(7)
      let absent: Phase? = nil
      return VStack {
        Text("\(phase.moved?.x ?? 0) \(phase.moved?.1 ?? 0) \(loaded[case: \.loaded.success] ?? 0)")
        Text("\(phase.loaded == nil) \(absent.is(\.idle)) \(Optional(phase).is(\.some.moved))" as String)
      }
      """#
    expectTexts(["5 2 7", "true false true"], in: story, below: code)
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
