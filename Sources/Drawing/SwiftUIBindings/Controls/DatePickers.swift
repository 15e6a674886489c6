import Catalog
import Interpreter
import SystemViews
import ViewLayout

/// `DatePicker`. One in the wheel style is drawn as a compact one.
enum DatePickers {
  static let tables: [LibraryTable] = types + styles

  private static let types: [LibraryTable] = [
    .swiftUI(
      "struct DatePicker: View", [.view(declarations, picker), .source("typealias Components = DatePickerComponents")]),
    .swiftUI(
      "struct DatePickerComponents: OptionSet", source: GeometryTypes.optionSetMembers(["date": 1, "hourAndMinute": 2])),
    .swiftUI("protocol DatePickerStyle"), .swiftUI("extension Date", source: facts),
    .modifiers([.controlStyle("func datePickerStyle(_ style: any DatePickerStyle)")]),
  ]

  private static let styles = LibraryTable.styles(
    of: "DatePickerStyle",
    [
      "automatic": "DefaultDatePickerStyle", "compact": "CompactDatePickerStyle",
      "graphical": "GraphicalDatePickerStyle", "wheel": "WheelDatePickerStyle",
    ])

  private static var declarations: String {
    let parameters = "selection: Binding<Date>, in range: Any = 0, displayedComponents: DatePickerComponents = []"
    return "init(_ title: $Title, \(parameters))\ninit(\(parameters), @ViewBuilder label: () -> Any)"
  }

  private static let facts = """
    var _pickedDate: String { formatted(date: .abbreviated, time: .omitted) }
    var _pickedTime: String { formatted(date: .omitted, time: .shortened) }
    var _pickedMonth: String { formatted(.dateTime.month(.wide).year()) }
    var _pickedDay: Int { Calendar.current.component(.day, from: self) }
    var _pickedWeekday: Int { Calendar.current.component(.weekday, from: self) }
    var _daysInMonth: Int { Calendar.current.range(of: .day, in: .month, for: self)?.count ?? 30 }
    static var _stamps: DateFormatter {
      let formatter = DateFormatter()
      formatter.dateFormat = "yyyy-MM-dd'T'HH:mm"
      return formatter
    }
    var _stamp: String { Date._stamps.string(from: self) }
    func _picking(_ stamp: String) -> Date { Date._stamps.date(from: stamp) ?? self }
    """

  private static func picker(_ use: Use) throws -> View {
    guard let date = try? use.bound("selection"), let stamp = try? date.get("_stamp").value.asString else {
      return try face(use)
    }
    let touch = use.entry(.date(stamp), named: use.words(among: "title") ?? "Date") {
      try use.write(date.call("_picking(_:)", .string($0)).value, to: "selection")
    }
    return try face(use).touching(touch)
  }

  private static func face(_ use: Use) throws -> View {
    let components = try use.read("displayedComponents") { try $0.value.field(0).asInt } ?? 3
    let style = use.styleName("datePickerStyle")
    let hasDate = components & 1 != 0
    let time = try components & 2 != 0 ? [pill("_pickedTime", or: "Time", use)] : []
    if style == "graphical", hasDate, let month = try use.readBound("selection", { try month(of: $0, use) }) {
      let caption = try use.builder.text("Time", in: use.environment)
      return .vStack([month] + time.map { View.labelled($0, by: caption).padding(.horizontal) })
    }
    if style == "wheel" { use.note(.ignored, "the wheels of a date picker are drawn as a compact one") }
    let date = try hasDate ? [pill("_pickedDate", or: "Date", use)] : []
    return try use.labelled(View.hStack(spacing: 5, date + time).fixedSize())
  }

  private static func pill(_ fact: String, or placeholder: String, _ use: Use) throws -> View {
    let words = try use.readBound("selection") { try $0.get(fact).value.asString }
    let text = try text(words ?? placeholder, font: DesignToken.Font(.body), colour: "label", use)
    return text.inDatePill(look: use.environment.controlLook)
  }

  private static func month(of date: TypedValue, _ use: Use) throws -> View {
    let day = try date.get("_pickedDay").value.asInt
    let weekday = try date.get("_pickedWeekday").value.asInt
    let count = min(max(try date.get("_daysInMonth").value.asInt, 1), 31)
    let days = try (1...count).map {
      try text("\($0)", font: DesignToken.Font(size: 20), colour: $0 == day ? "white" : "label", use)
    }
    let weekdays = try ["SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT"].map {
      try text($0, font: DesignToken.Font(.footnote, weight: 600), colour: "tertiaryLabel", use)
    }
    var tinted = use.environment
    tinted.foregrounds = [tinted.tintOrAccent]
    tinted.text.font = DesignToken.Font(.title3, weight: 500)
    let arrows = ["chevron.backward", "chevron.forward"].map { use.builder.symbol($0, in: tinted) }
    let name = try text(
      date.get("_pickedMonth").value.asString, font: DesignToken.Font(.headline), colour: "label", use)
    return .month(
      heading: .labelled(.hStack(spacing: 28, arrows), by: name), weekdays: weekdays,
      blanks: (weekday - day + 35) % 7, days: days, selected: day - 1, look: use.environment.controlLook)
  }

  private static func text(_ words: String, font: DesignToken.Font, colour: String, _ use: Use) throws -> View {
    var environment = use.environment
    environment.text = TextSettings()
    environment.text.font = font
    environment.foregrounds = [Fill(system: environment.isEnabled ? colour : "tertiaryLabel")]
    return try use.builder.text(words, in: environment)
  }
}
