import Testing

struct DependencyInjectionTests {
  @Test func aDependencyHasItsPreviewValueAndOtherwiseItsLiveValue() {
    let code =
      #"""
      struct Greeter: DependencyKey {
        var greet: () -> String
        static let liveValue = Greeter { "live" }
        static let previewValue = Greeter { "preview" }
      }
      enum NameKey: DependencyKey { static let liveValue = "Ada" }
      extension DependencyValues {
        var name: String {
          get { self[NameKey.self] }
          set { self[NameKey.self] = newValue }
        }
      }
      struct Card: View {
        @Dependency(Greeter.self) var greeter
        @Dependency(\.name) var name
        var body: some View { Text("\(greeter.greet()) \(name)") }
      }
      """#
    let story = "Card()"
    expectTexts(["preview Ada"], in: story, below: code)
  }

  @Test func aModelKeepsTheOverridesThatItWasMadeWithAndHandsThemOn() {
    let code =
      """
      enum NameKey: DependencyKey { static var liveValue: String { "Ada" } }
      final class Model { @Dependency(NameKey.self) var name }
      """
    let story =
      #"""
      let model = withDependencies { $0[NameKey.self] = "Grace" } operation: { Model() }
      let child = withDependencies(from: model) { Model() }
      Text("\(model.name) \(child.name) \(Model().name)")
      """#
    expectTexts(["Grace Grace Ada"], in: story, below: code)
  }

  @Test func aPreparedDependencyIsReadByALocalVariable() {
    let code =
      """
      enum NameKey: TestDependencyKey { static let testValue = "Ada" }
      var name: String {
        @Dependency(NameKey.self) var name
        return name
      }
      """
    let story =
      #"""
      let before = name
      let _ = prepareDependencies { $0[NameKey.self] = "Grace" }
      Text("\(before) \(name)")
      """#
    expectTexts(["Ada Grace"], in: story, below: code)
  }

  @Test func aLiveValueInAnExtensionDoesNotHideThePreviewValue() {
    let code =
      """
      struct Client { var name: String }
      extension Client: TestDependencyKey {
        static let testValue = Self(name: "test")
        static let previewValue = Self(name: "preview")
      }
      extension Client: DependencyKey { static let liveValue = Self(name: "live") }
      struct Other { var name: String }
      extension Other: TestDependencyKey { static let testValue = Self(name: "test") }
      extension Other: DependencyKey { static let liveValue = Self(name: "live") }
      """
    let story =
      """
      Text(Dependency(Client.self).wrappedValue.name + " " + Dependency(Other.self).wrappedValue.name)
      """
    expectTexts(["preview live"], in: story, below: code)
  }

  @Test func anEndpointThatIsLeftOutThrows() {
    let code = "@DependencyClient struct Client { var load: (_ id: Int) throws -> String }"
    expectTexts(["failed"], in: #"Text((try? Client().load(id: 1)) ?? "failed")"#, below: code)
  }
}
