import Interpreter
import SwiftProgram
import Testing

@Test(arguments: [
  ("if Store.isLoading { Text(\"wait\") } else { Text(\"done\") }", ["done"]),
  ("if !Store.isLoading { Text(\"done\") }", ["done"]),
  ("if let user = Store.user { Text(user.displayName) }", ["Display name"]),
  ("switch Store.state { case .loading: Text(\"wait\")\ncase .ready(let order): Text(order.title) }", ["Title"]),
  ("ForEach(Store.orders) { Text($0.name) }", ["Name", "Name", "Name"]),
  ("Text(Store.hasError ? \"bad\" : \"good\")", ["good"]),
  ("Text(Store.greeting)", ["Greeting"]),
])
func whatRestsOnAGuessIsMarkedAndNoted(story: String, texts: [String]) throws {
  let drawn = try Drawn(story)
  #expect(drawn.texts == texts)
  #expect(drawn.nodes.filter { $0.text != nil }.allSatisfy { $0.origin.isMarked })
  #expect(!drawn.notes.isEmpty)
}

@Test func whatIsKnownBesideAGuessIsNotMarked() throws {
  let drawn = try Drawn("VStack { if Store.isReady { Text(\"maybe\") }\nText(\"surely\") }")
  #expect(drawn.nodes.filter { $0.text != nil }.map(\.origin.isMarked) == [true, false])
}

@Test func aModifierThatIsNotKnownIsIgnoredAndListed() throws {
  let drawn = try Drawn(
    "Text(\"a\").shimmering(active: true).bold().onTapGesture { Store.tap() }.animation(.default, value: 1)")
  #expect(drawn.texts == ["a"])
  #expect(drawn.notes == ["the modifier `shimmering` is ignored"])
}

@Test func aViewThatIsNotKnownIsABoxOfTheSizeThatItIsGiven() throws {
  let drawn = try Drawn("RemoteImage(url: \"x\").resizable().frame(width: 40, height: 30)")
  #expect(drawn.frames(of: "Unknown") == [[130, 285, 40, 30]])
}

@Test func aCrashSpoilsOnlyItsOwnView() throws {
  let drawn = try Drawn(
    "VStack { Broken(); Text(\"fine\") }", with: "struct Broken: View { var body: some View { Text([\"a\"][1]) } }")
  #expect(drawn.texts == ["fine"])
  #expect(drawn.notes == ["a box stands in for a view, since it would crash: an index is out of range"])
}

@Test func anObjectThatUnknownCodeHasSeenKeepsItsValuesAndIsMarked() throws {
  let drawn = try Drawn(
    "let model = Model(); let _ = Tracker.watch(model); Text(model.title)",
    with: "class Model { var title = \"Inbox\" }")
  #expect(drawn.texts == ["Inbox"])
  #expect(drawn.nodes.last?.origin.isMarked == true)
}

@Test func codeUnderAFlagIsDrawnAsAPreviewCompilesIt() throws {
  #expect(try Drawn("VStack {\n#if DEBUG\nText(\"debug\")\n#else\nText(\"release\")\n#endif\n}").texts == ["debug"])
}

@Test func aViewThatHoldsItselfEndsWithTheBudget() {
  #expect(throws: Halt.self) {
    try Drawn("Tree()", with: "struct Tree: View { var body: some View { VStack { Tree(); Tree() } } }")
  }
}

@Test func theRepositorysModifiersAndGenericViewsRun() throws {
  let drawn = try Drawn(
    "Card { Text(\"inside\").titled(\"top\") }.hidden(if: false)",
    with: """
      struct Card<Content: View>: View {
        @ViewBuilder let content: Content
        var body: some View { content.padding() }
      }
      struct Titled: ViewModifier {
        let title: LocalizedStringKey
        func body(content: Content) -> some View { VStack { Text(title); content } }
      }
      extension View {
        func titled(_ title: LocalizedStringKey) -> some View { modifier(Titled(title: title)).onTapGesture {} }
        @ViewBuilder func hidden(if isHidden: Bool) -> some View { if isHidden { EmptyView() } else { self } }
      }
      """)
  #expect(drawn.notes == [])
  #expect(drawn.texts == ["top", "inside"])
}

@Test func theHelpersOfAnObjectThatIsNotKnownHaveTheirFirstValues() throws {
  let drawn = try Drawn(
    "VStack { Text(world.words.greeting); Text(world.title) }",
    with: """
      var world: World { Container.resolve() }
      class World { var words = Words(); var title = "" }
      struct Words { let greeting = "Hello" }
      """)
  #expect(drawn.texts == ["Hello", "Title"])
  #expect(drawn.notes.contains("`World.words` is taken to have its first value"))
}

@Test func aCrashThatFollowsAGuessIsPassedOver() throws {
  let drawn = try Drawn(
    "Text(version())", with: "func version() -> String { if Parser.succeeds { fatalError() }\nreturn \"1\" }")
  #expect(drawn.texts == ["1"])
}

@Test func aLoopThatCannotRunMakesWhatItFillsUnknown() throws {
  let drawn = try Drawn(
    "Text(summary())",
    with: "func summary() -> String { var all = \"none\"\nfor name in Store.names { all += name }\nreturn all }")
  #expect(drawn.texts == ["Summary"])
}

@Test func anImageFromAnOutsideInitialiserIsASmallBox() throws {
  #expect(try Drawn("Image(icon: .cart)").frames(of: "Image") == [[138, 288, 24, 24]])
}

@Test(arguments: [
  ("ScrollViewReader { proxy in Text(\"a\").onAppear { proxy.scrollTo(9) } }", "`scrollTo` is not followed"),
  ("List { Text(\"a\") }.environment(\\.editMode, .constant(.active))", "a list's edit mode is not shown"),
  ("Text(\"a\").onAppear { _ = [1][2] }", "an action could not be run, since it would crash: an index is out of range"),
  ("Text(\"a\", key: \"hunter2\")", "a placeholder stands in for a text, since `Text(\"…\")` is not known"),
])
func whatIsNotFollowedIsNoted(story: String, note: String) throws {
  #expect(try Drawn(story).notes == [note])
}

@Test func aPictureThatWouldTakeTooLongToBlurIsRefused() {
  #expect(throws: Halt.self) { try Drawn("ZStack { ForEach(0..<300) { _ in Color.red.shadow(radius: 40) } }") }
}
