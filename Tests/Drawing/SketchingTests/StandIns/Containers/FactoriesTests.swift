import Testing

struct FactoriesTests {
  @Test func aRegistrationReplacesAFactoryAndAPreviewContextReplacesBoth() {
    let code =
      """
      protocol Named { var name: String { get } }
      struct Person: Named { var name: String }
      extension Container {
        var first: Factory<Named> { self { Person(name: "live") } }
        var second: Factory<Named> { Factory(self) { Person(name: "live") } }
        var third: Factory<Named> { self { Person(name: "live") }.onPreview { Person(name: "preview") } }
      }
      """
    let story =
      #"""
      let _ = Container.shared.second.register { Person(name: "mock") }
      let _ = Container.shared.third.register { Person(name: "mock") }
      Text("\(Container.shared.first().name) \(Container.shared.second().name) \(Container.shared.third().name)")
      """#
    expectTexts(["live mock preview"], in: story, below: code)
  }

  @Test func aSingletonIsMadeOnce() {
    let code =
      """
      final class Counter { var count = 0 }
      extension Container {
        var one: Factory<Counter> { self { Counter() }.singleton }
        var many: Factory<Counter> { self { Counter() } }
      }
      """
    let story =
      #"""
      Text("\(Container.shared.one() === Container.shared.one()) \(Container.shared.many() === Container.shared.many())" as String)
      """#
    expectTexts(["true false"], in: story, below: code)
  }

  @Test func aContainerOfOnesOwnRegistersBeforeItFirstResolves() {
    let code =
      """
      final class Words: SharedContainer, AutoRegistering {
        static let shared = Words()
        let manager = ContainerManager()
        var word: Factory<String> { self { "usual" } }
        var doubled: ParameterFactory<Int, Int> { self { $0 * 2 } }
        func autoRegister() { word.register { "registered" } }
      }
      """
    let story = #"Text("\(Words.shared.word()) \(Words.shared.doubled(2))")"#
    expectTexts(["registered 4"], in: story, below: code)
  }

  @Test(arguments: [("manager.reset(options: .scope)", "mock"), ("name.reset()", "live"), ("reset()", "live")])
  func aResetDropsOnlyWhatItNames(call: String, text: String) {
    let code = #"extension Container { var name: Factory<String> { self { "live" } } }"#
    let story = """
      let _ = Container.shared.name.register { "mock" }
      let _ = Container.shared.\(call)
      Text(Container.shared.name())
      """
    expectTexts([text], in: story, below: code)
  }
}
