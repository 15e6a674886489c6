import Testing

struct ResolversTests {
  @Test func aServiceIsFoundByAProtocolThatItImplements() {
    let code =
      """
      protocol Named { var name: String { get } }
      struct Person: Named { var name: String }
      extension Resolver: ResolverRegistering {
        public static func registerAllServices() {
          register { "Ada" }
          register { Person(name: resolve()) }.implements(Named.self).scope(.application)
        }
      }
      """
    let story = "Text(Resolver.resolve(Named.self).name)"
    expectTexts(["Ada"], in: story, below: code)
  }

  @Test func aSwinjectContainerHandsItselfToARegistration() {
    let code =
      """
      protocol Named { var name: String { get } }
      struct Person: Named { var name: String }
      """
    let story =
      """
      let container = Container()
      let _ = container.register(String.self, name: "first") { _ in "Ada" }
      let _ = container.register(Named.self) { r in Person(name: r.resolve(String.self, name: "first")!) }
      Text(container.resolve(Named.self)!.name)
      """
    expectTexts(["Ada"], in: story, below: code)
  }

  @Test func anAssemblysServiceInTheContainersScopeIsMadeOnce() {
    let code =
      """
      final class Model {}
      struct Models: Assembly {
        func assemble(container: Container) { container.register(Model.self) { _ in Model() }.inObjectScope(.container) }
      }
      """
    let story =
      """
      let resolver = Assembler([Models()]).resolver
      Text(resolver.resolve(Model.self)! === resolver.resolve(Model.self)! ? "same" : "different")
      """
    expectTexts(["same"], in: story, below: code)
  }
}
