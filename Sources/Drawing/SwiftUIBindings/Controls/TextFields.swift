import Interpreter
import SystemViews
import ViewLayout

/// `TextField`, `SecureField` and `TextEditor`.
enum TextFields {
  static let tables: [LibraryTable] = types + styles

  private static let types: [LibraryTable] = [
    .swiftUI("struct TextField: View", [.view(plain + "\n" + further) { try field($0, content: text) }]),
    .swiftUI("struct SecureField: View", [.view(plain) { try field($0, content: dots) }]),
    .swiftUI("struct TextEditor: View", [.view("init(text: Binding<String>)", editor)]),
    .swiftUI(
      "protocol TextFieldStyle",
      source:
        "typealias _Label = _View\nassociatedtype _Body\n@ViewBuilder func _body(configuration: TextField) -> _Body"),
    .modifiers([.controlStyle("func textFieldStyle(_ style: any TextFieldStyle)")]),
  ]

  private static let styles = LibraryTable.styles(
    of: "TextFieldStyle",
    [
      "automatic": "DefaultTextFieldStyle", "plain": "PlainTextFieldStyle",
      "roundedBorder": "RoundedBorderTextFieldStyle",
    ])

  private static let plain = """
    init(_ title: $Title, text: Binding<String>, prompt: Text? = nil)
    init(text: Binding<String>, prompt: Text? = nil, @ViewBuilder label: () -> Any)
    init(_ title: $Title, text: Binding<String>, onCommit: @escaping () -> Void)
    """

  private static let further = """
    init(_ title: $Title, text: Binding<String>, prompt: Text? = nil, axis: Axis)
    init(text: Binding<String>, prompt: Text? = nil, axis: Axis, @ViewBuilder label: () -> Any)
    init(_ title: $Title, text: Binding<String>, onEditingChanged: @escaping (Bool) -> Void, onCommit: () -> Void = {})
    init<F: FormatStyle>(_ title: $Title, value: Binding<F.FormatInput>, format: F, prompt: Text? = nil)
    init<F: FormatStyle>(_ title: $Title, value: Binding<F.FormatInput?>, format: F, prompt: Text? = nil)
    init<Value>(_ title: $Title, value: Binding<Value>, formatter: Formatter, prompt: Text? = nil)
    """

  /// No field is wide enough for more dots than this.
  private static let mostDots = 100

  private static func text(of use: Use) throws -> String? {
    guard use["value"] != nil else { return try use.readBound("text") { try $0.value.asString } }
    return try use.readBound("value") { value in
      if let format = use["format"] { return try format.call("format(_:)", value.value).value.asString }
      let words = try use["formatter"]?.call("string(for:)", .optional(value.type.box(value.value)))
      return try words?.content?.value.asString ?? ""
    }
  }

  private static func dots(of use: Use) throws -> String? {
    try text(of: use).map { String(repeating: "•", count: $0.prefix(mostDots).count) }
  }

  private static func field(_ use: Use, content: @escaping (Use) throws -> String?) throws -> View {
    let own = try use.ownStyle("textFieldStyle", method: "_body(configuration:)") {
      try use.part { [try field($0, content: content)] }
    }
    if let own { return own.stacked }
    let isMultiline = try use.caseName("axis") == "vertical"
    let inner = use.changing { environment in
      guard !isMultiline else { return }
      environment.text.lineLimit = 1
      environment.text.minimumLines = 0
    }
    let words = try content(use) ?? ""
    let shown = try words.isEmpty ? prompt(of: inner) : use.builder.text(words, in: inner.environment)
    let alignment: Alignment =
      switch use.environment.text.alignment {
      case .centre: .centre
      case .trailing: .trailing
      default: .leading
      }
    // UIKit's field is a little higher than its line: 22 points for the 20.33 of body text.
    let line = shown.fixedSize(horizontal: false).padding(Insets(top: 2.0 / 3, bottom: 1))
      .frame(minWidth: 0, maxWidth: .infinity, alignment: alignment)
    guard use.styleName("textFieldStyle") == "roundedBorder" else { return line }
    return use.counted(line.inRoundedBorder(look: use.environment.controlLook))
  }

  private static func prompt(of use: Use) throws -> View {
    let faint = use.changing { $0.foregrounds = [Fill(system: "placeholderText")] }
    let views = try use["prompt"] == nil ? faint.titledLabel() : faint.views("prompt")
    return try views.first ?? use.builder.text("", in: use.environment)
  }

  private static func editor(_ use: Use) throws -> View {
    let environment = use.environment
    let page = try use.builder.text(text(of: use) ?? "", in: environment)
      .fixedSize(horizontal: false).padding(.horizontal, 5).padding(.vertical, 8)
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading).clipped()
    let background = environment.settings["scrollContentBackground"].flatMap { try? $0["visibility"]?.caseName }
    guard background != "hidden", environment.controlPlace != .listRow else { return use.counted(page) }
    return use.counted(page.background(.colour(environment.colour(system: "systemBackground"))))
  }
}
