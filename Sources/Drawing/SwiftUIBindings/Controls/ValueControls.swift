import Interpreter
import SystemViews
import ViewLayout

/// `Slider`, `Stepper` and `ColorPicker`.
enum ValueControls {
  static let tables: [LibraryTable] = [
    .swiftUI("struct Slider: View", [.view(sliders, slider)]),
    .swiftUI("struct Stepper: View", [.view(steppers, stepper)]),
    .swiftUI("struct ColorPicker: View", [.view(colourPickers, colourPicker)]),
  ]

  private static let editing = "onEditingChanged: @escaping (Bool) -> Void = { _ in }"
  private static let label = "@ViewBuilder label: () -> Any"

  private static var sliders: String {
    let start = "init<V>(value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V = 1"
    let ends = "@ViewBuilder minimumValueLabel: () -> Any, @ViewBuilder maximumValueLabel: () -> Any"
    return """
      \(start), \(editing))
      \(start), \(label), \(editing))
      \(start), \(label), \(ends), \(editing))
      \(start), \(editing), minimumValueLabel: any View, maximumValueLabel: any View, \(label))
      """
  }

  private static var steppers: String {
    let value = "value: Binding<V>, in bounds: ClosedRange<V> = 0...1, step: V = 1"
    let actions = "onIncrement: (() -> Void)?, onDecrement: (() -> Void)?"
    return """
      init<V>(_ title: $Title, \(value), \(editing))
      init<V>(\(value), \(label), \(editing))
      init(_ title: $Title, \(actions), \(editing))
      init(\(label), \(actions), \(editing))
      """
  }

  private static let colourPickers = """
    init(_ title: $Title, selection: Binding<Color>, supportsOpacity: Bool = true)
    init(selection: Binding<Color>, supportsOpacity: Bool = true, \(label))
    """

  private static func slider(_ use: Use) throws -> View {
    let share = try use.share(of: use.readBound("value") { try $0.number })
    var track = use.counted(.slider(at: share, look: use.environment.controlLook))
    if use.environment.controlPlace == .listRow { track = track.padding(.vertical, -5) }
    return try (use.views("minimumValueLabel") + [track] + use.views("maximumValueLabel")).sideBySide
  }

  private static func stepper(_ use: Use) throws -> View {
    var canDecrease = use["value"] != nil || use["onDecrement"] != nil
    var canIncrease = use["value"] != nil || use["onIncrement"] != nil
    if let bounds = try use.bounds(), let value = try use.readBound("value", { try $0.number }) {
      canDecrease = value > bounds.lower
      canIncrease = value < bounds.upper
    }
    let look = use.environment.controlLook
    return try use.labelled(use.counted(.stepper(canDecrease: canDecrease, canIncrease: canIncrease, look: look)))
  }

  private static func colourPicker(_ use: Use) throws -> View {
    let fill = try use.readBound("selection") { try use.builder.fill(of: $0, in: use.environment) } ?? .placeholder
    return try use.labelled(use.counted(.colourWell(fill.colour(in: use.environment))))
  }
}
