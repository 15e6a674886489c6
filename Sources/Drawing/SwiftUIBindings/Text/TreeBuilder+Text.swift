import DisplayList
import Interpreter
import Typesetting
import ViewLayout

// These set spans as one text.
extension TreeBuilder {
  /// Shaping a character takes about as long as this many steps of running code.
  static let stepsPerByte = 4
  private static let emptyHeight = 14.0

  func text(_ spans: [TextSpan], in environment: Environment) throws -> View {
    try interpreter.budget.charge(Self.stepsPerByte * spans.reduce(0) { $0 + $1.text.utf8.count })
    if spans.contains(where: { $0.image != nil || !$0.text.isEmpty }) { countLeaf(in: environment) }
    let spans = spans.isEmpty ? [TextSpan("", in: environment)] : spans
    let fill = spans[0].environment.foreground
    let subject = Subject.font(spans[0].environment.writtenFont)
    guard case .gradient = fill.kind else {
      let view = try View.text(styled(spans, in: environment), typesetter: typesetter, subject: subject)
      return environment.isEnabled ? view : give(.disabled, to: view)
    }
    // A gradient spans the whole text, whose frame is not known until it is placed.
    var styled = try styled(spans, in: environment)
    for index in styled.runs.indices { styled.runs[index].paint = .colour(.black) }
    let shaped = try typesetter.shape(styled)
    return View.text(shaped, string: styled.readableText, subject: subject).onPlacement { placed, slot in
      let letters = placed.displayList
      let field = fill.items(filling: Path(slot.frame), over: slot.frame, in: environment)
      placed.children = placed.children.map(\.unpainted)
      placed.items = [.group(field, .mask(letters))]
    }
  }

  /// The view of a `Text`. An empty one has no character to take a font from, and so has the height of a default line.
  func view(of spans: [TextSpan], in environment: Environment) throws -> View {
    let isEmpty = spans.allSatisfy { $0.text.isEmpty && $0.image == nil } && environment.text.minimumLines == 0
    let view = try text(spans, in: environment)
    return isEmpty ? view.frame(height: Self.emptyHeight) : view
  }

  /// A text of our own, such as a button's "Cancel".
  func text(_ words: String, in environment: Environment) throws -> View {
    try text([TextSpan(words, in: environment)], in: environment)
  }

  func styled(_ spans: [TextSpan], in environment: Environment) throws -> StyledText {
    let settings = environment.text
    var text = StyledText(try spans.map(run))
    text.alignment = settings.alignment
    text.lineLimit = settings.lineLimit
    text.minimumLines = settings.minimumLines
    text.truncation = settings.truncation
    text.minimumScaleFactor = settings.minimumScaleFactor
    text.lineSpacing = settings.lineSpacing
    text.isRightToLeft = environment.isRightToLeft
    text.language = environment.language
    text.isRedacted = environment.isRedacted
    text.isTranslated = spans.contains(where: \.isTranslated)
    return text
  }

  private func run(of span: TextSpan) throws -> TextRun {
    let environment = span.environment
    let settings = environment.text
    func paint(_ fill: Fill?) -> Paint { .colour((fill ?? environment.foreground).colour(in: environment)) }
    let words =
      switch settings.letterCase {
      case .upper: span.text.uppercased()
      case .lower: span.text.lowercased()
      case nil: span.text
      }
    var run = TextRun(words, font: environment.font, paint: paint(nil))
    run.kerning = settings.kerning
    run.baselineOffset = settings.baselineOffset
    run.underline = settings.underline.map { paint($0.fill) }
    run.strikethrough = settings.strikethrough.map { paint($0.fill) }
    run.background = span.background.map(paint)
    run.isMarked = span.isPlaceholder
    if let image = span.image.flatMap({ PaintedImage($0, self, in: environment) }) {
      let descent = span.imageBounds.map { -$0.minY } ?? image.baseline.map { image.size.height - $0 } ?? 0
      let size = span.imageBounds?.size ?? image.size
      run.attachment = TextAttachment(size: size, descent: descent, items: image.paint(Rect(origin: .zero, size: size)))
    }
    return run
  }
}

extension Placed {
  fileprivate var unpainted: Placed {
    var bare = self
    bare.items = []
    bare.children = children.map(\.unpainted)
    return bare
  }
}

extension Use {
  /// The views of an argument that is a view, a closure that gives views, or any kind of text.
  func label(_ name: String, _ change: (inout Environment) throws -> Void = { _ in }) throws -> [View] {
    guard let argument = self[name] else { return [] }
    let isTitle = ["LocalizedStringKey", "LocalizedStringResource", "String"].contains(argument.type.nominal?.name)
    guard isTitle else { return try views(name, change) }
    let inner = try changing(change)
    let spans = try inner.spans(name)
    let isMarked = environment.isGuessed || spans.contains(where: \.isPlaceholder)
    return [
      try builder.text(spans, in: inner.environment).from(Origin("Text", at: environment.location, isMarked: isMarked))
    ]
  }
}
