import Containers
import PlainText
import SwiftOutline

/// Follows the argument of a test's snapshot call back to the code that makes it.
struct SnapshotFlow {
  /// These hold the view that is given to them, and say nothing of it.
  private static let systemWrappers: Set = [
    "UIHostingController", "NSHostingController", "NSHostingView", "UINavigationController", "AnyView", "XCTUnwrap",
  ]
  /// A longer chain of variables and helpers is a cycle.
  private static let mostSteps = 12

  private let file: SwiftFile
  private let helpers: [String: [Declaration]]
  /// The values that `setUp` and its kin give to the suite's properties, by each property's name.
  private let assignments: [String: [Range<Int>]]

  private var tokens: SourceTokens { file.tokens }

  init(in file: SwiftFile) {
    let tokens = file.tokens
    self.file = file
    helpers = Dictionary(grouping: file.declarations.filter { [.function, .variable].contains($0.kind) }, by: \.name)
    let preparations = file.declarations.filter { $0.kind == .initializer || $0.name.begins(with: "setUp") }
    let statements = preparations.compactMap(\.body).flatMap { tokens.statements(in: tokens.inside(groupAt: $0)) }
    let values = statements.compactMap { statement -> (String, [Range<Int>])? in
      let name = statement.lowerBound + (tokens.has("self", at: statement.lowerBound) ? 2 : 0)
      guard tokens.has("=", at: name + 1), name + 2 < statement.upperBound else { return nil }
      return (tokens.spelling(at: name), [name + 2..<statement.upperBound])
    }
    assignments = Dictionary(values, uniquingKeysWith: +)
  }

  /// The argument of the test's first snapshot call, then the statements that it needs.
  func shownCode(of test: StoryFacts) -> [Range<Int>] {
    let bodies = test.code.map(tokens.tokens(in:))
    if case .snapshotTest = test.origin { return bodies }
    guard let body = bodies.first, let argument = tokens.snapshotArgument(in: body) ?? assertedClosure(in: body) else {
      return []
    }
    // The call may stand in a loop, whose variables count too.
    let blocks = body.filter { tokens[$0].kind == .openBrace }.map(tokens.inside(groupAt:)).filter {
      $0.contains(argument.lowerBound)
    }
    let locals = ([body] + blocks).flatMap(tokens.statements(in:)).filter { tokens.isLetOrVar(at: $0.lowerBound) }
    return tokens.addingNeededLocals(to: [argument], from: locals)
  }

  /// A helper may take the view in a closure, as in `assertView { Card() }`.
  private func assertedClosure(in body: Range<Int>) -> Range<Int>? {
    let assertion = tokens.statements(in: body).map(\.lowerBound).first {
      tokens.spelling(at: $0).begins(with: "assert")
    }
    return assertion.flatMap { CallSyntax(named: $0, in: tokens)?.closure }.map(tokens.inside(groupAt:))
  }

  /// The token of the type that the argument comes from: `CardFlow` in `let flow = CardFlow()`, for `flow.controller`.
  func sourceType(of test: StoryFacts) -> Int? {
    guard var scope = test.code.first.map(tokens.tokens(in:)) else { return nil }
    var code = tokens.snapshotArgument(in: scope)
    if case .snapshotTest = test.origin { code = tokens.statements(in: scope).last }
    for _ in 0..<Self.mostSteps {
      guard let head = code.flatMap(head) else { return nil }
      let name = tokens.spelling(at: head)
      if Self.systemWrappers.contains(name) {
        code = CallSyntax(named: head, in: tokens)?.arguments.first?.value
      } else if tokens.isCapitalised(at: head) {
        return head
      } else if let local = value(ofLocal: name, before: head, in: scope) {
        code = local
      } else if let helper = helpers[name]?.first {
        scope = file.content(of: helper) ?? 0..<0
        code = tokens.statements(in: scope).last ?? assignments[name]?.first ?? helper.type
      } else {
        return nil
      }
    }
    return nil
  }

  /// The first name in an expression.
  private func head(of code: Range<Int>) -> Int? {
    let skipped: [StaticString] = ["return", "try", "await", "self", "Self", "?", "!", ".", "#require", "("]
    return code.first { index in !skipped.contains { tokens.has($0, at: index) } }
      .flatMap { tokens.kind(at: $0) == .identifier ? $0 : nil }
  }

  private func value(ofLocal name: String, before use: Int, in scope: Range<Int>) -> Range<Int>? {
    let binding = scope.last { $0 < use && tokens.isLetOrVar(at: $0) && tokens.spelling(at: $0 + 1) == name }
    guard let binding, let statement = tokens.statements(in: binding..<scope.upperBound).first,
      let equals = tokens.topLevel(of: statement).first(where: { tokens.has("=", at: $0) })
    else { return nil }
    return equals + 1..<max(equals + 1, statement.upperBound)
  }
}
