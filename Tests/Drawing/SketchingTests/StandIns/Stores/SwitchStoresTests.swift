import Testing

struct SwitchStoresTests {
  @Test func onlyTheCaseThatMatchesIsShown() {
    let code =
      """
      enum Phase { case count(Int), name(String) }
      enum Change { case count(Int), name(Int) }
      """
    let story =
      #"""
      SwitchStore(Store<Phase, Change>(initialState: .name("Ada")) {}) {
        CaseLet(state: /Phase.count, action: Change.count) { Text("\($0.state)") }
        CaseLet(state: /Phase.name, action: Change.name) { Text($0.state) }
      }
      """#
    expectTexts(["Ada"], in: story, below: code)
  }
}
