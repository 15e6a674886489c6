import AppLibrary
import Catalog
import DisplayList
import Interpreter
import Styles
import SwiftProgram
import Typesetting
import ViewLayout

/// What the bindings of another framework may use of a drawing: its colours, fonts, images, notes and SwiftUI views.
package struct Easel {
  let builder: TreeBuilder
  var environment: Environment

  package init(_ call: NativeCall) throws {
    builder = try call.builder
    environment = Environment(builder.conditions)
    environment.accent = builder.accentColour
  }

  init(_ use: Use) {
    builder = use.builder
    environment = use.environment
  }

  package var interpreter: Interpreter { builder.interpreter }
  package var conditions: Conditions { builder.conditions }
  /// It is an `EnvironmentValues`.
  package var environmentValues: Value { .wrapping(environment) }

  package var isDark: Bool {
    get { environment.isDark }
    set { environment.isDark = newValue }
  }

  package var isRightToLeft: Bool {
    get { environment.isRightToLeft }
    set { environment.isRightToLeft = newValue }
  }

  package var textSize: TextSize {
    get { environment.textSize }
    set { environment.textSize = newValue }
  }

  package var location: SourceLocation? {
    get { environment.location }
    set { environment.location = newValue }
  }

  package func makeLayoutContext() -> LayoutContext { builder.makeLayoutContext() }

  package func note(_ kind: Drawing.Note.Kind, _ message: String, at place: SourceLocation? = nil) {
    builder.note(kind, message, at: place ?? location)
  }

  /// Notes something about code that may have run before the last round of the drawing.
  package func keep(_ note: Drawing.Note) {
    guard builder.lastingNotes.count < Findings.mostNotes, !builder.lastingNotes.contains(note) else { return }
    builder.lastingNotes.append(note)
  }

  /// Does work that may meet something unknown. If it does, this notes that and returns nil.
  package func attempt<Result>(_ work: () throws -> Result) throws -> Result? {
    try builder.attempt(in: environment, work)
  }

  /// Why some interpreted code gave no value. An error that must end the whole drawing is thrown on.
  package func cause(of error: any Error) throws -> Unknown { try builder.cause(of: error) }

  package func settingAside<Result>(_ work: () throws -> Result) rethrows -> (result: Result, remarks: Remarks) {
    try builder.settingAside(work)
  }

  package func adopt(_ remarks: Remarks) { builder.adopt(remarks) }

  package func countLeaf() { builder.countLeaf(in: environment) }

  /// Gives a layer's background, and counts it if it can be seen.
  package func background(_ written: TypedValue) throws -> SolidColour? {
    let (colour, remarks) = try settingAside { try self.colour(written) }
    adopt(remarks)
    guard let colour, colour.alpha > 0 else { return nil }
    countLeaf()
    if remarks.isMarked {
      builder.findings.tally.greyBackgrounds += 1
    } else {
      builder.findings.tally.knownBackgrounds += 1
    }
    return colour
  }

  /// Gives nil for nil. A colour that is not known gives a grey, which is noted.
  package func colour(_ written: TypedValue) throws -> SolidColour? {
    try builder.fillOrPlaceholder(of: written, in: environment)?.colour(in: environment)
  }

  package func metrics(ofFont font: Value) throws -> FontMetrics {
    builder.typesetter.metrics(of: try using(font: font).environment.font)
  }

  /// Styles a `String` or an `AttributedString`. The font and the colour are for the parts that have none.
  package func styledText(_ content: TypedValue, font: Value, colour: TypedValue, linkColour: TypedValue) throws
    -> StyledText
  {
    var inner = try using(font: font).environment
    inner.foregrounds = try builder.fillOrPlaceholder(of: colour, in: inner).map { [$0] } ?? []
    inner.tint = try builder.fillOrPlaceholder(of: linkColour, in: inner)
    let spans = try builder.spans(of: content, in: inner)
    try interpreter.budget.charge(TreeBuilder.stepsPerByte * spans.reduce(0) { $0 + $1.text.utf8.count })
    return try builder.styled(spans.isEmpty ? [TextSpan("", in: inner)] : spans, in: inner)
  }

  /// The `NSParagraphStyle` that an `AttributedString` starts with.
  package func paragraphStyle(of content: TypedValue) -> TypedValue? {
    guard let text = content.content, text.type.nominal?.name == "AttributedString" else { return nil }
    return (try? AttributedRun.all(in: text.value, interpreter))?.lazy.compactMap(\.paragraphStyle).first
  }

  package func shape(_ text: StyledText) throws -> ShapedText { try builder.typesetter.shape(text) }

  /// Builds a SwiftUI view, whose state lasts for as long as it is built under the same number.
  package func view(of content: TypedValue, number: Int) throws -> View {
    try builder.views(of: content, in: environment.inside("embedded").inside(number)).stacked
  }

  package func standIn(because cause: Unknown) -> View { builder.standIn(because: cause, in: environment).stacked }

  /// Makes a value once for this place in the tree, and gives the same one in later rounds.
  package func kept(_ name: String, make: () throws -> TypedValue) rethrows -> TypedValue {
    try builder.results.result(at: environment.inside(name), of: [], followsReadings: false, in: interpreter.heap, make)
  }

  /// Runs code as a `body` is run: again only when its inputs or something that it observes have changed.
  package func update(for input: Value, _ run: () throws -> TypedValue) rethrows {
    _ = try builder.results.result(
      at: environment.inside("update"), of: [input, environmentValues], in: interpreter.heap, run)
  }

  private func using(font: Value) throws -> Easel {
    var inner = self
    inner.environment.text = TextSettings()
    inner.environment.text.font = try attempt { try font.asNative(DesignToken.Font.self) } ?? DesignToken.Font(size: 17)
    return inner
  }
}

extension LibraryTable.Entry {
  /// An initialiser with one parameter, `content`, of a SwiftUI view that another framework makes.
  package static func embedding(_ declaration: String, _ make: @escaping @Sendable (TypedValue, Easel) throws -> View)
    -> Self
  {
    .recorded(
      declaration, meaning: Meaning.views { use in try use["content"].map { [try make($0, Easel(use))] } ?? [] })
  }
}
