import Testing

struct SharedStateTests {
  @Test func valuesWithOneKeyAreOneValue() {
    let code =
      """
      struct First { @Shared(.appStorage("count")) var count = 1 }
      struct Second { @Shared(.appStorage("count")) var count = 2 }
      """
    let story =
      #"""
      let first = First()
      let _ = first.$count.withLock { $0 += 10 }
      Text("\(Second().count)")
      """#
    expectTexts(["11"], in: story, below: code)
  }

  @Test func aKeyGivesItsDefault() {
    let code =
      """
      extension SharedKey where Self == InMemoryKey<String>.Default {
        static var name: Self { Self[.inMemory("name"), default: "Ada"] }
      }
      struct Model { @Shared(.name) var name }
      """
    let story = "Text(Model().name)"
    expectTexts(["Ada"], in: story, below: code)
  }

  @Test func aSharedValueIsHandedToAMemberwiseInitialiser() {
    let code =
      """
      struct Model { @Shared var name: String }
      """
    let story = #"Text(Model(name: Shared(value: "Ada")).name)"#
    expectTexts(["Ada"], in: story, below: code)
  }
}
