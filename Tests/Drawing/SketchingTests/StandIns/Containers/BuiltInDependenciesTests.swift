import Testing

struct BuiltInDependenciesTests {
  @Test func theDateAndIdentifiersCanBeFixed() {
    let code =
      #"""
      struct Model {
        @Dependency(\.date.now) var now
        @Dependency(\.uuid) var uuid
      }
      """#
    let story =
      #"""
      let model = withDependencies {
        $0.date.now = Date(timeIntervalSince1970: 5)
        $0.uuid = .incrementing
      } operation: { Model() }
      Text("\(Int(model.now.timeIntervalSince1970)) \(model.uuid().uuidString.suffix(2)) \(model.uuid().uuidString.suffix(2))")
      """#
    expectTexts(["5 00 01"], in: story, below: code)
  }

  @Test func anIsolatedValueCanBeChanged() {
    let story =
      #"""
      let count = LockIsolated(1)
      let _ = count.withValue { $0 += 1 }
      Text("\(count.value)")
      """#
    expectTexts(["2"], in: story)
  }

  @Test func anEndpointThatIsNotImplementedGivesItsPlaceholder() {
    let code =
      """
      struct Client {
        var count: (String) -> Int = unimplemented("count", placeholder: 3)
        var load: () async throws -> Int = unimplemented("load")
      }
      """
    let story = #"Text("\(Client().count("a"))")"#
    expectTexts(["3"], in: story, below: code)
  }
}
