import AppLibrary
import Catalog
import DisplayList
import Interpreter
import Markdown
import PlainText
import StyleLibrary
import Styles
import SwiftProgram

/// A stretch of text, or an image in a line of text, with the environment that styles it.
struct TextSpan {
  var text: String
  var environment: Environment
  var image: ImageDescription?
  /// The size of the image, and how far it stands above the baseline, if these are not its own.
  var imageBounds: Rect?
  var background: Fill?
  /// Whether it stands for text that is not known.
  var isPlaceholder = false
  var isTranslated = false

  init(_ text: String, in environment: Environment) {
    self.text = text
    self.environment = environment
  }

  fileprivate mutating func apply(_ style: InlineMarkdown.Style) {
    if style.isStrong { environment.text.isBold = true }
    if style.isEmphasised { environment.text.isItalic = true }
    if style.isCode { environment.text.design = .monospaced }
    if style.isStruckThrough { environment.text.strikethrough = TextSettings.Line() }
    if style.link != nil { environment.foregrounds = [environment.tintOrAccent] }
  }
}

extension TreeBuilder {
  /// The spans of a `Text`, or of anything that one can be made from. What is not known gives a placeholder.
  ///
  /// - Parameter code: The code that gave the value, after which a placeholder is named.
  func spans(
    of written: TypedValue, table: String? = nil, bundle: Value = .null, code: String? = nil,
    in environment: Environment
  ) throws
    -> [TextSpan]
  {
    try interpreter.budget.descend()
    guard let value = written.content else { return [] }
    do {
      if let cause = value.value.unknown { throw Abandon(cause) }
      return try knownSpans(of: value, table: table, bundle: bundle, in: environment)
    } catch {
      return [placeholder(code: code, because: try cause(of: error), in: environment)]
    }
  }

  private func knownSpans(of value: TypedValue, table: String?, bundle: Value, in environment: Environment) throws
    -> [TextSpan]
  {
    if let use = use(of: value, in: environment), case .text(let make) = use.meaning { return try make(use) }
    let near = environment.location?.file ?? file
    switch value.type.nominal?.name {
    case "LocalizedStringKey":
      let asker = ResourceAsker(file: near, bundle: bundle)
      let text = try LocalisedText(
        key: value.value, table: table, language: environment.language, for: asker, in: interpreter)
      return try spans(of: text, in: environment)
    case "LocalizedStringResource":
      let text = try LocalisedText(resource: value.value, language: environment.language, near: near, in: interpreter)
      return try spans(of: text, in: environment)
    case "AttributedString":
      return try AttributedRun.all(in: value.value, interpreter).map { span(of: $0, in: environment) }
    case "Image":
      var span = TextSpan("", in: environment)
      span.image = try image(of: value, in: environment)
      return [span]
    default:
      var span = TextSpan(try value.type.describe(value.value), in: environment)
      span.isTranslated = interpreter.hasTranslated(span.text)
      return [span]
    }
  }

  private func spans(of text: LocalisedText, in environment: Environment) throws -> [TextSpan] {
    try text.styledPieces.flatMap { styled -> [TextSpan] in
      var span = TextSpan("", in: environment)
      span.isTranslated = text.isTranslated
      span.apply(styled.style)
      switch styled.piece {
      case .literal(let words), .argument(let words): span.text = words
      case .opaque(let value, let type): return try spans(of: TypedValue(value, type), in: span.environment)
      case .unknown(let cause): return [placeholder(code: nil, because: cause, in: span.environment)]
      }
      return [span]
    }
  }

  private func span(of run: AttributedRun, in environment: Environment) -> TextSpan {
    func fill(_ value: Value?) -> Fill? { (try? value?.asNative(Colour.self)).map { Fill(.colour($0)) } }
    var span = TextSpan(run.text, in: environment)
    span.apply(run.style)
    span.background = fill(run.backgroundColour)
    if let colour = fill(run.foregroundColour) { span.environment.foregrounds = [colour] }
    if let font = try? run.font?.asNative(DesignToken.Font.self) { span.environment.text.font = font }
    if let line = run.underline { span.environment.text.underline = TextSettings.Line(fill: fill(line.colour)) }
    if let line = run.strikethrough { span.environment.text.strikethrough = TextSettings.Line(fill: fill(line.colour)) }
    if let kerning = run.tracking ?? run.kern { span.environment.text.kerning = kerning }
    if let offset = run.baselineOffset { span.environment.text.baselineOffset = offset }
    if let image = try? run.attachment?.get("image").content {
      span.image = try? self.image(of: image, in: environment)
      span.imageBounds = (try? run.attachment?.get("bounds").value.asRect).flatMap { $0.size == .zero ? nil : $0 }
    }
    if let cause = run.unknown {
      note(.ignored, "some attributes of a text are ignored, since \(cause.reason)", at: environment.location)
    }
    return span
  }

  private func placeholder(code: String?, because cause: Unknown, in environment: Environment) -> TextSpan {
    note(
      .placeholder, "a placeholder stands in for a text, since \(cause.reason)",
      at: cause.location ?? environment.location)
    let quoted = cause.reason.split(separator: "`", omittingEmptySubsequences: false).dropFirst().first.map(String.init)
    var span = TextSpan(Self.words(naming: code ?? quoted ?? ""), in: environment)
    span.isPlaceholder = true
    return span
  }

  /// `viewModel.orderTitle ?? ""` gives "Order title".
  private static func words(naming code: String) -> String {
    let chain = code.prefix { $0.isLetter || $0.isNumber || "._?!$".contains($0) }
    let names = chain.split { !$0.isLetter && !$0.isNumber }.map(String.init)
    let saysNothing: Set = [
      "description", "formatted", "localized", "rawValue", "string", "text", "value", "wrappedValue",
    ]
    let name = names.last { !saysNothing.contains($0) && $0.first?.isLetter == true } ?? "text"
    let sentence = name.identifierWords.map(\.lowered).joined(separator: " ")
    return sentence.prefix(1).uppercased() + sentence.dropFirst()
  }
}

extension Use {
  /// The spans of an argument that is any kind of text.
  func spans(_ name: String) throws -> [TextSpan] {
    guard let value = call[name] else { return [] }
    return try builder.spans(
      of: value, table: string("tableName"), bundle: bundle, code: call.code(of: name), in: environment)
  }

  /// The argument `bundle`, which may be unknown.
  var bundle: Value { call["bundle"]?.value ?? .null }

  /// The words of an argument that is any kind of text, if they are known. Nothing is noted, since they are not drawn.
  func spokenText(_ name: String) throws -> String? {
    let findings = builder.findings
    defer { builder.findings = findings }
    let spans = try spans(name)
    return spans.contains(where: \.isPlaceholder) ? nil : spans.map(\.text).joined()
  }
}
