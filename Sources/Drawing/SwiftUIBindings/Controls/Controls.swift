import DisplayList
import Interpreter
import SystemViews
import ViewLayout

/// SwiftUI's controls, and the modifiers that concern them all.
enum Controls {
  static let tables: [LibraryTable] = [
    shared, Buttons.tables, ButtonLikes.tables, Menus.tables, Labels.tables, Toggles.tables, Pickers.tables,
    TextFields.tables,
    ValueControls.tables, ProgressViews.tables, Gauges.tables, DatePickers.tables, LabelledGroups.tables,
    GlassEffects.tables,
  ].flatMap(\.self)

  private static let shared: [LibraryTable] = [
    .modifiers([
      .setting("func labelsHidden()")
    ])
  ]

  /// The initialisers that take a title, alone or with an icon, and then some parameters. Read them with `titledLabel`.
  static func titled(_ parameters: String, generics: String = "") -> String {
    ["", "systemImage systemName: String, ", "image resource: ImageResource, "]
      .map { "init\(generics)(_ title: $Title, \($0)\(parameters))" }.joined(separator: "\n")
  }
}

extension Environment {
  var controlPlace: ControlPlace? { self[ControlPlace.self] }

  var hidesLabels: Bool { settings["labelsHidden"] != nil }

  var controlLook: ControlLook {
    let size = (try? values["controlSize"]?.casePosition).flatMap(ControlLook.Size.init) ?? .regular
    return ControlLook(
      system: system, isDark: isDark, isEnabled: isEnabled, size: size, tint: tintOrAccent.colour(in: self))
  }

  /// Gives text and symbols a style, unless the code around them has chosen one.
  mutating func suggestForeground(_ fill: Fill) { if foregrounds.isEmpty { foregrounds = [fill] } }
}

extension Use {
  /// The views of the argument `label`, or else of `title` and of any icon that the arguments name.
  func titledLabel(_ change: (inout Environment) throws -> Void = { _ in }) throws -> [View] {
    let inner = try changing(change)
    if self["label"] != nil { return try inner.views("label") }
    guard ["systemName", "name", "resource"].contains(where: { self[$0] != nil }) else {
      return try inner.label("title")
    }
    return try inner.styledLabel(title: { try $0.label("title") }, icon: { [try $0.imageView()] })
  }

  /// A control with its label at the other end of the row, unless labels are hidden.
  func labelled(_ control: View) throws -> View {
    guard !environment.hidesLabels else { return control }
    // In a list, a control reaches into the row's margins, so that the row is no higher than one of text.
    let fitted = environment.controlPlace == .listRow ? control.frame(height: 16) : control
    return .labelled(fitted, by: try titledLabel().leadingColumn)
  }

  /// Counts a control that is painted here.
  func counted(_ control: View) -> View {
    builder.countLeaf(in: environment)
    return control
  }

  /// The bounds of the argument `bounds`, which is any closed range of numbers.
  func bounds() throws -> (lower: Double, upper: Double)? {
    try read("bounds") { try ($0.get("lowerBound").number, $0.get("upperBound").number) }
  }

  /// How far a value lies between the bounds, which are 0 and 1 unless they are given.
  func share(of value: Double?) throws -> Double {
    let (lower, upper) = try bounds() ?? (0, 1)
    return value.map { ($0 - lower) / (upper - lower) } ?? 0
  }

  /// Reads the value that a `Binding` holds, or notes that it is not known.
  func readBound<Result>(_ name: String, _ convert: (TypedValue) throws -> Result) throws -> Result? {
    try bound(name).flatMap { value in try builder.attempt(in: environment) { try convert(value) } }
  }
}

extension [View] {
  /// Several views in a button's label stand side by side.
  var sideBySide: View { count == 1 ? self[0] : .hStack(self) }

  /// Several views in a row's label stand under each other.
  var leadingColumn: View { count == 1 ? self[0] : .vStack(alignment: .leading, spacing: 2, self) }
}
