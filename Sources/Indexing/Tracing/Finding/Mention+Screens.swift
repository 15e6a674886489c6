import PlainText
import SwiftOutline

// A drawing is of one screen, which nobody touches. These tell the code that leads away from it, without which each
// view would lead to every screen from which the app can navigate to it.
extension Mention {
  /// What becomes of a value that is made for another screen.
  enum Navigation {
    /// No drawing shows a controller that is presented.
    case presented
    /// A drawing shows a controller that is pushed before its first frame.
    case pushed
  }

  /// No drawing runs or shows the closures of these.
  private static let idleModifiers: Set = [
    "onTapGesture", "onLongPressGesture", "refreshable", "swipeActions", "contextMenu", "onOpenURL",
  ]

  /// Whether the token is in what a tap runs, or in the destination of a link that only a tap opens.
  ///
  /// - Parameter isOwnType: Whether the repository has a type of some name, which then is not SwiftUI's.
  func waitsForUser(isOwnType: (String) -> Bool) -> Bool {
    enclosingCalls.contains { name, open in
      let word = tokens.spelling(at: name)
      if word == "#selector" { return tokens.has("action", at: name - 2) }
      if Self.idleModifiers.contains(word) { return tokens.kind(at: name - 1) == .dot }
      guard word == "Button" || word == "NavigationLink", !isOwnType(word),
        let call = CallSyntax(named: name, in: tokens),
        call["isActive"] == nil, call["selection"] == nil
      else { return false }
      if let idle = call[word == "Button" ? "action" : "destination"] { return idle.contains(token) }
      // The first closure is the label where it is the only one and there is no title, as in `NavigationLink(value:)`.
      return call.closure == open && (!call.labelledClosures.isEmpty || call[nil] != nil)
    }
  }

  /// This is nil unless all that the declaration does with the token's value is to set it up and navigate to it.
  func navigation(by navigators: Navigators) -> Navigation? {
    if enclosingCalls.contains(where: { tokens.has("navigationDestination", at: $0.name) }) { return .pushed }
    var ends: [Navigation] = []
    var pending = [token]
    var followed: Set<String> = []
    while let use = pending.popLast() {
      let mention = Mention(use, in: position, of: outline)
      if let end = mention.enclosingNavigation(by: navigators) {
        ends.append(end)
      } else if let name = mention.boundName {
        if followed.insert(tokens.spelling(at: name)).inserted { pending += uses(ofVariableAt: name) }
      } else if use == token || !mention.isSetUp {
        return nil
      }
    }
    return ends.contains(.pushed) ? .pushed : ends.first
  }

  /// The open brackets around the token within its declaration, from the inside out.
  var enclosingGroups: [Int] {
    (declaration.tokens.lowerBound..<token).reversed().filter { tokens.end(ofGroupAt: $0) > token }
  }

  /// Each of those brackets, with the token that names the function that it belongs to, if it is a call's.
  var enclosingCalls: [(name: Int, open: Int)] {
    enclosingGroups.map { open in
      let followsArguments = tokens.kind(at: open) == .openBrace && tokens.kind(at: open - 1) == .closeParen
      return (followsArguments ? opener(of: open - 1) - 1 : open - 1, open)
    }
  }

  private func opener(of closer: Int) -> Int {
    (declaration.tokens.lowerBound..<closer).last { tokens.end(ofGroupAt: $0) == closer + 1 } ?? closer
  }

  private func enclosingNavigation(by navigators: Navigators) -> Navigation? {
    for open in enclosingGroups.prefix(while: { tokens.kind(at: $0) != .openBrace }) {
      guard let call = CallSyntax(named: open - 1, in: tokens), call.arguments.first?.value.contains(token) == true
      else { continue }
      let name = tokens.spelling(at: open - 1)
      switch (name, call.arguments.dropFirst().first?.label) {
      case (_, "animated") where name.begins(with: "present"):
        return navigators.leadsAway(name, label: "animated") ? .presented : nil
      case ("pushViewController", let label?), ("show", let label?), ("showDetailViewController", let label?):
        return ["animated", "sender"].contains(label) && navigators.leadsAway(name, label: label) ? .pushed : nil
      default: continue
      }
    }
    return nil
  }

  /// The name in `let name = Card(…)`, where the token is anywhere in that call but in a closure of it.
  private var boundName: Int? {
    let outermost = enclosingGroups.prefix { tokens.kind(at: $0) != .openBrace }.last
    var start = outermost.map { $0 - 1 } ?? token
    while tokens.kind(at: start - 1) == .dot, tokens.kind(at: start - 2) == .identifier { start -= 2 }
    return tokens.has("=", at: start - 1) && tokens.isLetOrVar(at: start - 3) && start - 3 > declaration.keyword
      ? start - 2 : nil
  }

  private func uses(ofVariableAt name: Int) -> [Int] {
    let spelling = tokens.spelling(at: name)
    return tokens.identifiers(in: name + 1..<declaration.tokens.upperBound).filter {
      tokens.spelling(at: $0) == spelling && tokens.kind(at: $0 - 1) != .dot && !tokens.isArgumentLabel(at: $0)
    }
  }

  /// Whether a variable starts a statement that sets one of its properties or calls one of its methods, or is captured
  /// weakly. To hand over its `view` is more than that.
  private var isSetUp: Bool {
    if tokens.has("weak", at: token - 1) { return true }
    let dot = tokens.has("?", at: token + 1) ? token + 2 : token + 1
    return tokens[token].startsLine && tokens.kind(at: dot) == .dot && !tokens.has("view", at: dot + 1)
      && !tokens.has("didMove", at: dot + 1)
  }
}
