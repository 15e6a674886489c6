import PlainText
import SwiftOutline

// A sheet or a pushed view is shown only once its flag is set. Where that starts off and only a tap sets it, no drawing
// shows what is behind it. Such a flag is called a gate here.
extension Mention {
  private static let gatedModifiers: Set = [
    "sheet", "fullScreenCover", "popover", "navigationDestination", "alert", "confirmationDialog",
  ]
  private static let closedValues: Set = ["false", "nil", "[]", "NavigationPath()"]

  /// The name of the innermost gate that the token stands behind.
  var gate: String? { gates.first }

  /// Whether the token is a variable's own name, as it is declared.
  var declaresVariable: Bool { declaration.kind == .variable && token == declaration.nameToken }

  /// Whether the variable that the token declares is stored, starts off, and is filled from nowhere else.
  var declaresClosedGate: Bool {
    let isOwnState = declaration.attributes.allSatisfy { ["@State", "@Published"].contains(tokens.spelling(at: $0)) }
    let start = declaration.value.map { $0.map(tokens.spelling).joined() }
    let startsAsNil = start == nil && declaration.type?.last.map { tokens.has("?", at: $0) } == true
    let isSetAsWrapper = tokens.identifiers(in: tokens.indices).contains {
      tokens.spelling(at: $0) == "_" + declaration.name
    }
    return isOwnState && declaration.body == nil && !isSetAsWrapper
      && (startsAsNil || start.map(Self.closedValues.contains) == true)
  }

  /// Whether the token may set a gate of its name, or hand it to something that may.
  func mayOpenGate(named name: String) -> Bool {
    guard !gates.contains(name), !isGateArgument else { return false }
    if tokens.has("=", at: token + 1) {
      return !["false", "nil"].contains(tokens.spelling(at: token + 2)) || !endsValue(token + 2)
    }
    var root = token
    while tokens.kind(at: root - 1) == .dot, tokens.kind(at: root - 2) == .identifier { root -= 2 }
    let isHandedOn = (root - 2...token).contains { ["$", "&", "\\"].contains(tokens.spelling(at: $0).first) }
    let isOnlyRead =
      [.closeParen, .closeBrace, .openBrace, .comma].contains(tokens.kind(at: token + 1))
      || ["==", "!=", "&&", "||"].contains(tokens.spelling(at: token + 1))
    return isHandedOn || !isOnlyRead
  }

  private func endsValue(_ last: Int) -> Bool {
    tokens.kind(at: last + 1) == .closeBrace || tokens.token(at: last + 1)?.startsLine == true
  }

  /// Whether the token is the flag that a modifier, a link or a stack is given.
  private var isGateArgument: Bool {
    guard let (name, open) = enclosingCalls.first, tokens.kind(at: open) == .openParen,
      let call = CallSyntax(named: name, in: tokens)
    else { return false }
    let word = tokens.spelling(at: name)
    guard Self.gatedModifiers.contains(word) || ["NavigationLink", "NavigationStack"].contains(word) else {
      return false
    }
    return ["isPresented", "item", "isActive", "path"].contains { call[$0]?.last == token }
  }

  private var gates: [String] {
    enclosingCalls.compactMap { name, open in
      let word = tokens.spelling(at: name)
      let isModifier = Self.gatedModifiers.contains(word) && tokens.kind(at: name - 1) == .dot
      guard isModifier || word == "NavigationLink", let call = CallSyntax(named: name, in: tokens) else { return nil }
      let isContent =
        (call["content"] ?? call["destination"])?.contains(token) ?? (isModifier && tokens.kind(at: open) == .openBrace)
      guard isContent else { return nil }
      return (call["isPresented"] ?? call["item"] ?? call["isActive"] ?? (call["for"] == nil ? nil : pathOfOnlyStack))
        .flatMap(boundName(in:))
    }
  }

  /// The path of the navigation stack in the token's file, if that has just one.
  private var pathOfOnlyStack: Range<Int>? {
    let stacks = tokens.positions(of: "NavigationStack", in: tokens.indices)
    return stacks.count == 1 ? CallSyntax(named: stacks[0], in: tokens)?["path"] : nil
  }

  /// The `isShown` of `$isShown` or `$model.isShown`. Any other binding gives nil.
  private func boundName(in value: Range<Int>) -> String? {
    let words = value.map(tokens.spelling)
    guard value.allSatisfy({ [.identifier, .dot].contains(tokens.kind(at: $0)) }),
      words.contains(where: { $0.first == "$" })
    else { return nil }
    return words.last.map { $0.removingPrefix("$") ?? $0 }
  }
}
