import PlainText
import SwiftOutline

/// `#Preview("Name", traits: ...) { }`.
enum PreviewMacros {
  /// Searches the tokens and not the outline, so that a brace left open above a preview does not hide it.
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let macros = tokens.calls(of: "#Preview", in: 0..<tokens.count).filter { $0.call.body != nil }
    guard !macros.isEmpty else { return [] }
    let firstTokens = Dictionary(
      file.declarations.filter { $0.kind == .macroExpansion }.map { ($0.keyword, $0.tokens.lowerBound) }
    ) { first, _ in first }
    let optsIn = !tokens.positions(of: "prefireEnabled", in: tokens.indices).isEmpty

    var recorded = 0
    var previousEnd = 0
    return macros.compactMap { start, call in
      guard let body = call.body, start >= previousEnd else { return nil }
      previousEnd = call.end
      let isRecorded =
        optsIn
        ? (start..<call.end).contains { tokens.has("prefireEnabled", at: $0) }
        : !(start..<call.end).contains { tokens.has("prefireIgnored", at: $0) }
      defer { recorded += isRecorded ? 1 : 0 }
      var story = StoryFacts(
        .macro(index: isRecorded ? recorded : nil), name: call.string(nil)?.trimmed.nonEmpty, declaration: "#Preview",
        line: tokens.line(at: start),
        code: [tokens.bytes(insideGroupAt: body)] + call.labelledClosures.map { tokens.bytes(of: $0) },
        doc: file.doc(before: firstTokens[start] ?? start))
      story.settings = call.closure.map { [tokens.bytes(of: start..<$0)] } ?? []
      return story
    }
  }
}
