import Interpreter
import SystemViews
import ViewLayout

/// `Toggle` and its styles.
enum Toggles {
  static let tables: [LibraryTable] = [types, protocols, styles].flatMap(\.self)

  private static let types: [LibraryTable] = [
    .swiftUI("struct Toggle: View", [.view(declarations, toggle), .source(restyling)]),
    .modifiers([.controlStyle("func toggleStyle(_ style: any ToggleStyle)")]),
  ]

  private static let protocols = LibraryTable.styleProtocol(
    "ToggleStyle",
    configuration: """
      let label: _View
      let `$isOn`: Binding<Bool>
      var isOn: Bool {
        get { self.$isOn.wrappedValue }
        nonmutating set { self.$isOn.wrappedValue = newValue }
      }
      var isMixed: Bool { false }
      """)

  private static let styles =
    LibraryTable.styles(
      of: "ToggleStyle", ["automatic": "DefaultToggleStyle", "button": "ButtonToggleStyle"])
    + LibraryTable.tintedStyle("SwitchToggleStyle", named: "switch", of: "ToggleStyle")

  private static let declarations = """
    init(isOn: Binding<Bool>, @ViewBuilder label: () -> Any)
    \(Controls.titled("isOn: Binding<Bool>"))
    """

  private static let restyling = """
    init(_ configuration: ToggleStyleConfiguration) { self.init(isOn: configuration.$isOn, label: { configuration.label }) }
    """

  private static func toggle(_ use: Use) throws -> View {
    let own = try use.ownStyle("toggleStyle") {
      guard let isOn = use["isOn"] else { throw Abandon("the toggle has no value") }
      return .fields(try use.part { try $0.titledLabel() }, isOn.value)
    }
    if let own { return own.stacked.touching(.area) }
    let isOn = try use.readBound("isOn") { try $0.value.asBool } ?? false
    let touch = use.tap(.toggle(isOn: isOn), named: use.words(among: "title")) {
      try use.write(.bool(!isOn), to: "isOn")
    }
    return try systemToggle(use, isOn: isOn).touching(touch)
  }

  private static func systemToggle(_ use: Use, isOn: Bool) throws -> View {
    if use.environment.controlPlace == .menu { return use.menuRow(try use.titledLabel().sideBySide, isTicked: isOn) }
    let style = use.styleName("toggleStyle")
    if style == "button" || (style == "automatic" && use.environment.controlPlace == .toolbar) {
      let tinted = use.changing { $0.tint = $0.tintOrAccent }
      if isOn { return try tinted.systemButton("bordered") { try $0.titledLabel().sideBySide } }
      let label = try tinted.systemButton("borderless") { try $0.titledLabel().sideBySide }
      return ButtonBorder.automatic.around(label, look: use.environment.controlLook) { _ in .empty }
    }
    var look = use.environment.controlLook
    look.tint = (try use.tint(ofStyle: "toggleStyle") ?? Fill(system: "systemGreen")).colour(in: use.environment)
    return try use.labelled(use.counted(.toggleSwitch(isOn: isOn, look: look)))
  }
}
