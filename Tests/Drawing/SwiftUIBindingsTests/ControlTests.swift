import Styles
import Testing

@Suite struct ControlTests {
  @Test(arguments: [
    ("Toggle", #"Toggle("On", isOn: .constant(true)).labelsHidden()"#, [49.0, 31], [61.0, 28]),
    ("Toggle", #"Toggle("On", isOn: .constant(true))"#, [300, 31], [300, 28]),
    ("Slider", "Slider(value: .constant(0.5))", [300, 31], [300, 31]),
    ("Stepper", #"Stepper("Count", value: .constant(1)).labelsHidden()"#, [94, 32], [94, 32]),
    ("ProgressView", "ProgressView()", [20, 20], [20, 20]),
    ("ProgressView", "ProgressView(value: 0.5)", [300, 4], [300, 4]),
    ("TextField", #"TextField("Name", text: .constant(""))"#, [300, 22], [300, 22]),
    ("TextField", #"TextField("Name", text: .constant("")).textFieldStyle(.roundedBorder)"#, [300, 34], [300, 34]),
    ("Button", "Button {} label: { Color.red.frame(width: 10, height: 10) }", [10, 10], [10, 10]),
    (
      "Button", "Button {} label: { Color.red.frame(width: 10, height: 10) }.buttonStyle(.bordered)", [34, 24],
      [34, 24]
    ),
  ])
  func controlsHaveTheSizesOfTheirSystem(type: String, story: String, old: [Double], new: [Double]) throws {
    for (system, size) in [(SystemVersion.iOS18, old), (.iOS26, new)] {
      let frame = try #require(Drawn(story) { $0.system = system }.frames(of: type).first)
      #expect(Array(frame.suffix(2)) == size)
    }
  }

  @Test(arguments: [
    (#"Button("Go") {}"#, "0088FFFF"), (#"Button("Go", role: .destructive) {}"#, "FF383CFF"),
    (#"Button("Go") {}.tint(.green)"#, "34C759FF"), (#"Button("Go") {}.buttonStyle(.plain)"#, "000000FF"),
    (#"Button("Go") {}.foregroundStyle(.green)"#, "34C759FF"),
    (#"Button("Go") {}.buttonStyle(.borderedProminent)"#, "FFFFFFFF"),
  ])
  func aButtonsTitleTakesItsColourFromRoleStyleAndTint(story: String, colour: String) throws {
    #expect(try Drawn(story).colours.last == colour)
  }

  @Test(arguments: [
    (#"TextField("Name", text: .constant(""))"#, ["Name"]), (#"TextField("Name", text: .constant("Ada"))"#, ["Ada"]),
    (#"TextField("Name", text: .constant(""), prompt: Text("Required"))"#, ["Required"]),
    (#"TextField("Sum", value: .constant(1200), format: .number)"#, ["1,200"]),
    (#"SecureField("Password", text: .constant("abc"))"#, ["•••"]),
    (#"Picker("Size", selection: .constant(2)) { Text("S").tag(1); Text("M").tag(2) }"#, ["M"]),
    (#"Picker("Size", selection: .constant(1)) { ForEach(0..<3) { Text("No. \($0)") } }"#, ["No. 1"]),
    (#"Menu("More") { Button("Hidden") {} }"#, ["More"]),
    (#"Label("Star", systemImage: "star").labelStyle(.iconOnly)"#, []),
    (#"LabeledContent("Name", value: "Ada")"#, ["Name", "Ada"]),
    (#"ContentUnavailableView("Empty", systemImage: "tray", description: Text("Add one"))"#, ["Empty", "Add one"]),
  ])
  func controlsShowTheirCurrentValue(story: String, texts: [String]) throws {
    let drawn = try Drawn(story)
    #expect(drawn.texts == texts)
    #expect(drawn.notes == [])
  }

  @Test func aRepositorysButtonStyleSeesItsEnvironmentAndStylesTheLabel() throws {
    let style = """
      struct Wide: ButtonStyle {
        @Environment(\\.isEnabled) var isEnabled
        func makeBody(configuration: Configuration) -> some View {
          configuration.label.foregroundStyle(isEnabled ? Color.black : .green).frame(width: 200, height: 50)
        }
      }
      """
    let drawn = try Drawn(#"Button("Go") {}.buttonStyle(Wide()).disabled(true)"#, with: style)
    #expect(drawn.frames(of: "Button") == [[50, 275, 200, 50]])
    #expect(drawn.colours == ["34C759FF"])
  }

  @Test func aControlInsideAStyleHasTheNextStyleFurtherOut() throws {
    let style = """
      struct Captioned: ToggleStyle {
        let caption: String
        func makeBody(configuration: Configuration) -> some View {
          Text("\\(caption) \\(configuration.isOn ? "on" : "off")")
          Toggle(configuration)
        }
      }
      """
    let story = """
      Toggle("Sound", isOn: .constant(true))
        .toggleStyle(Captioned(caption: "Inner")).toggleStyle(Captioned(caption: "Outer"))
      """
    #expect(try Drawn(story, with: style).texts == ["Inner on", "Outer on", "Sound"])
  }

  @Test(arguments: [
    #"Toggle("Kept", isOn: Missing.binding)"#, #"Button("Kept") {}.buttonStyle(Missing())"#,
    #"TextField("Kept", text: Missing.binding)"#, #"ProgressView("Kept", value: Missing.share)"#,
    #"Picker("", selection: Missing.binding) { Text("Kept").tag(1) }"#,
  ])
  func anUnknownArgumentIsNotedAndTheControlIsStillDrawn(story: String) throws {
    let drawn = try Drawn(story)
    #expect(drawn.texts == ["Kept"])
    #expect(!drawn.notes.isEmpty)
  }

  @Test(arguments: ["Double.nan", "Double.infinity", "-1e300"])
  func valuesOutOfRangeLeaveControlsTheirSize(value: String) throws {
    let drawn = try Drawn("Slider(value: .constant(\(value)), in: 1...1)\nProgressView(value: \(value), total: 0)")
    #expect(drawn.frames(of: "Slider").map { $0[3] } == [31])
    #expect(drawn.frames(of: "ProgressView").map { $0[3] } == [4])
  }

  @Test func aSnapshotRecordsNoGlass() throws {
    let story = #"Text("Hi").glassEffect(.regular.tint(.green))"#
    #expect(try Drawn(story).colours.contains("34C759FF"))
    #expect(try Drawn(story) { $0.showsGlass = false }.colours == ["000000FF"])
  }
}
