import PlainText
import SwiftOutline

/// Reads Xcode's preview macros. Each is one story.
///
///     #Preview("Empty", traits: .sizeThatFitsLayout) { Card() }
enum PreviewMacros {
  /// Searches the tokens and not the outline, so that a brace left open above a preview does not hide it.
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let macros = tokens.calls(of: "#Preview", in: tokens.indices).filter { $0.call.body != nil }
    guard !macros.isEmpty else { return [] }
    // A doc comment stands before the macro's attributes, such as `@available`, and only the outline knows those.
    let expansions = file.declarations.filter { $0.kind == .macroExpansion }
    let firstTokens = Dictionary(expansions.map { ($0.keyword, $0.tokens.lowerBound) }) { first, _ in first }

    // Prefire records every preview that has no `.prefireIgnored()`, unless the file opts in with `.prefireEnabled()`.
    let optsIn = !tokens.positions(of: "prefireEnabled", in: tokens.indices).isEmpty
    func isRecordedByPrefire(_ macro: Range<Int>) -> Bool {
      if optsIn { return macro.contains { tokens.has("prefireEnabled", at: $0) } }
      return !macro.contains { tokens.has("prefireIgnored", at: $0) }
    }

    var recordedCount = 0
    var oldCount = 0
    var previousEnd = 0
    return macros.compactMap { start, call in
      guard let body = call.body, start >= previousEnd else { return nil }
      previousEnd = call.end
      let prefireIndex = isRecordedByPrefire(start..<call.end) ? recordedCount : nil
      if prefireIndex != nil { recordedCount += 1 }
      let isReadByLines = tokens.isInFirstColumn(at: start) && tokens.line(at: call.end - 1) > tokens.line(at: start)
      let oldIndex = prefireIndex != nil && isReadByLines ? oldCount : nil
      if oldIndex != nil { oldCount += 1 }
      let takesArguments = call["arguments"] != nil
      let code = takesArguments ? tokens.code(ofClosureAt: body) : tokens.bytes(insideGroupAt: body)
      var story = StoryFacts(
        .macro(index: prefireIndex, oldIndex: oldIndex), name: call.string(nil)?.trimmed.nonEmpty,
        declaration: "#Preview",
        line: tokens.line(at: start),
        code: [code] + call.labelledClosures.map { tokens.bytes(of: $0) },
        doc: file.doc(before: firstTokens[start] ?? start))
      story.takesArguments = takesArguments
      if let closure = call.closure {
        story.settings = [takesArguments ? tokens[start].start..<code.lowerBound : tokens.bytes(of: start..<closure)]
      }
      return story
    }
  }
}

extension SourceTokens {
  fileprivate func isInFirstColumn(at index: Int) -> Bool {
    self[index].start == 0 || text.bytes[self[index].start - 1].isLineEnd
  }
}
