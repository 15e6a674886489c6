import DisplayList
import Styles
import SwiftUIBindings
import Testing

struct NavigationTests {
  @Test(arguments: [
    (SystemVersion.iOS26, "", 0.0),
    (.iOS26, #".navigationTitle("Title")"#, 106),
    (.iOS26, #".navigationBarTitle("Title", displayMode: .inline)"#, 54),
    (.iOS26, #".toolbar { Button("Add") {} }"#, 54),
    (.iOS26, #".navigationTitle("Title").toolbar(.hidden, for: .navigationBar)"#, 0),
    (.iOS18, #".navigationTitle("Title")"#, 96),
    (.iOS18, #".navigationTitle("Title").navigationBarTitleDisplayMode(.inline)"#, 44),
    (.iOS18, #".navigationTitle("Title").searchable(text: .constant(""))"#, 148),
    (.iOS18, #".navigationTitle("Title").navigationBarHidden(true)"#, 0),
  ])
  func theBarTakesItsRoomFromTheContent(system: SystemVersion, modifiers: String, top: Double) throws {
    let drawn = try Drawn("NavigationStack { Rectangle()\(modifiers) }") { $0.system = system }
    #expect(drawn.frames(of: "Rectangle") == [[0, top, 300, 600 - top]])
    #expect(drawn.notes == [])
  }

  @Test func anOlderSnapshotWithoutASafeAreaLeavesRoomForTheStatusBarUnderItsBar() throws {
    let drawn = try Drawn(#"NavigationStack { Rectangle().navigationBarTitle("Title", displayMode: .inline) }"#) {
      $0.system = .iOS18
      $0.showsGlass = false
    }
    #expect(drawn.frames(of: "NavigationBar") == [[0, 0, 300, 44]])
    #expect(drawn.frames(of: "Rectangle") == [[0, 98, 300, 502]])
  }

  @Test func aTitleAndAToolbarInsideAGeometryReaderReachTheBarOnce() throws {
    let drawn = try Drawn(
      #"NavigationStack { GeometryReader { _ in Rectangle().navigationTitle("Title").toolbar { Text("Item") } } }"#)
    #expect(drawn.texts == ["Item", "Title"])
    #expect(drawn.frames(of: "Rectangle") == [[0, 106, 300, 494]])
  }

  @Test func toolbarItemsGoToTheirPlacements() throws {
    let items = """
      struct Items: ToolbarContent {
        var body: some ToolbarContent {
          ToolbarItem(placement: .confirmationAction) { Button("Save") {} }
          ToolbarItem(placement: .cancellationAction) { Button("Cancel") {} }
          ToolbarItemGroup(placement: .keyboard) { Button("Hide") {} }
        }
      }
      """
    let drawn = try Drawn("NavigationStack { Color.red.toolbar { Items() } }", with: items)
    #expect(drawn.texts == ["Cancel", "Save"])
    #expect(try drawn.frame(ofText: "Cancel").minX == 32)
    #expect(try drawn.frame(ofText: "Save").maxX.rounded() == 268)
  }

  @Test(arguments: [
    (#"NavigationStack { NavigationLink("Link") { Text("Next") } }"#, "Link"),
    (#"NavigationStack { Text("Root").navigationDestination(isPresented: .constant(true)) { Text("Next") } }"#, "Next"),
    (
      #"NavigationStack(path: .constant([7])) { Color.red.navigationDestination(for: Int.self) { Text("\($0)") } }"#,
      "7"
    ),
  ])
  func aStackShowsItsTopmostScreen(story: String, text: String) throws { #expect(try Drawn(story).texts == [text]) }

  @Test(arguments: [("Trips", "Trips"), ("", "Back"), ("All the trips of this year", "Back")])
  func aBackButtonNamesTheScreenBeforeIfThatFits(title: String, words: String) throws {
    let root = #"Color.red.navigationTitle("\#(title)")"#
    let drawn = try Drawn(
      "NavigationStack { \(root).navigationDestination(isPresented: .constant(true)) { Color.blue } }"
    ) {
      $0.system = .iOS18
    }
    #expect(drawn.texts == [words])
  }
}

struct ListTests {
  @Test(arguments: [
    (SystemVersion.iOS26, "List { ROW; ROW }", [[32.0, 56], [32, 108]]),
    (.iOS18, "Form { ROW; ROW }", [[32, 52], [32, 96]]),
    (.iOS26, "List { Section { ROW }; Section { ROW } }", [[32, 56], [32, 143]]),
    (.iOS26, "List(0..<2) { _ in ROW }.listStyle(.plain)", [[16, 21], [16, 73]]),
    (.iOS26, "List { ROW.listRowInsets(EdgeInsets()) }.environment(\\.defaultMinListRowHeight, 0)", [[16, 35]]),
    (.iOS26, "List { ROW; ROW }.contentMargins(.top, 4).listRowSpacing(10)", [[32, 25], [32, 87]]),
    (.iOS26, #"NavigationStack { List { ROW }.navigationTitle("Title") }"#, [[32, 127]]),
  ])
  func rowsStandWhereTheSystemPutsThem(system: SystemVersion, story: String, corners: [[Double]]) throws {
    let drawn = try Drawn(story.replacing("ROW", with: "Circle().frame(width: 10, height: 10)")) { $0.system = system }
    #expect(drawn.frames(of: "Circle").map { Array($0.prefix(2)) } == corners)
    #expect(drawn.notes == [])
  }

  @Test(arguments: [("", "FRUIT"), (".textCase(nil)", "Fruit")])
  func olderHeadersAreInCapitalsUnlessTheAppSaysOtherwise(modifier: String, header: String) throws {
    let drawn = try Drawn(#"List { Section("Fruit") { Text("Pear").badge(2) }\#(modifier) }"#) { $0.system = .iOS18 }
    #expect(drawn.texts == [header, "Pear", "2"])
  }

  @Test func aHugeListShowsOnlyItsFirstScreenful() throws {
    #expect(try Drawn(#"List(0..<1_000_000_000, id: \.self) { Text("\($0)") }"#).texts.count == 11)
  }

  @Test(arguments: ["Double.nan", "Double.infinity", "-1e300"])
  func wildLengthsLeaveTheFirstRowInPlace(length: String) throws {
    let list = #"List { Text("One"); Section { Text("Two") } }"#
    let drawn = try Drawn("\(list).listRowSpacing(\(length)).listSectionSpacing(.custom(\(length)))")
    #expect(try drawn.frame(ofText: "One").minX == 32)
  }
}

struct TabAndPresentationTests {
  @Test func onlyTheSelectedTabIsBuilt() throws {
    let drawn = try Drawn(
      """
      TabView(selection: .constant(2)) {
        Text(missing).tabItem { Text("First") }.tag(1)
        Text("Shown").tag(2).tabItem { Label("Second", systemImage: "star") }
      }
      """)
    #expect(drawn.texts == ["Shown", "First", "Second"])
    #expect(drawn.notes == [])
  }

  @Test(arguments: [
    (#"sheet(isPresented: .constant(true)) { Text("Sheet") }"#, ["Sheet"]),
    (#"sheet(isPresented: .constant(false)) { Text("Sheet") }"#, []),
    (#"sheet(isPresented: .constant(missing)) { Text("Sheet") }"#, []),
    (#"fullScreenCover(item: .constant(Optional("Item"))) { Text($0) }"#, ["Item"]),
    (#"alert("Sure?", isPresented: .constant(true)) {}"#, ["Sure?", "OK"]),
    (
      #"alert("Sure?", isPresented: .constant(true)) { Button("Yes") {}; Button("No", role: .cancel) {} }"#,
      ["Sure?", "No", "Yes"]
    ),
    (#"alert(isPresented: .constant(true)) { Alert(title: Text("Old")) }"#, ["Old", "OK"]),
    (#"confirmationDialog("Hidden", isPresented: .constant(true)) { Button("Pick") {} }"#, ["Pick"]),
  ])
  func somethingIsPresentedOnlyIfItsConditionIsKnownToHold(modifier: String, texts: [String]) throws {
    #expect(try Drawn("Color.red.\(modifier)").texts == texts)
    #expect(try Drawn("Color.red.\(modifier)") { $0.isSnapshot = true }.texts == [])
  }

  @Test func aSheetRestsAtItsLowestDetent() throws {
    let drawn = try Drawn(
      "Color.red.sheet(isPresented: .constant(true)) { Color.blue.presentationDetents([.large, .height(200)]) }"
    ) { $0.system = .iOS18 }
    #expect(drawn.frames(of: "Sheet") == [[0, 400, 300, 200]])
  }
}
