import Containers
import PlainText
import SwiftOutline

extension ClassFacts {
  /// Each `@interface` and `@implementation`. It goes by the marks that start a line and not by braces, which the
  /// branches of an `#if` may leave unbalanced. Every name in a declaration counts, since macros hide which is the one.
  static func all(inObjectiveC tokens: SourceTokens) -> [ClassFacts] {
    var found = [ClassFacts]()
    var current = ClassFacts?.none
    var isImplementation = false
    func finish(isClosed: Bool) {
      guard var facts = current.take() else { return }
      facts.isOpen = !isClosed || facts.selectors.contains(where: catchAlls.contains)
      facts.properties = facts.properties.distinct(by: \.self)
      found.append(facts)
    }
    for index in tokens.indices
    where tokens[index].kind == .attribute || tokens[index].startsLine || tokens.kind(at: index - 1) == .closeBrace {
      if tokens.has("@interface", at: index) || tokens.has("@implementation", at: index) {
        finish(isClosed: false)
        isImplementation = tokens.has("@implementation", at: index)
        current = ClassFacts(headedAt: index, isImplementation: isImplementation, in: tokens)
      } else if tokens.has("@end", at: index) {
        finish(isClosed: true)
      } else if tokens.has("@property", at: index) || tokens.has("@synthesize", at: index)
        || tokens.has("@dynamic", at: index)
      {
        let start = tokens.kind(at: index + 1) == .openParen ? tokens.end(ofGroupAt: index + 1) : index + 1
        let statement = (start..<min(tokens.count, start + 64)).prefix { tokens[$0].kind != .semicolon }
        current?.properties += tokens.variableNames(in: statement)
      } else if isImplementation, tokens.has("-", at: index), tokens.kind(at: index + 1) == .openParen {
        let name = tokens.end(ofGroupAt: index + 1)
        let selector = tokens.selector(at: name)
        current?.selectors.append(selector)
        if tokens.isLabel(at: name), tokens.takesSegue(name + 2) { current?.segueSelectors.append(selector) }
      }
    }
    finish(isClosed: false)
    return found
  }

  private init(headedAt index: Int, isImplementation: Bool, in tokens: SourceTokens) {
    let afterName = tokens.skippingGenerics(at: index + 2)
    let isCategory = tokens.kind(at: afterName) == .openParen
    self.init(
      name: tokens.spelling(at: index + 1),
      part: isCategory ? .extension : isImplementation ? .implementation : .interface)
    line = isCategory ? 0 : tokens.line(at: index)
    if tokens.kind(at: afterName) == .colon { superclass = tokens.spelling(at: afterName + 1) }
    // Instance variables follow the heading, before any member.
    let heading = (index + 1..<min(tokens.count, index + 200)).prefix {
      tokens[$0].kind != .attribute && tokens[$0].kind != .semicolon && !tokens.has("-", at: $0)
        && !tokens.has("+", at: $0)
    }
    if let brace = heading.first(where: { tokens[$0].kind == .openBrace }) {
      properties = tokens.variableNames(in: tokens.inside(groupAt: brace).prefix(10_000))
    }
  }
}

extension SourceTokens {
  /// Key-value coding also finds an instance variable that starts with an underscore.
  fileprivate func variableNames(in range: Range<Int>) -> [String] {
    identifiers(in: range).map(spelling).flatMap { [$0] + [$0.removingPrefix("_")].compactMap(\.self) }
  }

  /// From the first word of a method's name.
  fileprivate func selector(at start: Int) -> String {
    var selector = ""
    var index = start
    while isLabel(at: index) {
      selector += spelling(at: index) + ":"
      index = (kind(at: index + 2) == .openParen ? end(ofGroupAt: index + 2) : index + 2) + 1
      while isCapitalised(at: index), !isLabel(at: index) { index += 1 }
    }
    return selector.nonEmpty ?? spelling(at: start)
  }
}
