import Catalog
import Interpreter
import Typesetting

/// The modifiers that style text. Most exist twice: on `Text`, where they give a `Text`, and on any view.
enum TextModifiers {
  static let tables: [LibraryTable] = [
    .swiftUI("extension Text", shared.map { .changingText($0.declarations, $0.change) }),
    .modifiers(shared.map { .environment($0.declarations, $0.change) } + paragraph),
    .swiftUI("enum TextAlignment: CaseIterable", source: "case leading, center, trailing"),
    .swiftUI("extension Font", source: "enum Width { case standard, condensed, compressed, expanded }"),
  ]

  private struct Shared {
    let declarations: String
    let change: Use.Change

    init(_ declarations: String, _ change: @escaping Use.Change) {
      self.declarations = declarations
      self.change = change
    }
  }

  private static let shared: [Shared] = [
    Shared("func font(_ font: Font?)") { environment, use in
      environment.text.font = try use.read("font") { try $0.value.asNative(DesignToken.Font.self) }
    },
    Shared("func fontWeight(_ weight: Font.Weight?)") { environment, use in
      environment.text.weight = try use.caseName("weight").flatMap { DesignToken.Font.weights[$0] }
    },
    Shared("func fontDesign(_ design: Font.Design?)") { environment, use in
      environment.text.design = try use.caseName("design").flatMap(FontRequest.Design.init)
    },
    Shared("func fontWidth(_ width: Font.Width?)") { environment, use in
      environment.text.width = try use.caseName("width").flatMap(FontRequest.Width.init) ?? .standard
    },
    Shared("func bold(_ isActive: Bool = true)") { $0.text.isBold = try $1.isActive() },
    Shared("func italic(_ isActive: Bool = true)") { $0.text.isItalic = try $1.isActive() },
    Shared("func monospaced(_ isActive: Bool = true)") { $0.text.design = try $1.isActive() ? .monospaced : nil },
    Shared("func monospacedDigit()") { environment, _ in environment.text.hasMonospacedDigits = true },
    Shared("func kerning(_ length: CGFloat)\nfunc tracking(_ length: CGFloat)") {
      $0.text.kerning = try $1.number("length") ?? 0
    },
    Shared("func baselineOffset(_ length: CGFloat)") { $0.text.baselineOffset = try $1.number("length") ?? 0 },
    Shared("func underline(_ isActive: Bool = true, color: Color? = nil)") { $0.text.underline = try $1.line() },
    Shared("func strikethrough(_ isActive: Bool = true, color: Color? = nil)") {
      $0.text.strikethrough = try $1.line()
    },
    Shared("func foregroundColor(_ style: Color?)\nfunc foregroundStyle(_ style: $Style)") { environment, use in
      if let fill = try use.fill("style") { environment.foregrounds = [fill] }
    },
  ]

  private static let paragraph: [Binding] = [
    .environment(
      """
      func foregroundStyle(_ first: $Style, _ second: $Style)
      func foregroundStyle(_ first: $Style, _ second: $Style, _ third: $Style)
      """
    ) { environment, use in environment.foregrounds = try ["first", "second", "third"].compactMap(use.fill) },
    .environment("func multilineTextAlignment(_ alignment: TextAlignment)") { environment, use in
      let alignments: [String?: StyledText.Alignment] = ["center": .centre, "trailing": .trailing]
      environment.text.alignment = alignments[try use.caseName("alignment")] ?? .leading
    },
    .environment("func lineLimit(_ count: Int?)\nfunc lineLimit(_ count: Int, reservesSpace: Bool)") {
      environment, use in
      environment.text.lineLimit = try use.integer("count")
      environment.text.minimumLines = try use.flag("reservesSpace") == true ? environment.text.lineLimit ?? 0 : 0
    },
    .environment(
      """
      func lineLimit(_ range: ClosedRange<Int>)
      func lineLimit(_ range: PartialRangeFrom<Int>)
      func lineLimit(_ range: PartialRangeThrough<Int>)
      """
    ) { environment, use in
      environment.text.minimumLines = (try? use["range"]?.get("lowerBound").value.asInt) ?? 0
      environment.text.lineLimit = try? use["range"]?.get("upperBound").value.asInt
    },
    .environment("func truncationMode(_ mode: Text.TruncationMode)") { environment, use in
      let modes: [String?: StyledText.Truncation] = ["head": .head, "middle": .middle]
      environment.text.truncation = modes[try use.caseName("mode")] ?? .tail
    },
    .environment("func minimumScaleFactor(_ factor: CGFloat)") {
      $0.text.minimumScaleFactor = try $1.number("factor") ?? 1
    },
    .environment("func lineSpacing(_ length: CGFloat)") { $0.text.lineSpacing = try $1.number("length") ?? 0 },
    .environment("func textCase(_ letterCase: Text.Case?)") { environment, use in
      environment.text.letterCase = try use.caseName("letterCase").map { $0 == "uppercase" ? .upper : .lower }
      // A list puts its headers in capitals only if the app has not chosen a case.
      environment.settings[use.name] = use.call
    },
  ]
}

extension Use {
  fileprivate func isActive() throws -> Bool { try call["isActive"] == nil || flag("isActive") == true }

  fileprivate func line() throws -> TextSettings.Line? {
    try isActive() ? TextSettings.Line(fill: knownFill("color")) : nil
  }
}
