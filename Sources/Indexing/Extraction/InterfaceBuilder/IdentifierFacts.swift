import Containers
import PlainText
import SwiftOutline

/// The string literals by which a source file asks for something in a storyboard or xib, and those that it defines.
package struct IdentifierFacts: Sendable {
  package enum Kind: Sendable {
    case segue, storyboard, controller, cell
  }

  package struct Use: Sendable {
    package let kind: Kind
    package let name: String
    package let line: Int
    /// For a controller, the storyboard that the same expression opens.
    package var storyboard: String?
  }

  package private(set) var uses: [Use] = []
  /// The strings under which it may register a cell or make a segue.
  package private(set) var definitions: [String] = []

  init() {}

  init(_ tokens: SourceTokens) {
    var registersByName = false
    var opensOtherBundle = false
    var literals = [Int]()
    var open = [Int]()
    var switches = [Int]()
    var openedBefore: [Int: String] = [:]
    for index in tokens.indices {
      switch tokens[index].kind {
      case .stringStart: literals.append(index)
      case .identifier:
        if tokens.isRegistration(at: index) {
          registersByName = registersByName || tokens.literal(after: index + 1) == nil
        }
        if tokens.has("UIStoryboard", at: index) || tokens.has("NSStoryboard", at: index) { open.append(index) }
        if tokens.has("switch", at: index) { switches.append(index) }
      default: break
      }
    }
    for index in open {
      guard let call = StoryboardCall(at: index, in: tokens) else { continue }
      opensOtherBundle = opensOtherBundle || !call.isInMainBundle
      if call.isInMainBundle, let name = call.name {
        uses.append(Use(kind: .storyboard, name: name, line: tokens.line(at: index)))
        openedBefore[call.end] = name
      }
    }
    for index in literals {
      // Objective-C puts an `@` before the quote.
      let before = index - (tokens.has("@", at: index - 1) ? 2 : 1)
      if let kind = tokens.kindAsked(before: before, literal: index) {
        // In Swift the receiver ends at the dot before the method, and in Objective-C at the selector.
        let receiverEnd = before - (tokens.kind(at: before - 2) == .openParen ? 4 : 1)
        let mayBeForeign =
          kind == .controller && (opensOtherBundle || tokens.isMemberOfOtherType(endingAt: receiverEnd - 1))
        guard !mayBeForeign, kind != .cell || !registersByName, let name = tokens.literal(after: before)?.nonEmpty
        else { continue }
        uses.append(Use(kind: kind, name: name, line: tokens.line(at: index), storyboard: openedBefore[receiverEnd]))
      } else if registersByName || tokens.mayDefineIdentifier(before: before) {
        definitions += [tokens.literal(after: before, standsAlone: false)].compactMap(\.self)
      }
    }
    uses += switches.flatMap { Self.cases(ofSwitchAt: $0, in: tokens) }
    definitions = definitions.distinct(by: \.self)
  }

  /// Of `switch segue.identifier`.
  private static func cases(ofSwitchAt index: Int, in tokens: SourceTokens) -> [Use] {
    guard tokens.isSegueIdentifier(endingAt: index + 3),
      let brace = (index + 4...index + 8).first(where: { tokens.kind(at: $0) == .openBrace })
    else { return [] }
    return tokens.topLevel(of: tokens.inside(groupAt: brace)).filter { tokens.has("case", at: $0) }.flatMap { keyword in
      let separators = sequence(first: keyword) { separator in
        let next = tokens.end(ofGroupAt: separator + 1)
        return tokens.kind(at: next) == .comma ? next : nil
      }
      return separators.compactMap { tokens.literal(after: $0)?.nonEmpty }.map {
        Use(kind: .segue, name: $0, line: tokens.line(at: keyword))
      }
    }
  }
}

/// `UIStoryboard(name:bundle:)`, or `[UIStoryboard storyboardWithName:bundle:]`.
private struct StoryboardCall {
  let name: String?
  let isInMainBundle: Bool
  /// The token after it.
  let end: Int

