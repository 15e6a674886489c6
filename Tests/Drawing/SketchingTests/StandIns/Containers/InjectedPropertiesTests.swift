import Testing

struct InjectedPropertiesTests {
  @Test func aPropertyIsInjectedByAKeyPath() {
    let code =
      #"""
      protocol Named { var name: String { get } }
      struct Person: Named { var name: String }
      extension Container { var person: Factory<Named> { self { Person(name: "live") } } }
      struct Card: View {
        @Injected(\.person) var now
        @LazyInjected(\.person) var later: Named
        var body: some View { Text(now.name + " " + later.name) }
      }
      """#
    let story =
      """
      Container.shared.person.preview { Person(name: "mock") }
      Card()
      """
    expectTexts(["mock mock"], in: story, below: code)
  }

  @Test func anInjectedObjectKeepsItsChanges() {
    let code =
      #"""
      final class Model: ObservableObject { @Published var title = "waiting" }
      extension Container { var model: Factory<Model> { self { Model() } } }
      struct Card: View {
        @InjectedObject(\.model) var model
        var body: some View { Text(model.title).onAppear { model.title = "done" } }
      }
      """#
    let story = "Card()"
    expectTexts(["done"], in: story, below: code)
  }

  @Test func aPropertyIsInjectedByItsType() {
    let code =
      """
      protocol Named { var name: String { get } }
      struct Person: Named { var name: String }
      extension Resolver: ResolverRegistering {
        public static func registerAllServices() { register { Person(name: "Ada") as Named } }
      }
      struct Card: View {
        @Injected var person: Named
        var body: some View { Text(person.name) }
      }
      """
    let story = "Card()"
    expectTexts(["Ada"], in: story, below: code)
  }
}
