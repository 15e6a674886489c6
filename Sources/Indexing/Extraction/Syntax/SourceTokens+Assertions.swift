import PlainText
import SwiftOutline

extension SourceTokens {
  /// The first argument of a test's first snapshot assertion, or else of the first call that sounds like one.
  func snapshotArgument(in body: Range<Int>) -> Range<Int>? {
    let name = body.first(where: isSnapshotAssertion) ?? body.first(where: isSnapshotHelper)
    return name.flatMap { CallSyntax(named: $0, in: self)?.arguments.first?.value }
  }

  /// Whether a statement such as `verify(`, `snapshot(` or `assert(snapshot:` starts here.
  private func isSnapshotHelper(at index: Int) -> Bool {
    guard self[index].startsLine, kind(at: index + 1) == .openParen else { return false }
    let words = (spelling(at: index) + (isLabel(at: index + 2) ? spelling(at: index + 2) : "")).lowered
    return words.contains(text: "snapshot") || words.contains(text: "screenshot") || words.begins(with: "verify")
  }

  /// Whether a call such as `assertSnapshot(`, `FBSnapshotVerifyView(` or Nimble's `expect(` starts here.
  private func isSnapshotAssertion(at index: Int) -> Bool {
    guard kind(at: index + 1) == .openParen else { return false }
    let name = spelling(at: index)
    if name == "expect" { return true }
    // The first letters are left off, so that either case matches.
    return name.contains(text: "napshot") && (name.hasPrefix("assert") || name.contains(text: "erify"))
  }

  /// Whether a string is given to an initialiser as content, as in `Card(title: "Error")`, and so names no image.
  func isContent(stringAt index: Int) -> Bool {
    let label = index - 2
    if isLabel(at: label), ["name", "named", "id", "identifier", "testName"].contains(spelling(at: label)) {
      return false
    }
    guard let opener = nearbyOpener(around: index), self[opener].kind == .openParen else { return false }
    // `FBSnapshotVerifyView` has a capital too, but it is a function.
    let callee = opener - 1
    return isCapitalised(at: callee) && !spelling(at: callee).contains(text: "Verify")
  }

  /// The innermost bracket that is open at a token, unless it is too far back to be worth the search.
  private func nearbyOpener(around index: Int) -> Int? {
    let farthest = 64
    var depth = 0
    for before in (Swift.max(0, index - farthest)..<index).reversed() {
      switch self[before].kind {
      case .closeParen, .closeBracket, .closeBrace: depth += 1
      case .openParen, .openBracket, .openBrace:
        guard depth > 0 else { return before }
        depth -= 1
      default: break
      }
    }
    return nil
  }
}