  init?(at type: Int, in tokens: SourceTokens) {
    let index = tokens.has("init", at: type + 2) ? type + 2 : type
    let isSwift = tokens.kind(at: index + 1) == .openParen && tokens.has("name", at: index + 2)
    guard isSwift || tokens.has("storyboardWithName", at: index + 1) else { return nil }
    let arguments = tokens.inside(groupAt: isSwift ? index + 1 : index - 1).prefix(64)
    end = tokens.end(ofGroupAt: isSwift ? index + 1 : index - 1)
    let bundle = tokens.topLevel(of: arguments).last { tokens.has("bundle", at: $0) && tokens.isLabel(at: $0) }
    let written = bundle.map { ($0 + 2..<max($0 + 2, arguments.upperBound)).map(tokens.spelling).joined() }
    name = tokens.literal(after: index + (isSwift ? 3 : 2))
    isInMainBundle = ["nil", ".main", "Bundle.main", "[NSBundlemainBundle]", "NSBundle.mainBundle"].contains(written)
  }
}

extension SourceTokens {
  /// The plain string that follows a token, unless it is only the start of a sum.
  fileprivate func literal(after index: Int, standsAlone: Bool = true) -> String? {
    let start = index + (has("@", at: index + 1) ? 2 : 1)
    let end = end(ofGroupAt: start)
    guard kind(at: start) == .stringStart, !standsAlone || !has("+", at: end) && kind(at: end) != .dot else {
      return nil
    }
    return string(start..<end)
  }

  fileprivate func isRegistration(at index: Int) -> Bool {
    kind(at: index + 1) == .colon
      && (has("forCellReuseIdentifier", at: index) || has("forCellWithReuseIdentifier", at: index)
        || has("forHeaderFooterViewReuseIdentifier", at: index)
        || has("withReuseIdentifier", at: index)
          && (index - 24..<index).contains { has("forSupplementaryViewOfKind", at: $0) })
  }

  /// As `Stripe.storyboard` is, which a library may own.
  fileprivate func isMemberOfOtherType(endingAt index: Int) -> Bool {
    kind(at: index - 1) == .dot && isCapitalised(at: index - 2) && !spelling(at: index - 2).ends(with: "Storyboard")
      && !has("Self", at: index - 2)
  }

  fileprivate func isSegueIdentifier(endingAt index: Int) -> Bool {
    has("identifier", at: index) && kind(at: index - 1) == .dot && has("segue", at: index - 2)
  }

  /// What a string after this token is the name of.
  fileprivate func kindAsked(before: Int, literal: Int) -> IdentifierFacts.Kind? {
    if has("==", at: before) { return isSegueIdentifier(endingAt: before - 1) ? .segue : nil }
    guard kind(at: before) == .colon, kind(at: before - 1) == .identifier else { return nil }
    let label = before - 1
    if has("isEqualToString", at: label) { return isSegueIdentifier(endingAt: label - 1) ? .segue : nil }
    guard text.bytes[self[label].start..<self[label].end].mentions("dentifier") else { return nil }
    // Spelled as Objective-C's selector.
    let call =
      kind(at: label - 1) == .openParen
      ? spelling(at: label - 2) + spelling(at: label).uppercasingFirst : spelling(at: label)
    switch call {
    case "performSegueWithIdentifier": return .segue
    case "instantiateViewControllerWithIdentifier",
      "instantiateViewControllerIdentifier", "instantiateControllerWithIdentifier",
      "instantiateControllerIdentifier":
      return .controller
    case "dequeueReusableCellWithReuseIdentifier": return .cell
    case "dequeueReusableCellWithIdentifier":
      // Without an index path the answer may be nil, and the caller then makes the cell.
      let next = end(ofGroupAt: literal)
      return kind(at: next) == .comma || has("forIndexPath", at: next) || has("!", at: next + 1)
        || has("as", at: next + 1) && has("!", at: next + 2) ? .cell : nil
    default: return nil
    }
  }

  /// An argument or a constant whose name speaks of an identifier or a cell.
  fileprivate func mayDefineIdentifier(before: Int) -> Bool {
    let isAssigned = has("=", at: before)
    guard isAssigned || kind(at: before) == .colon || has("return", at: before) || kind(at: before) == .openBrace else {
      return false
    }
    let reach = kind(at: before) == .colon ? 1 : isAssigned ? 3 : 6
    return (before - reach..<before).contains { index in
      guard let token = token(at: index), token.kind == .identifier else { return false }
      let name = text.bytes[token.start..<token.end]
      return name.mentions("dentifier") && !name.mentions("accessibility") || name.mentions("ID")
        || name.mentions("euse") || name.mentions("cell") || name.mentions("Cell")
    }
  }
}

extension ArraySlice<UInt8> {
  fileprivate func mentions(_ word: StaticString) -> Bool { withUnsafeBytes { $0.contains(text: word) } }
}
