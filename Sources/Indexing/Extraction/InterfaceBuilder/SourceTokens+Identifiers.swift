import PlainText
import SwiftOutline

/// Recognises the code around the identifier of a segue, a controller or a cell, in Swift and in Objective-C.
extension SourceTokens {
  /// The plain string that follows a token.
  ///
  /// - Parameter standsAlone: Whether to refuse a string that is only the start of an expression, as in `"Cell" + id`.
  func literal(after index: Int, standsAlone: Bool = true) -> String? {
    let start = has("@", at: index + 1) ? index + 2 : index + 1
    guard kind(at: start) == .stringStart else { return nil }
    let end = end(ofGroupAt: start)
    if standsAlone, has("+", at: end) || kind(at: end) == .dot { return nil }
    return string(start..<end)
  }

  /// Whether this is the label under which a cell, a header or a footer is registered.
  func isRegistration(at index: Int) -> Bool {
    guard kind(at: index + 1) == .colon else { return false }
    if has("withReuseIdentifier", at: index) {
      // Dequeuing has this label too, so look back over the call's other arguments.
      let reach = 24
      return (index - reach..<index).contains { has("forSupplementaryViewOfKind", at: $0) }
    }
    return has("forCellReuseIdentifier", at: index) || has("forCellWithReuseIdentifier", at: index)
      || has("forHeaderFooterViewReuseIdentifier", at: index)
  }

  /// Whether this ends an expression such as `Stripe.storyboard`, whose storyboard a library may own.
  func isMemberOfOtherType(endingAt index: Int) -> Bool {
    let type = index - 2
    guard kind(at: index - 1) == .dot, isCapitalised(at: type) else { return false }
    return !spelling(at: type).ends(with: "Storyboard") && !has("Self", at: type)
  }

  func isSegueIdentifier(endingAt index: Int) -> Bool {
    has("identifier", at: index) && kind(at: index - 1) == .dot && has("segue", at: index - 2)
  }

  /// What a string literal is the name of, going by the token before it.
  func kindAsked(before: Int, literal: Int) -> IdentifierFacts.Kind? {
    if has("==", at: before) { return isSegueIdentifier(endingAt: before - 1) ? .segue : nil }
    let label = before - 1
    guard kind(at: before) == .colon, kind(at: label) == .identifier else { return nil }
    if has("isEqualToString", at: label) { return isSegueIdentifier(endingAt: label - 1) ? .segue : nil }
    guard text.bytes[self[label].start..<self[label].end].speaksOfIdentifier else { return nil }
    switch selectorPart(endingAt: label) {
    case "performSegueWithIdentifier": return .segue
    case "instantiateViewControllerWithIdentifier", "instantiateViewControllerIdentifier",
      "instantiateControllerWithIdentifier", "instantiateControllerIdentifier":
      return .controller
    case "dequeueReusableCellWithReuseIdentifier": return .cell
    case "dequeueReusableCellWithIdentifier": return demandsCell(after: literal) ? .cell : nil
    default: return nil
    }
  }

  /// Spells a call as Objective-C does: `performSegue(withIdentifier` gives `performSegueWithIdentifier`.
  private func selectorPart(endingAt label: Int) -> String {
    guard kind(at: label - 1) == .openParen else { return spelling(at: label) }
    return spelling(at: label - 2) + spelling(at: label).uppercasingFirst
  }

  /// Without an index path a table view may answer nil, and a caller that allows for that makes the cell itself.
  private func demandsCell(after literal: Int) -> Bool {
    let next = end(ofGroupAt: literal)
    if kind(at: next) == .comma || has("forIndexPath", at: next) { return true }
    let afterCall = next + 1
    return has("!", at: afterCall) || (has("as", at: afterCall) && has("!", at: afterCall + 1))
  }

  /// Whether a string after this token is the value of an argument, a constant or a getter whose name speaks of an
  /// identifier or a cell.
  func mayDefineIdentifier(before: Int) -> Bool {
    // The name is this many tokens back at most, as in `id:`, `id: String =` and `var id: String { return`.
    let reach: Int
    if kind(at: before) == .colon {
      reach = 1
    } else if has("=", at: before) {
      reach = 3
    } else if has("return", at: before) || kind(at: before) == .openBrace {
      reach = 6
    } else {
      return false
    }
    return (before - reach..<before).contains { index in
      guard let token = token(at: index), token.kind == .identifier else { return false }
      return text.bytes[token.start..<token.end].mayNameIdentifier
    }
  }
}

/// Some words are searched for without their first letter, which may be in either case.
extension ArraySlice<UInt8> {
  fileprivate var speaksOfIdentifier: Bool { mentions("dentifier") }

  fileprivate var mayNameIdentifier: Bool {
    if speaksOfIdentifier, !mentions("accessibility") { return true }
    return mentions("ID") || mentions("euse") || mentions("cell") || mentions("Cell")
  }

  private func mentions(_ word: StaticString) -> Bool { withUnsafeBytes { $0.contains(text: word) } }
}
