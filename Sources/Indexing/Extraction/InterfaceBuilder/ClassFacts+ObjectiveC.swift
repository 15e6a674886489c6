import Containers
import PlainText
import SwiftOutline

extension ClassFacts {
  // These limits, in tokens, keep a damaged file from being searched to its end for each declaration.
  private static let longestProperty = 64
  private static let longestHeading = 200
  private static let longestVariableBlock = 10_000

  /// Reads each `@interface` and `@implementation`. It goes by the marks that start a line and not by braces, which the
  /// branches of an `#if` may leave unbalanced. Every name in a declaration counts, since macros hide which is the one.
  static func all(inObjectiveC tokens: SourceTokens) -> [ClassFacts] {
    var found = [ClassFacts]()
    var current: ClassFacts?
    var isImplementation = false
    func finish(isClosed: Bool) {
      guard var facts = current.take() else { return }
      facts.mayHaveAnyMember = !isClosed || facts.hasCatchAll
      facts.properties = facts.properties.distinct(by: \.self)
      found.append(facts)
    }
    for index in tokens.indices where tokens.mayStartDeclaration(at: index) {
      if tokens.has("@interface", at: index) || tokens.has("@implementation", at: index) {
        finish(isClosed: false)
        isImplementation = tokens.has("@implementation", at: index)
        current = ClassFacts(headedAt: index, isImplementation: isImplementation, in: tokens)
      } else if tokens.has("@end", at: index) {
        finish(isClosed: true)
      } else if tokens.isPropertyKeyword(at: index) {
        current?.addProperty(at: index, in: tokens)
      } else if isImplementation, tokens.has("-", at: index), tokens.kind(at: index + 1) == .openParen {
        current?.addMethod(namedAt: tokens.end(ofGroupAt: index + 1), in: tokens)
      }
    }
    finish(isClosed: false)
    return found
  }

  private init(headedAt index: Int, isImplementation: Bool, in tokens: SourceTokens) {
    let name = tokens.spelling(at: index + 1)
    let afterName = tokens.skippingGenerics(at: index + 2)
    let isCategory = tokens.kind(at: afterName) == .openParen
    if isCategory {
      self.init(name: name, part: .extension)
    } else {
      self.init(name: name, part: isImplementation ? .objectiveCImplementation : .objectiveCInterface)
      line = tokens.line(at: index)
    }
    if tokens.kind(at: afterName) == .colon { superclass = tokens.spelling(at: afterName + 1) }
    // Instance variables follow the heading, before any member.
    let heading = (index + 1..<min(tokens.count, index + Self.longestHeading)).prefix { !tokens.endsHeading(at: $0) }
    if let brace = heading.first(where: { tokens[$0].kind == .openBrace }) {
      properties = tokens.variableNames(in: tokens.inside(groupAt: brace).prefix(Self.longestVariableBlock))
    }
  }

  private mutating func addProperty(at keyword: Int, in tokens: SourceTokens) {
    let hasAttributes = tokens.kind(at: keyword + 1) == .openParen
    let start = hasAttributes ? tokens.end(ofGroupAt: keyword + 1) : keyword + 1
    let statement = (start..<min(tokens.count, start + Self.longestProperty)).prefix { tokens[$0].kind != .semicolon }
    properties += tokens.variableNames(in: statement)
  }

  private mutating func addMethod(namedAt name: Int, in tokens: SourceTokens) {
    let selector = tokens.selector(at: name)
    selectors.append(selector)
    if tokens.isLabel(at: name), tokens.takesSegue(name + 2) { segueSelectors.append(selector) }
  }
}

extension SourceTokens {
  fileprivate func mayStartDeclaration(at index: Int) -> Bool {
    self[index].kind == .attribute || self[index].startsLine || kind(at: index - 1) == .closeBrace
  }

  fileprivate func isPropertyKeyword(at index: Int) -> Bool {
    has("@property", at: index) || has("@synthesize", at: index) || has("@dynamic", at: index)
  }

  fileprivate func endsHeading(at index: Int) -> Bool {
    self[index].kind == .attribute || self[index].kind == .semicolon || has("-", at: index) || has("+", at: index)
  }

  /// Key-value coding also finds an instance variable that starts with an underscore, so `_title` gives `title` too.
  fileprivate func variableNames(in range: Range<Int>) -> [String] {
    identifiers(in: range).map(spelling).flatMap { [$0, $0.removingPrefix("_")].compactMap(\.self) }
  }

  /// Reads a method's selector, from the first word of its name.
  fileprivate func selector(at start: Int) -> String {
    var selector = ""
    var index = start
    while isLabel(at: index) {
      selector += spelling(at: index) + ":"
      let afterColon = index + 2
      let parameterName = kind(at: afterColon) == .openParen ? end(ofGroupAt: afterColon) : afterColon
      index = parameterName + 1
      // Macros may follow a parameter.
      while isCapitalised(at: index), !isLabel(at: index) { index += 1 }
    }
    return selector.nonEmpty ?? spelling(at: start)
  }
}
