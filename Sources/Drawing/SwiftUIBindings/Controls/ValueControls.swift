import Catalog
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
    let value = try use.readBound("value") { try $0.number }
    var track = use.counted(.slider(at: try use.share(of: value), look: use.environment.controlLook))
      .touching(try sliding(use, from: value))
    if use.environment.controlPlace == .listRow { track = track.padding(.vertical, -5) }
    return try (use.views("minimumValueLabel") + [track] + use.views("maximumValueLabel")).sideBySide
  }

  private static func sliding(_ use: Use, from value: Double?) throws -> Touch? {
    let (lower, upper) = try use.bounds() ?? (0, 1)
    let step = (try? use["step"]?.number).flatMap { $0 > 0 ? $0 : nil }
    let kind = Sketch.Target.Kind.slider(value: value ?? lower, lower: lower, upper: upper, step: step)
    return use.entry(kind, named: "Slider") { text in
      guard let wanted = Double(text) else { return }
      let stepped = step.map { lower + ((wanted - lower) / $0).rounded() * $0 } ?? wanted
      try use.write(number: String(min(max(stepped, lower), upper)), to: "value")
      _ = try use["onEditingChanged"]?(.bool(false))
    }
  }

  /// One half of a stepper. The direction is 1 or -1.
  private static func half(_ use: Use, direction: Double, isActive: Bool) -> View {
    let name = direction > 0 ? "Increment" : "Decrement"
    let touch = use.tap(named: use.words(among: "title").map { "\($0), \(name)" } ?? name, fillsArea: false) {
      _ = try use["on" + name]?()
      guard let value = try use.bound("value")?.number else { return }
      let next = try value + direction * (use["step"]?.number ?? 1)
      try use.write(number: String(try use.bounds().map { min(max(next, $0.lower), $0.upper) } ?? next), to: "value")
    }
    return View.empty.fillingOffer().touching(isActive ? touch : nil)
  }

  private static func stepper(_ use: Use) throws -> View {
    var canDecrease = use["value"] != nil || use["onDecrement"] != nil
    var canIncrease = use["value"] != nil || use["onIncrement"] != nil
    if let bounds = try use.bounds(), let value = try use.readBound("value", { try $0.number }) {
      canDecrease = value > bounds.lower
      canIncrease = value < bounds.upper
    }
    let look = use.environment.controlLook
    let halves = [half(use, direction: -1, isActive: canDecrease), half(use, direction: 1, isActive: canIncrease)]
    let control = use.counted(.stepper(canDecrease: canDecrease, canIncrease: canIncrease, look: look))
    return try use.labelled(control.overlay(.hStack(spacing: 0, halves)))
  }

  private static func colourPicker(_ use: Use) throws -> View {
    let fill = try use.readBound("selection") { try use.builder.fill(of: $0, in: use.environment) } ?? .placeholder
    return try use.labelled(use.counted(.colourWell(fill.colour(in: use.environment))))
  }
}
