import Catalog
import PlainText
import SwiftOutline

/// The closure with which a widget makes its view from an entry of its timeline.
///
/// WidgetKit offers no way to call it, so generated code has a copy.
package struct WidgetContent {
  package let hasMargins: Bool
  package let imports: [Recipe.Import]
  private let type: String
  private let parameter: String
  private let code: String
  private let attributes: [String]
  private let conditions: [String]
  private let copies: [Recipe.Helper]

  init(ofType type: String, in file: SwiftFile) throws(Obstacle) {
    let tokens = file.tokens
    let body = file.members(of: type).first { $0.name == "body" }
    let content = body.flatMap(file.content) ?? 0..<0
    let names = content.filter { tokens.isCapitalised(at: $0) && tokens.spelling(at: $0).ends(with: "Configuration") }
    guard let body, let brace = names.lazy.compactMap({ CallSyntax(named: $0, in: tokens)?.body }).first,
      tokens.has("in", at: brace + 2)
    else {
      throw Obstacle(.widget, "shows a widget whose `body` has no closure such as `{ entry in … }`; write it so")
    }
    let context = BuildContext(file)
    var needed = PrivateCopies(in: file, context: context)
    try needed.add(neededBy: Array(tokens.inside(groupAt: brace)), seenFrom: type)
    self.type = type
    parameter = tokens.inline(brace + 1..<brace + 2)
    code = needed.renaming(tokens.text.snippet(tokens.code(ofClosureAt: brace)))
    attributes = file.availability(around: body)
    conditions = context.conditions(at: body.keyword)
    copies = needed.helpers
    imports = context.imports
    hasMargins = !content.contains { tokens.spelling(at: $0).begins(with: "contentMarginsDisabled") }
  }

  /// The declarations that give the widget a property of this name, which is its view of a preview's first entry.
  package func helpers(declaring property: String, for preview: Recipe.Widget, under own: Recipe) -> [Recipe.Helper] {
    let statements = preview.setUp + ["let \(parameter) = \(preview.entry)", code]
    let availability =
      own.availability.isEmpty ? [] : ["@available(\((own.availability + ["*"]).joined(separator: ", ")))"]
    let declaration = statements.joined(separator: "\n")
      .wrapped(in: "@MainActor @ViewBuilder fileprivate var \(property): some SwiftUI.View")
    let whole = declaration.wrapped(
      in: "extension " + type.spelledAsType, after: availability.isEmpty ? attributes : availability)
    return copies + [Recipe.Helper(code: whole, conditions: conditions + own.conditions)]
  }
}
