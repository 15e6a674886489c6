import Catalog
import Interpreter
import SwiftProgram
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
    let isBordered = use.styleName("textFieldStyle") == "roundedBorder"
    let box = isBordered ? use.counted(line.inRoundedBorder(look: use.environment.controlLook)) : line
    return box.touching(use.typing(over: words, isMultiline: isMultiline))
  }

  private static func prompt(of use: Use) throws -> View {
    let faint = use.changing { $0.foregrounds = [Fill(system: "placeholderText")] }
    let views = try use["prompt"] == nil ? faint.titledLabel() : faint.views("prompt")
    return try views.first ?? use.builder.text("", in: use.environment)
  }

  private static func editor(_ use: Use) throws -> View {
    let environment = use.environment
    let words = try text(of: use) ?? ""
    let page = try use.builder.text(words, in: environment)
      .fixedSize(horizontal: false).padding(.horizontal, 5).padding(.vertical, 8)
      .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: .topLeading).clipped()
      .touching(use.typing(over: words, isMultiline: true))
    let background = environment.settings["scrollContentBackground"].flatMap { try? $0["visibility"]?.caseName }
    guard background != "hidden", environment.controlPlace != .listRow else { return use.counted(page) }
    return use.counted(page.background(.colour(environment.colour(system: "systemBackground"))))
  }
}

extension Use {
  /// What typing in a field does. Its text is the argument `text`, or else `value` is a number.
  func typing(over words: String, isMultiline: Bool = false, orNamed fallback: String = "Text field") -> Touch? {
    let isSecure = call.member.owner?.name == "SecureField"
    let kind = Sketch.Target.Kind.field(text: isSecure ? "" : words, isSecure: isSecure, isMultiline: isMultiline)
    return entry(kind, named: self.words(among: "title", "prompt") ?? fallback) { typed in
      let line = isMultiline ? typed : String(typed.prefix { !$0.isNewline })
      if self["value"] == nil { try write(.string(line), to: "text") } else { try write(number: line, to: "value") }
      guard line != typed else { return }
      _ = try self["onCommit"]?()
      _ = try setting("onSubmit")?["action"]?()
    }
  }

  /// Assigns a number to a `Binding` of any type of number. A text that is no such number changes nothing.
  func write(number text: String, to name: String) throws {
    guard let held = self[name]?.type.parts.first else { return }
    if text.isEmpty, held.wrapped != nil { return try write(.null, to: name) }
    let type = held.wrapped ?? held
    guard let number = Double(text), number.isFinite else { return }
    if let format = type.integer {
      try Int128(exactly: number.rounded()).flatMap(format.stored(exactly:)).map { try write(.int($0), to: name) }
    } else if [.double, .cgFloat, .float].contains(type.builtin) {
      try write(.double(type.builtin == .float ? Double(Float(number)) : number), to: name)
    }
  }
}
