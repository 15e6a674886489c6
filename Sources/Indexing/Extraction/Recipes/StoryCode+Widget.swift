import Catalog
import SwiftOutline

extension StoryCode {
  /// Reads `#Preview(as: .systemSmall) { SomeWidget() } timeline: { … }`, whose closures may also stand among its
  /// arguments. Fails for any other story.
  init?(widgetPreviewAround code: Range<Int>, in tokens: SourceTokens) {
    guard let start = tokens.positions(of: "#Preview", in: 0..<code.lowerBound).last,
      let call = CallSyntax(named: start, in: tokens), code.lowerBound < call.end,
      let family = call["as"]?.last,
      let widget = call["widget"]?.first ?? call.closure, tokens.kind(at: widget) == .openBrace
    else { return nil }
    let trailing = call.labelledClosures.first { tokens.has("timeline", at: $0.lowerBound) }?.dropFirst(2).first
    let brace = call["timeline"]?.first ?? (call["widget"] == nil ? trailing : call.closure)
    let timeline = brace.flatMap { tokens.kind(at: $0) == .openBrace ? tokens.inside(groupAt: $0) : nil }
    self.init(statements: tokens.inside(groupAt: widget))
    self.widget = Widget(family: tokens.spelling(at: family), timeline: timeline)
  }
}
