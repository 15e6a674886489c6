import Catalog
import Interpreter
import SystemViews
import ViewLayout

/// `Picker` and its styles.
enum Pickers {
  static let tables: [LibraryTable] = types + styles

  private static let types: [LibraryTable] = [
    .swiftUI("struct Picker: View", [.views(declarations, picker)]), .swiftUI("protocol PickerStyle"),
    .modifiers([.controlStyle("func pickerStyle(_ style: any PickerStyle)")]),
  ]

  private static let styles = LibraryTable.styles(
    of: "PickerStyle",
    [
      "automatic": "DefaultPickerStyle", "menu": "MenuPickerStyle", "segmented": "SegmentedPickerStyle",
      "inline": "InlinePickerStyle", "wheel": "WheelPickerStyle", "navigationLink": "NavigationLinkPickerStyle",
      "palette": "PalettePickerStyle",
    ])

  private static let declarations = """
    init<Value>(selection: Binding<Value>, @ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init<Value>(selection: Binding<Value>, label: any View, @ViewBuilder content: () -> Any)
    \(Controls.titled("selection: Binding<Value>, @ViewBuilder content: () -> Any", generics: "<Value>"))
    """

  private static func picker(_ use: Use) throws -> [View] {
    if use.environment.controlPlace == .menu { return try menuRows(use) }
    switch use.styleName("pickerStyle") {
    case "segmented", "palette": return [try segmented(use)]
    case "inline" where use.environment.controlPlace == .listRow: return try rows(use)
    case "wheel", "inline": return [try wheel(use)]
    default: return [use.openingMenu(from: try closed(use), named: use.words(among: "title"), rows: menuRows)]
    }
  }

  /// A picker that shows only its selected option.
  private static func closed(_ use: Use) throws -> View {
    let isInRow = use.environment.controlPlace == .listRow
    switch use.styleName("pickerStyle") {
    case "navigationLink": return try row(use, symbol: "chevron.forward", colour: Fill(system: "tertiaryLabel"))
    case "menu" where isInRow:
      return try row(use, symbol: chevrons, colour: use.environment.tintOrAccent, isTinted: true)
    case _ where isInRow: return try row(use, symbol: chevrons, colour: Fill(system: "secondaryLabel"))
    default:
      let tint = use.environment.isEnabled ? use.environment.tintOrAccent : Fill(system: "tertiaryLabel")
      let value = try value(use, in: tint, symbol: chevrons, colour: tint)
      return value.padding(.horizontal, 12).padding(.vertical, 7)
    }
  }

  private static let chevrons = "chevron.up.chevron.down"

  /// The options, and the position of the selected one. A selection that is not known chooses the first.
  private static func options(of use: Use, _ change: (inout Environment) -> Void) throws -> (
    all: [View], selected: Int?
  ) {
    let views = try use.views("content", change)
    let tagged = views.filter { $0.tag != nil }
    let all = tagged.isEmpty ? views : tagged
    let selection = try use.bound("selection")
    if let cause = selection?.value.unknown {
      use.note(.guess, "a picker shows its first option, since \(cause.reason)")
      return (all, all.indices.first)
    }
    return (all, all.firstIndex { $0.tag?.matches(selection) == true })
  }

  /// Has a tap on each view select the option in its position.
  private static func choosable(_ views: [View], as options: [View], selected: Int?, _ use: Use) -> [View] {
    zip(views, options).enumerated().map { position, pair in
      guard let tag = pair.1.tag else { return pair.0 }
      return pair.0.touching(use.tap(.option(isSelected: position == selected)) { try use.select(tag.value) })
    }
  }

  private static func menuRows(_ use: Use) throws -> [View] {
    let (all, selected) = try options(of: use) { _ in }
    let rows = all.enumerated().map { use.menuRow($1, isTicked: $0 == selected) }
    return choosable(rows, as: all, selected: selected, use)
  }

  private static func segmented(_ use: Use) throws -> View {
    func labels(weight: Int) throws -> (all: [View], selected: Int?) {
      try options(of: use) { environment in
        environment[ControlPlace.self] = nil
        environment.text = TextSettings()
        environment.text.font = DesignToken.Font(size: 13)
        environment.text.weight = weight
        environment.text.lineLimit = 1
        environment.foregrounds = []
      }
    }
    var (all, selected) = try labels(weight: 400)
    // The options are built again for the heavier type of the selected one, and must not be counted twice.
    let tally = use.builder.findings.tally
    if let selected, let heavier = try labels(weight: 500).all.dropFirst(selected).first { all[selected] = heavier }
    use.builder.findings.tally = tally
    let segments = choosable(all, as: all, selected: selected, use)
    let control = use.counted(.segments(segments, selected: selected, look: use.environment.controlLook))
    return use.environment.controlPlace == .listRow ? control.padding(.vertical, -5) : control
  }

  private static func wheel(_ use: Use) throws -> View {
    let (all, selected) = try options(of: use) { environment in
      environment.text.defaultFont = DesignToken.Font(size: 21)
      environment.text.lineLimit = 1
    }
    let rows = choosable(all, as: all, selected: selected, use)
    return use.counted(.wheel(rows, selected: selected ?? 0, look: use.environment.controlLook))
  }

  /// In a list, each option is a row, and the selected one has a tick.
  private static func rows(_ use: Use) throws -> [View] {
    let (all, selected) = try options(of: use) { _ in }
    var marked = use.environment
    marked.foregrounds = [marked.tintOrAccent]
    marked.text.weight = 600
    let ticked = all.enumerated().map { position, option in
      position == selected ? View.labelled(use.builder.symbol("checkmark", in: marked), by: option) : option
    }
    let rows = choosable(ticked, as: all, selected: selected, use)
    return try use.environment.hidesLabels ? rows : [use.titledLabel().leadingColumn] + rows
  }

  private static func row(_ use: Use, symbol: String, colour: Fill, isTinted: Bool = false) throws -> View {
    let ink = isTinted ? colour : Fill(system: "secondaryLabel")
    return try use.labelled(value(use, in: ink, symbol: symbol, colour: colour))
  }

  /// The selected option, and a small symbol after it.
  private static func value(_ use: Use, in ink: Fill, symbol: String, colour: Fill) throws -> View {
    let (all, selected) = try options(of: use) { environment in
      environment[ControlPlace.self] = nil
      environment.foregrounds = [ink]
      environment.text.font = nil
      environment.text.lineLimit = 1
    }
    var small = use.environment
    small.foregrounds = [colour]
    small.text.font = DesignToken.Font(.footnote, weight: symbol == chevrons ? 500 : 600)
    let shown = all.dropFirst(selected ?? 0).prefix(1)
    return .hStack(spacing: symbol == chevrons ? 4 : 10, shown + [use.builder.symbol(symbol, in: small)])
  }
}
