import SwiftOutline

/// Quick's `it("...") { }`, inside `describe`, `context` and `sharedExamples`.
enum QuickExamples {
  private struct Group {
    let text: String
    let end: Int
    let isShared: Bool
  }

  /// Deeper groups add nothing to a name that a file system would accept.
  private static let deepest = 32

  static func read(_ file: SwiftFile) -> [StoryFacts] {
    guard usesQuick(file) else { return [] }
    let tokens = file.tokens
    var suites = file.declarations.filter { $0.parent == nil }[...]
    var groups: [Group] = []
    var examples: [StoryFacts] = []
    for index in tokens.indices where tokens.kind(at: index + 2) == .stringStart && tokens[index].kind == .identifier {
      guard let call = Call(named: index, in: tokens), let body = call.body,
        let text = tokens.stringLiteral(at: index + 2)?.segments.joined(separator: "…").composed
      else { continue }
      while let last = groups.last, last.end <= index { groups.removeLast() }
      suites = suites.drop { $0.tokens.upperBound <= index }
      switch tokens.spelling(at: index) {
      case "describe", "context", "fdescribe", "fcontext", "xdescribe", "xcontext", "sharedExamples":
        guard groups.count < deepest else { break }
        groups.append(Group(text: text, end: call.end, isShared: tokens.has("sharedExamples", at: index)))
      case "it", "fit", "xit":
        let shared = groups.lastIndex(where: \.isShared)
        let path = groups[(shared ?? 0)...].map(\.text) + [text]
        examples.append(
          StoryFacts(
            .example(suite: suites.first?.name, path: path, isShared: shared != nil), name: text, declaration: text,
            line: tokens.line(at: index), code: [tokens.code(ofClosureAt: body)], doc: file.doc(before: index)))
      default: break
      }
    }
    return examples
  }

  static func behaviours(in file: SwiftFile) -> [String] {
    guard usesQuick(file) else { return [] }
    return Set(file.tokens.calls(of: "itBehavesLike", in: 0..<file.tokens.count).compactMap { $0.call.string(nil) })
      .sorted()
  }

  private static func usesQuick(_ file: SwiftFile) -> Bool {
    file.imports.contains("Quick") || file.declarations.contains { $0.inherited.contains("QuickSpec") }
  }
}
